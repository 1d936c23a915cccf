import { z } from 'zod';
import { reach, samePoint } from '../../contract/protocol/geometry.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { floorOf } from '../../contract/protocol/state.js';
import { defineTool, done, refused, TileArg, type Tool } from '../../contract/session/tool.js';
import { formatPoint } from '../../contract/text/tiles.js';
import { act } from '../paths/act.js';
import { climbDown, monstersHere } from '../paths/mines.js';
import { stepTowards } from '../paths/walk.js';
import { gains, slotOfKind } from './bag.js';

/** A wound that leaves this much health, or less, ends a fight. */
export const LOW_HEALTH = 20;
/** Long enough for a burrower to come up again. */
export const SWING_TICKS = 200;
/** Steps and swings in a row that wound nothing, after which the monster has got away. */
const PATIENCE = 60;

/** Hunts one monster, though a swing may hit a nearer one. Returns the reason if the monster is still alive. */
export async function hunt(game: GamePort, id: string): Promise<string | undefined> {
  let state = await game.read();
  const { location } = state.farmer;
  const strength = (): number => monstersHere(state).reduce((sum, [, { health }]) => sum + health, 0);
  for (let futile = 0; futile < PATIENCE; futile++) {
    const { farmer } = state;
    const prey = state.monsters.get(id);
    if (!prey) return undefined;
    const slot = slotOfKind(farmer, 'weapon', 'scythe');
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
    if (state.monsters.has(id) && health < farmer.health && health <= LOW_HEALTH) return 'health is low';
    if (strength() < before) futile = 0;
  }
  return 'it kept out of reach';
}

export const fight: Tool = defineTool({
  name: 'fight',
  description: `Chase and kill the monster now at x,y. A wound to ${LOW_HEALTH} health or less stops it; at 0 you pass out.`,
  args: TileArg,
  async run(at, game) {
    const before = await game.read();
    const { farmer } = before;
    const [id, prey] = monstersHere(before).find(([, monster]) => samePoint(monster, at)) ?? [];
    if (id === undefined || !prey) return refused(`no monster is at ${formatPoint(at)}.`);
    const slain = `slain.${prey.name}`;
    const kills = before.counters.get(slain) ?? 0;
    const why = await hunt(game, id);
    const after = await game.read();
    const health = `Health ${after.farmer.health}.`;
    if (after.monsters.has(id) || (after.counters.get(slain) ?? 0) <= kills)
      return refused(`the ${prey.name} was not slain: ${why ?? 'it is gone'}. ${health}`);
    const gained = gains(farmer, after.farmer);
    return done(`slew the ${prey.name}${gained.length > 0 ? ` (${gained.join(', ')})` : ''}. ${health}`);
  },
});

export const descend: Tool = defineTool({
  name: 'descend',
  description: "Take this map's ladder down. On a mine floor, clear stones until one shows.",
  args: z.object({}),
  async run(_, game) {
    const setback = await climbDown(game);
    if (setback) return refused(`did not descend: ${setback.why}.`);
    return done(`now on floor ${floorOf((await game.read()).farmer.location)}.`);
  },
});
