import { byReadingOrder, distance, type Point, parseTileKey } from '../../contract/protocol/geometry.js';
import { BOTTOM_FLOOR, LIFT_MENU, LIFT_STEP, liftStops } from '../../contract/protocol/mines.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { floorOf, type Monster, type Thing } from '../../contract/protocol/state.js';
import { act, type Setback } from './act.js';
import { travelTo, walkBeside } from './walk.js';

/** The map at the top of the mines. */
export const MINE = 'Mine';

export function isInMines(location: string): boolean {
  return location === MINE || floorOf(location) > 0;
}

export type Sited = Thing & Point;

/** All that stands on the farmer's map. It looks at every tile, which only a map of the mines can afford. */
export function thingsHere(state: GameState): Sited[] {
  return [...state.tiles(state.farmer.location)].flatMap(([key, { thing }]) =>
    thing ? { ...thing, ...parseTileKey(key) } : [],
  );
}

/** The monsters on the farmer's map, by id, nearest first. */
export function monstersHere({ monsters, farmer }: GameState): [id: string, monster: Monster][] {
  return [...monsters]
    .filter(([, { location }]) => location === farmer.location)
    .sort(([, a], [, b]) => distance(a, farmer) - distance(b, farmer) || byReadingOrder(a, b));
}

export function ladderHere(state: GameState): Point | undefined {
  const [key] =
    [...state.notable(state.farmer.location)].find(([, { thing }]) => thing?.kind === 'ladder') ?? [];
  return key === undefined ? undefined : parseTileKey(key);
}

function whyNoLadder(state: GameState): string {
  const { location } = state.farmer;
  if (floorOf(location) === 0) return `${location} has no ladder`;
  if (floorOf(location) === BOTTOM_FLOOR) return 'this is the last floor';
  const hidden = thingsHere(state).some(({ kind }) => kind === 'stone');
  return `${location} has no ladder yet; ${hidden ? 'one lies under a stone' : 'slay its monsters'}`;
}

/** Walks to this map's ladder and takes it, until a read shows a lower floor. */
export async function climbDown(game: GamePort): Promise<Setback | undefined> {
  const before = await game.read();
  const { location } = before.farmer;
  const ladder = ladderHere(before);
  if (!ladder) return { why: whyNoLadder(before), halts: true };
  const walk = await walkBeside(game, ladder);
  if (walk) return walk;
  const { state, setback } = await act(game, { type: 'interact', ...ladder });
  if (floorOf(state.farmer.location) > floorOf(location)) return undefined;
  return setback ?? { why: 'the game shows the same floor', halts: true };
}

export function describeStops({ farmer }: GameState): string {
  const last = liftStops(farmer).at(-1);
  return last
    ? `the lift stops at 0 (${MINE}) and every ${LIFT_STEP}th floor to ${last}`
    : `the lift stops nowhere until floor ${LIFT_STEP} has been reached`;
}

/** Takes this map's lift, or else the entrance's, until a read shows the floor. */
export async function rideLift(game: GamePort, floor: number): Promise<Setback | undefined> {
  const start = await game.read();
  const liftOf = ({ maps, farmer }: GameState): Point | undefined => maps.get(farmer.location)?.lift;
  const isThere = ({ farmer }: GameState): boolean =>
    isInMines(farmer.location) && floorOf(farmer.location) === floor;
  if (!liftStops(start.farmer).includes(floor)) return { why: describeStops(start), halts: true };
  if (isThere(start)) return { why: 'you are there already', halts: true };
  const journey = floor > 0 && liftOf(start) ? undefined : await travelTo(game, MINE);
  if (journey || floor === 0) return journey;
  const lift = liftOf(await game.read());
  if (!lift) return { why: `${MINE} has no lift`, halts: true };
  const walk = await walkBeside(game, lift);
  if (walk) return walk;
  const called = await act(game, { type: 'interact', x: lift.x, y: lift.y });
  const { menu } = called.state.farmer;
  const index = menu?.text === LIFT_MENU ? menu.choices.indexOf(String(floor)) : -1;
  if (index < 0) return called.setback ?? { why: 'the lift does not offer that floor', halts: true };
  const { state, setback } = await act(game, { type: 'choose', index });
  return isThere(state) ? undefined : (setback ?? { why: 'the game shows the same floor', halts: true });
}
