// Probes of trees and debris.

import { relativeTile } from '../../../../../harness/contract/protocol/arc.js';
import {
  DIRECTIONS,
  type Point,
  reach,
  rectAround,
  samePoint,
  tilesOf,
} from '../../../../../harness/contract/protocol/geometry.js';
import { measure, repeat, survey } from '../../../conformance/measures.js';
import { likely } from '../../../conformance/odds.js';
import type { ProbePlayer } from '../../../conformance/player.js';
import type { Measure, Probe, Reading } from '../../../conformance/probe.js';
import {
  edit,
  give,
  level,
  object,
  onEachTile,
  place,
  REFRESH,
  read,
  sampleDay,
  standAbove,
  TIERS,
  take,
  thing,
  times,
} from '../../../conformance/steps.js';
import { bagOf, targetOf } from '../../../conformance/view.js';
import { CLEAR_YARD, SAMPLE, STAND, TARGET } from '../../../conformance/yard.js';
import { crop } from '../farming/probe-steps.js';
import type { Drops } from './tables.js';
import { clearingRules } from './tables.js';

const RULES = clearingRules();
const { treeSeeds, coalChance, weedDrops, saplings } = RULES;
const STONES = 600;
const WEEDS = 400;
/** More than the game's strongest tree takes. */
const MOST_HITS = 20;
const LARGE = [
  { name: 'Large Stump', tool: 'Steel Axe' },
  { name: 'Large Log', tool: 'Steel Axe' },
  { name: 'Boulder', tool: 'Steel Pickaxe' },
] as const;

function drops(table: Drops): Reading[] {
  return table.map(({ item, min, max }) => ({ read: `bag.${item}`, between: [min, max] }));
}

/** One hit short of what the table says, the thing must still stand. */
function felling(kind: 'tree' | 'stump', hits: readonly number[]): Probe['steps'] {
  return TIERS.flatMap((tier, index) => {
    const use = `${tier}Axe`;
    const left = read('tile.thing.name');
    return [
      ...(tier ? [give(use)] : []),
      thing(kind),
      ...times((hits[index] ?? 1) - 1, { use }),
      ...left,
      { use },
      ...left,
    ];
  });
}

/** What so many of a kind leave in the bag. */
function clearMany(count: number, kind: 'stone' | 'weeds', tool: string): Measure {
  return measure(`clear ${count} of ${kind}`, async (player) => {
    await repeat(count / SAMPLE.length, (day) =>
      player.do(
        sampleDay(day),
        ...REFRESH,
        level('mining', 0),
        ...onEachTile((at) => [thing(kind, at), { use: tool, at }]),
      ),
    );
  });
}

/** One swing amid weeds. The game's arc differs by direction, so it need only be near ours in size and reach. */
function sweep(facing: Point): Probe['steps'] {
  const stand = { x: STAND.x - 1, y: STAND.y + 3 };
  const around = tilesOf(rectAround(stand, 3)).filter((at) => !samePoint(at, stand));
  const cut = measure('swing the scythe amid weeds', async (player) => {
    await player.do(place('Farm', stand), ...around.map((at) => thing('weeds', at)), {
      use: 'Scythe',
      at: relativeTile(stand, facing, 1, 0),
    });
    const gone = around.filter((at) => !player.state.tile('Farm', at));
    await player.do(edit(CLEAR_YARD), place('Farm', STAND), take('Fiber'), take('Mixed Seeds'));
    return { tiles: gone.length, reach: Math.max(0, ...gone.map((at) => reach(at, stand))) };
  });
  return [cut, { read: 'measured.tiles', within: 3 }, ...read('measured.reach')];
}

async function fellSapling(player: ProbePlayer, { stage }: { stage: number }): Promise<unknown> {
  await player.do(take('Wood'), edit({ type: 'sapling', ...TARGET, stage }));
  const tile = targetOf(player.state);
  let hits = 0;
  for (; hits < MOST_HITS && targetOf(player.state); hits++) await player.do({ use: 'Axe' });
  return { blocked: tile?.blocked, hits, wood: bagOf(player.state.farmer).Wood ?? 0 };
}

/** Only the first drop that comes up is given. */
function weedOdds(): Reading[] {
  let left = 1;
  return weedDrops.map(({ item, chance }) => {
    const share = left * chance;
    left -= share;
    return { read: `bag.${item}`, between: likely(share, WEEDS) };
  });
}

export const PROBES: readonly Probe[] = [
  {
    name: 'landmarks',
    rules: ['clumps', 'clumpDamage'],
    steps: [
      give('Steel Axe'),
      give('Steel Pickaxe'),
      ...survey('break each with a steel tool', LARGE, async (player, { name, tool }) => {
        await player.do(...REFRESH, edit({ type: 'landmark', ...TARGET, name }));
        let hits = 0;
        for (; targetOf(player.state)?.thing && hits < MOST_HITS; hits++) await player.do({ use: tool });
        return hits;
      }),
      ...read('bag.Hardwood', 'bag.Stone', 'counters'),
    ],
  },
  { name: 'trees', rules: ['treeHits', 'items.tier'], steps: felling('tree', RULES.treeHits) },
  { name: 'stumps', rules: ['stumpHits'], steps: felling('stump', RULES.stumpHits) },
  {
    name: 'tree-drops',
    rules: ['treeDrops', 'treeHealth'],
    steps: [
      thing('tree'),
      ...read('tile.thing'),
      ...times(RULES.treeHits[0] ?? 1, { use: 'Axe' }),
      ...read('tile.thing', `bag.${treeSeeds.items.oak}`),
      ...drops(RULES.treeDrops),
    ],
  },
  {
    name: 'tree-seeds',
    rules: ['treeSeeds'],
    steps: [
      level('foraging', treeSeeds.foraging),
      give('Iridium Axe'),
      ...SAMPLE.slice(0, 8).flatMap((at) => [
        standAbove(at),
        thing('tree', at),
        ...times(RULES.treeHits[4] ?? 1, { use: 'Iridium Axe', at }),
      ]),
      { read: `bag.${treeSeeds.items.oak}`, between: [1, 8 * treeSeeds.max] },
    ],
  },
  {
    name: 'stump-drops',
    rules: ['stumpDrops'],
    steps: [thing('stump'), ...times(RULES.stumpHits[0] ?? 1, { use: 'Axe' }), ...drops(RULES.stumpDrops)],
  },
  {
    name: 'twig-drops',
    rules: ['twigDrops'],
    steps: [thing('twig'), { use: 'Axe' }, ...drops(RULES.twigDrops)],
  },
  {
    name: 'stone-drops',
    rules: ['stoneDrops'],
    steps: [thing('stone'), { use: 'Pickaxe' }, ...drops(RULES.stoneDrops)],
  },
  {
    name: 'saplings',
    rules: ['saplings'],
    steps: survey(
      'fell a sapling of each stage',
      saplings.map((_, stage) => ({ name: `stage ${stage}`, stage })),
      fellSapling,
    ),
  },
  {
    name: 'weed-drops',
    rules: ['weedDrops'],
    long: true,
    steps: [clearMany(WEEDS, 'weeds', 'Scythe'), ...weedOdds()],
  },
  {
    name: 'coal',
    rules: ['coalChance'],
    long: true,
    steps: [clearMany(STONES, 'stone', 'Pickaxe'), { read: 'bag.Coal', between: likely(coalChance, STONES) }],
  },
  {
    name: 'right-tool',
    rules: ['clearedBy'],
    steps: ['Axe', 'Hoe', 'Pickaxe', 'Scythe', 'Rusty Sword'].flatMap((use) => [
      ...(use === 'Rusty Sword' ? [give(use)] : []),
      ...(['weeds', 'grass', 'stone', 'twig'] as const).flatMap((kind) => [
        thing(kind),
        { use },
        ...read('tile.thing.name'),
      ]),
      ...[false, true].flatMap((dead) => [
        crop('Parsnip', 2, TARGET, dead),
        { use },
        ...read('tile.crop.dead'),
      ]),
      object('Sprinkler'),
      { use },
      ...read('tile.thing.name'),
    ]),
  },
  {
    name: 'scythe-arc',
    rules: ['seedlingStages'],
    steps: [
      ...DIRECTIONS.flatMap(sweep),
      ...saplings.flatMap((_, stage) => [
        edit({ type: 'sapling', ...TARGET, stage }),
        { use: 'Scythe' },
        ...read('tile.thing.name'),
      ]),
    ],
  },
  {
    name: 'wild-farm',
    rules: ['wildGrowth', 'grassPatches'],
    setup: [],
    steps: Object.entries({ Weeds: 100, Stone: 70, Twig: 50, Tree: 40, Sapling: 25, Grass: 360 }).map(
      ([name, within]) => ({ read: `farm.${name}`, within }),
    ),
  },
];
