// The work of the field: harvesting, sowing and watering.

import { groupBy, sum } from '../../../../harness/base/collections.js';
import { type Point, rectAround, tileKey, tilesOf } from '../../../../harness/contract/protocol/geometry.js';
import { FARM } from '../../../world/sim/core/maps.js';
import { rules } from '../../../world/sim/core/rules.js';
import { minutesToBed, now } from '../routines/clock.js';
import { debrisFor, inRows, tilesWhere, workField } from '../routines/field.js';
import { goTo } from '../routines/moving.js';
import { call, type Play } from '../routines/planner.js';
import { isCharged } from './can.js';
import {
  minutesFor,
  minutesToWater,
  noteWatering,
  runOf,
  staminaPerStroke,
  staminaToWater,
} from './crops.js';
import { freeSlots, refresh, ship } from './goods.js';
import { priceOf } from './market.js';
import type { Outlook } from './outlook.js';
import { type Plot, sprinkledTiles } from './plots.js';
import { isLeftDry, type Sowing } from './sowing-plan.js';

/** The weeds and grass that keep a scythe from some crops, since it would cut them too. */
function inTheArc({ player: { state } }: Outlook, tiles: readonly Point[]): Point[] {
  const around = new Map(tiles.flatMap((at) => tilesOf(rectAround(at, 1))).map((at) => [tileKey(at), at]));
  return inRows(
    [...around.values()].filter((at) => ['weeds', 'grass'].includes(state.tile(FARM, at)?.thing?.kind ?? '')),
  );
}

export function* harvest(outlook: Outlook): Play {
  const { player, perCall } = outlook;
  const { state } = player;
  const ripe = (): Point[] => inRows(tilesWhere(state, ({ crop }) => crop?.ripe === true));
  const worth = (): number => sum(ripe(), (at) => priceOf(outlook, state.tile(FARM, at)?.crop?.name ?? ''));
  const isLastChance = player.daysLeft === 1 || state.world.day === 28;
  if (worth() <= perCall * (isLastChance || outlook.premium > 1.2 ? 1 : 2)) return;
  yield* workField(player, 'harvest', ripe());
  if (worth() <= 2 * perCall) return;
  const { callsLeft } = player;
  if (freeSlots(outlook) === 0) yield* ship(outlook);
  else yield* workField(player, 'clear', [...debrisFor(player, ripe()), ...inTheArc(outlook, ripe())]);
  if (player.callsLeft < callsLeft) yield* workField(player, 'harvest', ripe());
}

export function minutesLeft({ player, bedtime }: Outlook): number {
  return bedtime - now(player) - minutesToBed(player.state);
}

/** About what a day's growth of one crop is worth. */
const GROWTH = 60;
/** Work is allowed this much longer than it should take, since passing out is dear. */
const SLACK = 1.15;

/** Works as many tiles as stamina, food and the clock allow. */
function* toil(
  outlook: Outlook,
  tool: string,
  tiles: readonly Point[],
  stamina: number,
  minutes: number,
  args: object = {},
): Play {
  const { player } = outlook;
  for (let done = 0; done < tiles.length; ) {
    const wanted = Math.min(tiles.length - done, Math.floor(minutesLeft(outlook) / minutes / SLACK));
    if (wanted <= (done > 0 && tool === 'water' ? outlook.perCall / GROWTH : 0)) return;
    const { farmer } = player.state;
    // One meal is made to last for as much as it can, so a hungry farmer works first.
    const isSoon = farmer.stamina < 80 || wanted * stamina < farmer.maxStamina - 15;
    if (farmer.stamina < wanted * stamina + 1 && isSoon)
      yield* refresh(outlook, tool === 'water' ? wanted * stamina + 5 : Number.POSITIVE_INFINITY);
    const count = Math.min(wanted, Math.floor((player.state.farmer.stamina - 1) / stamina));
    if (count < Math.min(wanted, Math.max(5, tool === 'water' ? outlook.perCall / GROWTH : 0))) return;
    const began = { time: now(player), stamina: player.state.farmer.stamina };
    yield* workField(player, tool, tiles.slice(done, done + count), args);
    if (tool === 'water')
      noteWatering(outlook, count, now(player) - began.time, began.stamina - player.state.farmer.stamina);
    done += count;
  }
}

/** Clears and tills some plots, and sets down their sprinklers. */
export function* breakGround(outlook: Outlook, plots: readonly Plot[]): Play {
  const { player } = outlook;
  const { state } = player;
  const sprinklers = inRows(
    [...new Set(plots.flatMap(({ awaits }) => awaits ?? []))].map(({ at, thing }) => ({
      ...at,
      item: thing.name,
    })),
  );
  const tiles = plots.map(({ at }) => at);
  const inTheWay = debrisFor(player, [...tiles, ...sprinklers.map(({ x, y }) => ({ x, y }))]);
  const grass = inTheWay.filter((at) => state.tile(FARM, at)?.thing?.kind === 'grass');
  const debris = [
    ...new Map([...inTheWay, ...inTheArc(outlook, grass)].map((at) => [tileKey(at), at])).values(),
  ];
  const things = debris.flatMap((at) => state.tile(FARM, at)?.thing?.kind ?? []);
  const heavy = things.filter((kind) => kind === 'stone' || kind === 'twig');
  const swings = 0.25 * debris.length + 0.25 * things.length + heavy.length + 3;
  const stroke = (rules().swingStamina.base * swings) / (debris.length + 1);
  yield* toil(outlook, 'clear', debris, stroke, minutesFor('swing'));
  const bare = inRows(tiles.filter((at) => !state.tile(FARM, at)));
  yield* toil(outlook, 'till', bare, staminaPerStroke(outlook), minutesFor('swing') + minutesFor('sow'));
  for (const at of sprinklers)
    if (!state.tile(FARM, at)?.thing && (yield* goTo(player, FARM))) yield call('place', at);
}

/** About what a seed in the bag gains by being sown. */
const SOWN = 100;

export function* sow(outlook: Outlook, sowings: readonly Sowing[]): Play {
  const { player } = outlook;
  const { state } = player;
  if (sowings.length === 0 || sowings.length * SOWN < outlook.perCall) return;
  yield* breakGround(
    outlook,
    sowings.map(({ plot }) => plot),
  );
  for (const [item, own] of groupBy(sowings, ({ crop }) => crop.seedName)) {
    const ready = own
      .map(({ plot }) => plot.at)
      .filter((at) => state.tile(FARM, at)?.soil && !state.tile(FARM, at)?.crop);
    const most = Math.max(0, Math.floor((minutesLeft(outlook) - 10) / (1.2 * minutesFor('sow'))));
    yield* workField(player, 'plant', inRows(ready).slice(0, most), { item });
  }
}

/** A crop whose harvests would bring less than this for each watering is given up. */
const LEAST_FOR_WATERING = 3;

/** The dry crops that repay watering today. */
export function thirstyCrops(outlook: Outlook): Point[] {
  const { player, almanac, today } = outlook;
  const { state } = player;
  const repaying = new Map<string, boolean>();
  const repays = (name: string, daysLeft: number): boolean => {
    const crop = almanac.crops.find((one) => one.name === name);
    const run = crop && runOf(outlook, crop, today, daysLeft);
    return !!run && run.harvests * priceOf(outlook, name, daysLeft) > LEAST_FOR_WATERING * daysLeft;
  };
  const dry = tilesWhere(state, ({ soil, crop }) => {
    if (soil !== 'dry' || crop?.dead !== false || crop.ripe || !player.may('crops')) return false;
    const key = `${crop.name} ${crop.daysLeft}`;
    if (!repaying.has(key)) repaying.set(key, repays(crop.name, crop.daysLeft ?? 0));
    return repaying.get(key) === true;
  });
  const isLeft = (at: Point): boolean => isLeftDry(outlook, state.tile(FARM, at)?.crop?.name ?? '');
  const sprinkled = dry.some(isLeft) ? sprinkledTiles(state) : undefined;
  return dry.filter((at) => !sprinkled?.has(tileKey(at)) || !isLeft(at));
}

/** Waters for at most so many minutes. */
export function* water(outlook: Outlook, minutes = Number.POSITIVE_INFINITY): Play {
  const { player, perCall } = outlook;
  const pace = minutesToWater(outlook, 1);
  // Charges fit a ragged field badly, and running out costs half of tomorrow's stamina.
  const stamina = staminaToWater(outlook) * (isCharged(outlook) ? 1.08 : 1);
  const tiles = inRows(thirstyCrops(outlook)).slice(0, minutes / pace);
  if (tiles.length > Math.min(8, perCall / GROWTH) && player.state.farmer.can)
    yield* toil(outlook, 'water', tiles, stamina, pace, { refill: true });
}
