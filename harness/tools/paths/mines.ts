import { distance, type Point, parseTileKey } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { floorOf, type Monster } from '../../contract/protocol/state.js';
import { act, type Setback } from './act.js';
import { walkBeside } from './walk.js';

/** The map at the top of the mines. */
export const MINE = 'Mine';

/** The monsters on the farmer's map, by id, nearest first. */
export function monstersHere({ monsters, farmer }: GameState): [id: string, monster: Monster][] {
  return [...monsters]
    .filter(([, { location }]) => location === farmer.location)
    .sort(([, a], [, b]) => distance(a, farmer) - distance(b, farmer) || a.y - b.y || a.x - b.x);
}

export function ladderHere(state: GameState): Point | undefined {
  const [key] =
    [...state.notable(state.farmer.location)].find(([, { thing }]) => thing?.kind === 'ladder') ?? [];
  return key === undefined ? undefined : parseTileKey(key);
}

/** Walks to this map's ladder and takes it, until a read shows a lower floor. */
export async function climbDown(game: GamePort): Promise<Setback | undefined> {
  const before = await game.read();
  const { location } = before.farmer;
  const ladder = ladderHere(before);
  if (!ladder) {
    const hint = floorOf(location) > 0 ? ' yet; one lies under a stone' : '';
    return { why: `${location} has no ladder${hint}`, halts: true };
  }
  const walk = await walkBeside(game, ladder);
  if (walk) return walk;
  const { state, setback } = await act(game, { type: 'interact', ...ladder });
  if (floorOf(state.farmer.location) > floorOf(location)) return undefined;
  return setback ?? { why: 'the game shows the same floor', halts: true };
}
