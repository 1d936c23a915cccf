import { BOMBS, FUSE_TICKS } from '../../../../../harness/contract/protocol/mines.js';
import { emptyBag, experienceFor, measure, survey } from '../../../conformance/measures.js';
import type { ProbePlayer } from '../../../conformance/player.js';
import type { Probe } from '../../../conformance/probe.js';
import { cannot, monstersNear } from '../../../conformance/stances.js';
import {
  act,
  date,
  edit,
  give,
  level,
  REFRESH,
  read,
  SETTLE,
  stock,
  TO_MINES,
} from '../../../conformance/steps.js';
import { mapOf, thingsOn } from '../../../conformance/view.js';
import { mines, monsterRules, nodeRules } from './tables.js';

const { chests, bands } = mines();
const MOST_HITS = 20;

async function hitsToBreak(player: ProbePlayer, name: string): Promise<number> {
  await player.do({ beside: name });
  let hits = 0;
  for (; hits < MOST_HITS && thingsOn(player.state)[name]; hits++) await player.do({ use: 'Pickaxe' });
  return hits;
}

async function callLift(player: ProbePlayer): Promise<unknown> {
  const { x, y } = mapOf(player.state).lift ?? cannot('There is no lift.');
  const { location } = player.state.farmer;
  await player.do(edit({ type: 'place', location, x, y: y + 1 }), act({ type: 'interact', x, y }));
  return player.state.farmer.menu?.choices;
}

export const PROBES: readonly Probe[] = [
  {
    name: 'lift',
    steps: [
      date('spring', 6),
      edit({ type: 'lowest_floor', floor: 17 }),
      edit({ type: 'floor', floor: 5 }),
      SETTLE,
      measure('call the lift', callLift),
      ...read('measured'),
      act({ type: 'choose', index: 3 }),
      SETTLE,
      ...read('farmer.location', 'farmer.lowestFloor', 'counters.deepestByLift'),
    ],
  },
  {
    name: 'mine-chests',
    rules: ['chests'],
    steps: [
      date('spring', 6),
      ...survey(
        'look at each chest',
        Object.keys(chests).map((name) => ({ name })),
        async (player, { name }) => {
          await player.do(edit({ type: 'floor', floor: Number(name) }), SETTLE);
          const things = thingsOn(player.state);
          return { chest: things[chests[name] ?? ''], stones: things.Stone ?? 0 };
        },
      ),
    ],
  },
  {
    name: 'nodes',
    rules: ['nodes.name', 'nodes.health', 'nodes.experience', 'bands'],
    steps: [
      ...TO_MINES,
      ...survey('break each node', nodeRules(), async (player, { name }) => {
        await emptyBag(player, 'Pickaxe');
        await player.do(...REFRESH, level('mining', 0), stock({ nodes: [name] }));
        let hits = 0;
        const experience = await experienceFor(player, 'mining', async () => {
          hits = await hitsToBreak(player, name);
        });
        return { hits, experience };
      }),
      ...survey(
        "break each band's stone",
        bands.map(({ from }) => ({ name: String(from + 1) })),
        async (player, { name }) => {
          await player.do(...REFRESH, edit({ type: 'floor', floor: Number(name) }), stock({ stones: 1 }));
          return hitsToBreak(player, 'Stone');
        },
      ),
    ],
  },
  {
    name: 'deep-monsters',
    rules: ['monsters.name', 'monsters.health'],
    steps: [
      ...TO_MINES,
      ...survey('look at each monster', monsterRules(), async (player, { name }) => {
        await player.do(stock({ monsters: [name] }));
        return monstersNear(player.state)[0]?.maxHealth;
      }),
    ],
  },
  {
    name: 'bombs',
    rules: ['blast'],
    steps: [
      ...TO_MINES,
      ...survey(
        'stand beside each bomb',
        [...BOMBS.keys()].map((name) => ({ name })),
        async (player, { name }) => {
          await player.do(...REFRESH, stock({}), give(name));
          const { x, y } = player.state.farmer;
          await player.do({ use: name, at: { x, y: y + 1 } }, act({ type: 'wait', ticks: 2 * FUSE_TICKS }));
          return player.state.farmer.health;
        },
      ),
    ],
  },
];
