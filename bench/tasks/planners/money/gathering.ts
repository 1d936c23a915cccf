// Forage, and whatever else lies about.

import { sum } from '../../../../harness/base/collections.js';
import { DIRECTIONS, distance, type Point, tileKey } from '../../../../harness/contract/protocol/geometry.js';
import type { GameState } from '../../../../harness/contract/protocol/mirror.js';
import { findPath } from '../../../../harness/tools/paths/path.js';
import { rules } from '../../../world/sim/core/rules.js';
import { forage } from '../../../world/sim/mechanics/forage/tables.js';
import { spareCalls } from '../routines/budget.js';
import { journey, minutesBetween, minutesIn, now, type Place, stepsFrom } from '../routines/clock.js';
import { inRows, tilesWhere } from '../routines/field.js';
import { remembered } from '../routines/memo.js';
import { goTo } from '../routines/moving.js';
import { call, type Play } from '../routines/planner.js';
import { freeSlots } from './goods.js';
import { priceOf } from './market.js';
import type { Outlook } from './outlook.js';

interface Round {
  readonly location: string;
  readonly tiles: readonly Point[];
  readonly minutes: number;
  readonly gain: number;
}

export function pickupsOn(
  outlook: Outlook,
  location: string,
  isInReach = (_: Point) => true,
): { tiles: Point[]; worth: number } {
  const { state } = outlook.player;
  const tiles = inRows(
    tilesWhere(state, ({ thing }) => thing?.kind === 'pickup', location).filter(isInReach),
  );
  const names = tiles.map((at) => state.tile(location, at)?.thing?.name ?? '');
  return {
    tiles,
    worth: sum(names, (name) => priceOf(outlook, name)),
  };
}

const reached = remembered<Set<string>>();

/** Whether a tile can be walked to from an entrance, past what stood on the map at the start. */
function inReachOf(start: GameState, entrance: Place): (at: Point) => boolean {
  const { location, x, y } = entrance;
  const tiles = reached(start, `${location} ${x},${y}`, () => {
    const seen = new Set<string>();
    findPath(start, { location, from: { x, y }, isGoal: (at) => !seen.add(tileKey(at)) });
    return seen;
  });
  return (at) => DIRECTIONS.some((step) => tiles.has(tileKey({ x: at.x + step.x, y: at.y + step.y })));
}

function roundOf(outlook: Outlook, location: string): Round {
  const { player, perCall, perMinute } = outlook;
  const { state } = player;
  const way = journey(state, state.farmer, location);
  const { tiles, worth } = pickupsOn(
    outlook,
    location,
    inReachOf(player.start, journey(player.start, player.start.farmer, location).at),
  );
  const stops = [way.at, ...tiles, way.at];
  const steps = sum([...stops.entries()], ([index, at]) => distance(at, stops[index - 1] ?? at));
  const minutes = way.minutes + minutesIn(steps * rules().stepTicks.run);
  // The Backwoods' tunnel road is cut off from its meadows.
  const map = state.maps.get(location);
  const isOpen = map && tiles.every((at) => Number.isFinite(stepsFrom(map, way.at)(at)));
  const calls = location === state.farmer.location ? 1 : 2;
  return { location, tiles, minutes, gain: (isOpen ? worth : 0) - minutes * perMinute - calls * perCall };
}

function canGather(outlook: Outlook): boolean {
  return outlook.player.may('forage') && freeSlots(outlook) > 3 && spareCalls(outlook.player) > 4;
}

export function* gatherHere(outlook: Outlook): Play {
  const { tiles, gain } = roundOf(outlook, outlook.player.state.farmer.location);
  if (gain > 0 && canGather(outlook)) yield call('harvest', { tiles });
}

/** Goes round the maps whose forage pays for the walk, and leaves time to be at `next` when it is `due`. */
export function* gatherUntil(outlook: Outlook, next: Place, due: number): Play {
  const { player } = outlook;
  const left = new Set(Object.keys(forage().maps));
  const isInTime = ({ location, minutes, tiles: [first] }: Round): boolean =>
    first !== undefined &&
    now(player) + minutes + minutesBetween(player.state, { ...first, location }, next) < due;
  while (canGather(outlook)) {
    const [round] = [...left]
      .map((location) => roundOf(outlook, location))
      .filter((one) => one.gain > 0 && isInTime(one))
      .sort((a, b) => b.gain - a.gain);
    if (!round || !(yield* goTo(player, round.location))) return;
    left.delete(round.location);
    yield call('harvest', { tiles: round.tiles });
  }
}
