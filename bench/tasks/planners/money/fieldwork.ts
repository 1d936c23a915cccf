// The work of the field: harvesting, sowing and watering.
import { type Point, tileKey } from '../../../../harness/contract/protocol/geometry.js';
import { groupBy, sum } from '../../../base/collections.js';
import { FARM } from '../../../world/sim/core/maps.js';
import { rules } from '../../../world/sim/core/rules.js';
import { minutesToBed, now } from '../routines/clock.js';
import { debrisFor, inRows, tilesWhere, workField } from '../routines/field.js';
import { goTo } from '../routines/moving.js';
import { call, type Play } from '../routines/planner.js';
import { tilesPerFilling, tilesPerUnit } from './can.js';
import {
  costOfWatering,
  MINUTES_TO_REFILL,
  minutesFor,
  proceedsOf,
  runOf,
  staminaPerStroke,
} from './crops.js';
import { freeSlots, refresh, ship } from './goods.js';
import { priceOf } from './market.js';
import type { Outlook } from './outlook.js';
import { sprinkledTiles } from './plots.js';
import type { Sowing } from './sowing-plan.js';

export function* harvest(outlook: Outlook): Play {
  const { player, perCall } = outlook;
  const { state } = player;
  const ripe = (): Point[] => inRows(tilesWhere(state, ({ crop }) => crop?.ripe === true));
  const worth = (): number => sum(ripe(), (at) => priceOf(outlook, state.tile(FARM, at)?.crop?.name ?? ''));
  const isLastChance = player.daysLeft === 1 || state.world.day === 28;
  if (worth() <= perCall * (isLastChance ? 1 : 3)) return;
  yield* workField(player, 'harvest', ripe());
  if (worth() <= 2 * perCall) return;
  const { callsLeft } = player;
  if (freeSlots(outlook) === 0) yield* ship(outlook);
  else yield* workField(player, 'clear', debrisFor(player, ripe()));
  if (player.callsLeft < callsLeft) yield* workField(player, 'harvest', ripe());
}

export function minutesLeft({ player, bedtime }: Outlook): number {
  return bedtime - now(player) - minutesToBed(player.state);
}

/** Works as many tiles as stamina, food and the clock allow. */
function* toil(
  outlook: Outlook,
  tool: string,
  tiles: readonly Point[],
  stamina: number,
  minutes: number,
): Play {
  const { player } = outlook;
  for (let done = 0; done < tiles.length; ) {
    const wanted = Math.min(tiles.length - done, Math.floor(minutesLeft(outlook) / minutes));
    if (wanted <= 0) return;
    if (player.state.farmer.stamina < wanted * stamina + 1) yield* refresh(outlook, Number.POSITIVE_INFINITY);
    const count = Math.min(wanted, Math.floor((player.state.farmer.stamina - 1) / stamina));
    if (count < Math.min(wanted, 5)) return;
    yield* workField(player, tool, tiles.slice(done, done + count));
    done += count;
  }
}

export function* sow(outlook: Outlook, sowings: readonly Sowing[]): Play {
  const { player } = outlook;
  const { state } = player;
  if (sowings.length === 0) return;
  const sprinklers = inRows(
    [...new Set(sowings.flatMap(({ plot }) => plot.awaits ?? []))].map(({ at, thing }) => ({
      ...at,
      item: thing.name,
    })),
  );
  const tiles = sowings.map(({ plot }) => plot.at);
  const debris = debrisFor(player, [...tiles, ...sprinklers.map(({ x, y }) => ({ x, y }))]);
  const heavy = debris.filter((at) => ['stone', 'twig'].includes(state.tile(FARM, at)?.thing?.kind ?? ''));
  const stroke = (rules().swingStamina.base * (0.5 * debris.length + heavy.length + 3)) / (debris.length + 1);
  yield* toil(outlook, 'clear', debris, stroke, minutesFor('swing'));
  const bare = inRows(tiles.filter((at) => !state.tile(FARM, at)));
  yield* toil(outlook, 'till', bare, staminaPerStroke(outlook), minutesFor('swing') + minutesFor('sow'));
  for (const at of sprinklers)
    if (!state.tile(FARM, at)?.thing && (yield* goTo(player, FARM))) yield call('place', at);
  for (const [item, own] of groupBy(sowings, ({ crop }) => crop.seedName)) {
    const ready = own
      .map(({ plot }) => plot.at)
      .filter((at) => state.tile(FARM, at)?.soil && !state.tile(FARM, at)?.crop);
    const most = Math.max(0, Math.floor((minutesLeft(outlook) - 10) / (1.2 * minutesFor('sow'))));
    yield* workField(player, 'plant', inRows(ready).slice(0, most), { item });
  }
}

/** A day's growth is worth this share of a crop even when no harvest hangs on it, since the tile is free sooner. */
const WORTH_OF_DAY = 0.06;

/** The dry crops that repay watering today. */
export function thirstyCrops(outlook: Outlook): Point[] {
  const { player, almanac, today } = outlook;
  const { state } = player;
  const dry = tilesWhere(state, ({ soil, crop }) => soil === 'dry' && crop?.dead === false && !crop.ripe);
  const sprinkled = dry.length > 0 ? sprinkledTiles(state) : new Set();
  const repays = (at: Point): boolean => {
    const { name, daysLeft } = state.tile(FARM, at)?.crop ?? { daysLeft: 0 };
    const crop = almanac.crops.find((one) => one.name === name);
    const run = crop && runOf(outlook, crop, today, daysLeft);
    if (!run) return false;
    if (!sprinkled.has(tileKey(at))) return proceedsOf(outlook, crop, run, false, today) > 0;
    const late = runOf(outlook, crop, today, daysLeft + 1);
    const worth = proceedsOf(outlook, crop, run, true, today);
    const lost = worth - (late ? proceedsOf(outlook, crop, late, true, today) : 0);
    return Math.max(lost, WORTH_OF_DAY * worth) > costOfWatering(outlook);
  };
  return dry.filter(repays);
}

function tilesInCan(outlook: Outlook): number {
  return Math.floor((outlook.player.state.farmer.can?.water ?? 0) * tilesPerUnit(outlook));
}

export function minutesToWater(outlook: Outlook, tiles: number): number {
  const fillings = Math.ceil(Math.max(0, tiles - tilesInCan(outlook)) / tilesPerFilling(outlook));
  return tiles * minutesFor('water') + fillings * MINUTES_TO_REFILL;
}

/** About what a day's growth of one crop is worth. */
const GROWTH = 60;

export function* water(outlook: Outlook): Play {
  const { player, perCall } = outlook;
  const { state } = player;
  const fewest = Math.min(12, perCall / GROWTH);
  const filling = tilesPerFilling(outlook);
  for (let tiles = inRows(thirstyCrops(outlook)); tiles.length > fewest && state.farmer.can; ) {
    const held = tilesInCan(outlook);
    const callsIf = (first: number): number => 2 * Math.ceil((tiles.length - fewest - first) / filling);
    if (held < tiles.length - fewest && (held <= fewest || callsIf(filling) + 1 <= callsIf(held))) {
      if (minutesLeft(outlook) < 2 * MINUTES_TO_REFILL) return;
      if (state.maps.get(state.farmer.location)?.outdoors) yield* goTo(player, FARM);
      yield call('refill');
    }
    const batch = tiles.slice(0, tilesInCan(outlook));
    yield* toil(
      outlook,
      'water',
      batch,
      staminaPerStroke(outlook) / tilesPerUnit(outlook),
      minutesFor('water'),
    );
    const left = tiles.filter((at) => state.tile(FARM, at)?.soil === 'dry');
    if (left.length === tiles.length) return;
    tiles = left;
  }
}
