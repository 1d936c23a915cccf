// Forage, and whatever else lies about.
import { distance, type Point } from '../../../../harness/contract/protocol/geometry.js';
import { sum } from '../../../base/collections.js';
import { catalogue } from '../../../world/sim/core/items.js';
import { rules } from '../../../world/sim/core/rules.js';
import { forage } from '../../../world/sim/mechanics/forage/tables.js';
import { spareCalls } from '../routines/budget.js';
import { journey, minutesBetween, minutesIn, now, type Place, stepsFrom } from '../routines/clock.js';
import { inRows, tilesWhere } from '../routines/field.js';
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
    worth: sum(names, (name) => (catalogue().itemByName.has(name) ? priceOf(outlook, name) : 0)),
  };
}

function roundOf(outlook: Outlook, location: string): Round {
  const { player, perCall, perMinute } = outlook;
  const { state } = player;
  const way = journey(state, state.farmer, location);
  const map = state.maps.get(location);
  const { tiles, worth } = pickupsOn(
    outlook,
    location,
    (at) => !!map && Number.isFinite(stepsFrom(map, way.at)(at)),
  );
  const stops = [way.at, ...tiles, way.at];
  const steps = sum([...stops.entries()], ([index, at]) => distance(at, stops[index - 1] ?? at));
  const minutes = way.minutes + minutesIn(steps * rules().stepTicks.run);
  const calls = location === state.farmer.location ? 1 : 2;
  return { location, tiles, minutes, gain: worth - minutes * perMinute - calls * perCall };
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
