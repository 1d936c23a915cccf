import { distance, type Point, samePoint } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import type { Exit } from '../../contract/protocol/state.js';
import { formatPoint } from '../../contract/text/tiles.js';
import { act, CUTSCENE, type Setback } from './act.js';
import { explainLocked } from './doors.js';
import { villagerAt } from './ground.js';
import { findPath } from './path.js';
import { findRoute, isAtExit } from './route.js';

/** How often a walk that was cut short is planned again. */
const MAX_PLANS = 4;
const MAX_HOPS = 12;
/** Several times a run's pace, so that an exhausted farmer still arrives. */
const TICKS_PER_STEP = 60;
const WARP_TICKS = 600;
const BLOCKERS_NAMED = 6;

type Goal = (at: Point) => boolean;

function exitAt(exits: readonly Exit[] | undefined, { x, y }: Point): Exit | undefined {
  return exits?.find((exit) => exit.x === x && exit.y === y);
}

function explainNoPath(state: GameState, isGoal: Goal): string {
  const { location } = state.farmer;
  const path = findPath(state, { location, from: state.farmer, isGoal, throughDebris: true }) ?? [];
  const blockers = path.flatMap((at) => {
    const villager = villagerAt(state, location, at);
    if (villager) return [`${villager} ${formatPoint(at)}`];
    const tile = state.tile(location, at);
    return tile?.blocked ? [`${tile.thing?.name ?? 'dead crop'} ${formatPoint(at)}`] : [];
  });
  if (blockers.length === 0) return 'no path leads there';
  const more = blockers.length > BLOCKERS_NAMED ? ', and more' : '';
  return `no path; in the way: ${blockers.slice(0, BLOCKERS_NAMED).join(', ')}${more}`;
}

/** Walks until a read shows the farmer on a goal tile, or through the exit that is one. */
export async function walkUntil(game: GamePort, isGoal: Goal): Promise<Setback | undefined> {
  return walkFrom(await game.read(), game, isGoal);
}

/** `start` is the read that the caller has just made. */
async function walkFrom(start: GameState, game: GamePort, isGoal: Goal): Promise<Setback | undefined> {
  let state = start;
  const { location } = state.farmer;
  if (isGoal(state.farmer)) return undefined;
  let setback: Setback | undefined;
  for (let plan = 0; plan < MAX_PLANS; plan++) {
    const path = findPath(state, { location, from: state.farmer, isGoal });
    if (!path) return { why: explainNoPath(state, isGoal), halts: false };
    const steps = path.map(({ x, y }): [number, number] => [x, y]);
    const exits = state.maps.get(location)?.exits;
    ({ state, setback } = await act(
      game,
      { type: 'walk', path: steps },
      path.length * TICKS_PER_STEP + WARP_TICKS,
    ));
    if (setback?.halts) return setback;
    const now = state.farmer;
    if (now.location !== location) {
      const exit = exitAt(exits, path.at(-1) ?? now);
      if (now.location === exit?.to) return undefined;
      return setback === CUTSCENE ? setback : { why: `the walk led to ${now.location}`, halts: true };
    }
    if (isGoal(now)) return undefined;
  }
  return setback ?? { why: 'the walk did not arrive', halts: true };
}

/** Walks a few steps of the way to a goal that moves. False if no path leads there, or no step was made. */
export async function stepTowards(game: GamePort, isGoal: Goal, steps: number): Promise<boolean> {
  const before = await game.read();
  const { farmer } = before;
  const { location } = farmer;
  const exits = before.maps.get(location)?.exits ?? [];
  const isEnd: Goal = (at) => isGoal(at) && !exitAt(exits, at);
  const path = findPath(before, { location, from: farmer, isGoal: isEnd })?.slice(0, steps) ?? [];
  if (path.length === 0) return false;
  const { state } = await act(
    game,
    { type: 'walk', path: path.map(({ x, y }) => [x, y]) },
    steps * TICKS_PER_STEP,
  );
  return !samePoint(state.farmer, farmer);
}

/** Walks to a tile from which `target` can be reached, and never through an exit to get there. */
export async function walkBeside(game: GamePort, target: Point): Promise<Setback | undefined> {
  const state = await game.read();
  const exits = state.maps.get(state.farmer.location)?.exits ?? [];
  return walkFrom(state, game, (at) => distance(at, target) === 1 && !exitAt(exits, at));
}

async function takeExit(game: GamePort, exit: Exit): Promise<Setback | undefined> {
  const setback = await walkUntil(game, (at) => isAtExit(exit, at));
  if (setback || exit.kind === 'walk') return setback;
  const opened = await act(game, { type: 'interact', x: exit.x, y: exit.y });
  if (opened.setback?.reason === 'closed') return { why: explainLocked(exit, opened.state), halts: true };
  if (opened.setback || opened.state.farmer.location === exit.to) return opened.setback;
  return { why: `the door to ${exit.to} did not open`, halts: true };
}

/** Goes from map to map until a read shows the farmer on `location`. `shunned` comes from `deadEnds`. */
export async function travelTo(
  game: GamePort,
  location: string,
  shunned?: ReadonlySet<string>,
): Promise<Setback | undefined> {
  for (let hop = 0; hop < MAX_HOPS; hop++) {
    const state = await game.read();
    if (state.farmer.location === location) return undefined;
    // With no open route, follow the least blocked one: the walk then names what is in its way.
    const [exit] = findRoute(state, location, false, shunned) ?? findRoute(state, location, true) ?? [];
    if (!exit) return { why: `no route leads to ${location}`, halts: true };
    const setback = await takeExit(game, exit);
    // Wherever a cutscene has left the farmer, the journey goes on from there.
    if (setback && setback !== CUTSCENE) return setback;
  }
  return { why: `${location} was not reached in ${MAX_HOPS} maps`, halts: true };
}

/** Travels to a tile's map, and walks beside it. */
export async function travelBeside(
  game: GamePort,
  site: Point & { location: string },
): Promise<Setback | undefined> {
  return (await travelTo(game, site.location)) ?? walkBeside(game, site);
}
