import { z } from 'zod';
import { sum } from '../../base/collections.js';
import { DIRECTIONS, reach, samePoint } from '../../contract/protocol/geometry.js';
import { BOTTOM_FLOOR, STAIRCASE } from '../../contract/protocol/mines.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { floorOf } from '../../contract/protocol/state.js';
import { defineTool, done, refused, TileArg, type Tool } from '../../contract/session/tool.js';
import { formatPoint } from '../../contract/text/tiles.js';
import { act, type Setback } from '../paths/act.js';
import { obstacleAt } from '../paths/ground.js';
import { climbDown, ladderHere, monstersHere, rideLift } from '../paths/mines.js';
import { stepTowards } from '../paths/walk.js';
import { countOf, gains, slotOfName } from './bag.js';
import { lacksWeapon, putOnBoots, slotOfWeapon } from './gear.js';

/** A wound that leaves this much health, or less, ends a fight. */
export const LOW_HEALTH = 20;
/** Long enough for a burrower to come up again. */
export const SWING_TICKS = 200;
/** Steps and swings in a row that wound nothing, after which the monster has got away. */
const PATIENCE = 60;

interface Tactics {
  /** By name. Without one, the best in the bag. */
  readonly weapon?: string;
  readonly minHealth?: number;
}

/** Hunts one monster, though a swing may hit a nearer one. Returns the reason if the monster is still alive. */
export async function hunt(
  game: GamePort,
  id: string,
  { weapon, minHealth = LOW_HEALTH }: Tactics = {},
): Promise<string | undefined> {
  let state = await game.read();
  const { location } = state.farmer;
  const strength = (): number => sum(monstersHere(state), ([, { health }]) => health);
  for (let futile = 0; futile < PATIENCE; futile++) {
    const { farmer } = state;
    const prey = state.monsters.get(id);
    if (!prey) return undefined;
    const slot = slotOfWeapon(farmer, weapon);
    if (slot === undefined) return 'there is no weapon in the bag';
    const before = strength();
    if (reach(prey, farmer) <= 1) {
      const { setback } = await act(game, { type: 'attack', slot }, SWING_TICKS);
      if (setback?.reason) return setback.why;
    } else if (!(await stepTowards(game, (at) => reach(at, prey) <= 1, 1))) {
      if ((await game.read()).farmer.location === location) return 'no path leads to it';
    }
    state = await game.read();
    const { health } = state.farmer;
    if (state.farmer.location !== location) return 'you passed out';
    if (state.monsters.has(id) && health < farmer.health && health <= minHealth) return 'health is low';
    if (strength() < before) futile = 0;
  }
  return 'it kept out of reach';
}

export const fight: Tool = defineTool({
  name: 'fight',
  description: `Chase and kill the monster now at x,y, with your best weapon unless one is named. A wound to ${LOW_HEALTH} health or less stops it; at 0 you pass out.`,
  args: z.object({ ...TileArg.shape, weapon: z.string().optional() }),
  async run({ weapon, ...at }, game) {
    const before = await game.read();
    const { farmer } = before;
    const [id, prey] = monstersHere(before).find(([, monster]) => samePoint(monster, at)) ?? [];
    if (id === undefined || !prey) return refused(`no monster is at ${formatPoint(at)}.`);
    const lack = lacksWeapon(farmer, weapon);
    if (lack) return refused(lack);
    const slain = `slain.${prey.name}`;
    const kills = before.counters.get(slain) ?? 0;
    await putOnBoots(game);
    const armed = (await game.read()).farmer;
    const why = await hunt(game, id, { weapon });
    const after = await game.read();
    if (after.monsters.has(id) || (after.counters.get(slain) ?? 0) <= kills)
      return refused(`the ${prey.name} was not slain: ${why ?? 'it is gone'}.`);
    const gained = gains(armed, after.farmer);
    return done(`slew the ${prey.name}${gained.length > 0 ? ` (${gained.join(', ')})` : ''}.`);
  },
});

/** Builds a Staircase beside the farmer, unless the floor has a ladder. */
async function buildStaircase(game: GamePort): Promise<Setback | undefined> {
  const before = await game.read();
  const { farmer } = before;
  if (ladderHere(before) || [0, BOTTOM_FLOOR].includes(floorOf(farmer.location))) return undefined;
  const slot = slotOfName(farmer, STAIRCASE);
  if (slot === undefined) return { why: `the bag holds no ${STAIRCASE}`, halts: true };
  const sides = DIRECTIONS.map(({ x, y }) => ({ x: farmer.x + x, y: farmer.y + y }));
  for (const at of sides.filter((side) => !obstacleAt(before, side))) {
    const { state, setback } = await act(game, { type: 'use', slot, ...at });
    if (setback?.halts || ladderHere(state)) return setback;
  }
  return { why: `no tile beside you took the ${STAIRCASE}`, halts: true };
}

export const descend: Tool = defineTool({
  name: 'descend',
  description:
    "Take this map's ladder down. On a mine floor, clear stones until one shows, or use a staircase from the bag. With floor, take the lift there.",
  args: z.object({ floor: z.int().optional(), staircase: z.boolean().optional() }),
  async run({ floor, staircase }, game) {
    if (floor !== undefined && staircase) return refused('give floor or staircase, not both.');
    const stairs = countOf((await game.read()).farmer, STAIRCASE);
    const setback =
      (staircase ? await buildStaircase(game) : undefined) ??
      (await (floor === undefined ? climbDown(game) : rideLift(game, floor)));
    if (setback) return refused(`did not descend: ${setback.why}.`);
    await putOnBoots(game);
    const { farmer } = await game.read();
    const means = countOf(farmer, STAIRCASE) < stairs ? `, by a ${STAIRCASE}` : '';
    return done(`now on floor ${floorOf(farmer.location)}${means}.`);
  },
});
