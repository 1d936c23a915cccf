import { DIRECTIONS, type Point, samePoint } from '../../../../../harness/contract/protocol/geometry.js';
import type { Monster } from '../../../../../harness/contract/protocol/state.js';
import { measureEach, repeat, survey } from '../../../conformance/measures.js';
import type { Move, ProbePlayer } from '../../../conformance/player.js';
import type { Probe } from '../../../conformance/probe.js';
import { cannot, isFree, monstersNear } from '../../../conformance/stances.js';
import { act, place, REFRESH, stock, TO_MINES } from '../../../conformance/steps.js';
import { type MonsterRule, monsterRules } from './tables.js';

const monsters = monsterRules();
/** How long a monster is left between looks, and so how exact a time is. */
const GLANCE_TICKS = 4;
const GLANCE = act({ type: 'wait', ticks: GLANCE_TICKS });
/** Longer than any monster of the simulator rests. */
const MOST_GLANCES = 100;
const FURTHEST = 7;

function monsterOf({ state }: ProbePlayer): Monster {
  return monstersNear(state)[0] ?? cannot('The monster has gone.');
}

/** The ticks until this holds, or undefined if it does not come to. */
async function ticksUntil(
  player: ProbePlayer,
  holds: () => boolean,
  before: () => Move[] = () => [],
): Promise<number | undefined> {
  for (let glances = 1; glances <= MOST_GLANCES; glances++) {
    await player.do(...before(), GLANCE);
    if (holds()) return glances * GLANCE_TICKS;
  }
  return undefined;
}

/** Stands so many tiles off, with nothing between if that can be, and waits for the monster to move. */
async function ticksToMove(player: ProbePlayer, away: number): Promise<number | undefined> {
  const from = monsterOf(player);
  const lines = DIRECTIONS.map(({ x, y }) =>
    Array.from({ length: away }, (_, step) => ({ x: from.x + x * (step + 1), y: from.y + y * (step + 1) })),
  );
  const free = (at: Point | undefined): boolean => at !== undefined && isFree(player.state, at);
  const stand = (lines.find((line) => line.every(free)) ?? lines.find((line) => free(line.at(-1))))?.at(-1);
  if (!stand) return undefined;
  await player.do(...REFRESH, place(from.location, stand));
  return ticksUntil(player, () => !samePoint(monsterOf(player), from));
}

async function watch(player: ProbePlayer, { name }: MonsterRule): Promise<unknown> {
  await player.do(stock({ monsters: [name] }));
  let sight = FURTHEST;
  while (sight > 0 && (await ticksToMove(player, sight)) === undefined) sight -= 1;
  const waits = await repeat(4, () => ticksToMove(player, 2));
  const moves = waits.filter((ticks) => ticks !== undefined);
  return { sight, ticksToMove: moves.length > 0 ? Math.min(...moves) : undefined };
}

/** Keeps the farmer on the monster's tile for two wounds. */
async function suffer(
  player: ProbePlayer,
  { name }: MonsterRule,
): Promise<{ damage: number; ticksToNext?: number }> {
  await player.do(stock({ monsters: [name] }), ...REFRESH);
  const onIt = (): Move[] => [place(player.state.farmer.location, monsterOf(player))];
  const full = player.state.farmer.health;
  await ticksUntil(player, () => player.state.farmer.health < full, onIt);
  const { health } = player.state.farmer;
  return {
    damage: full - health,
    ticksToNext: await ticksUntil(player, () => player.state.farmer.health < health, onIt),
  };
}

export const PROBES: readonly Probe[] = [
  {
    name: 'wounds',
    rules: ['monsters.damage', 'combatTicks'],
    steps: [
      ...TO_MINES,
      measureEach('be hurt by each monster', monsters, suffer),
      // The game varies a wound by an eighth.
      ...monsters.map(({ name, damage }) => ({
        read: `measured.${name}.damage`,
        within: Math.ceil(damage / 8),
      })),
      { read: 'measured.Green Slime.ticksToNext', within: 3 * GLANCE_TICKS },
    ],
  },
  {
    name: 'monster-moves',
    rules: ['monsters.moves', 'monsters.pace', 'monsters.sight', 'combatTicks'],
    expected: "The game's monsters move by pixels and by chance, and keep no beat.",
    steps: [...TO_MINES, ...survey('watch each monster', monsters, watch)],
  },
];
