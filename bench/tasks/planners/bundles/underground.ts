// Jobs in the mines, and at the furnaces.

import { sum } from '../../../../harness/base/collections.js';
import { LIFT_STEP, liftStops } from '../../../../harness/contract/protocol/mines.js';
import { floorOf, GROUND } from '../../../../harness/contract/protocol/state.js';
import { countOf } from '../../../../harness/tools/farmer/bag.js';
import { stoneDrops } from '../../../world/sim/mechanics/mines/rocks.js';
import {
  bandOf,
  type Drop,
  foundOn,
  mines,
  monsterRules,
  nodeRules,
} from '../../../world/sim/mechanics/mines/tables.js';
import { now, timeAt } from '../routines/clock.js';
import { tilesWhere, workField } from '../routines/field.js';
import { remembered } from '../routines/memo.js';
import { call, type Player } from '../routines/planner.js';
import { addTo } from './prospects.js';
import { type Job, pointsOf, type Want } from './wants.js';

const STONES_A_FLOOR = 9;
const ORE_A_BAR = 5;
const mean = ([least, most]: readonly [number, number]): number => (least + most) / 2;
const knownHauls = remembered<Map<string, number>>();

/** What five floors from a lift stop give on average, with every node, pickup and monster. */
function haulFrom(stop: number): Map<string, number> {
  const { rocks, pickups, monstersPerFloor } = mines();
  const haul = new Map<string, number>();
  const add = (drops: readonly Drop[], times: number): void => {
    for (const { item, chance, count } of drops) addTo(haul, item, times * chance * mean(count));
  };
  for (let floor = stop % 10 === 0 ? stop + 1 : stop; floor < stop + LIFT_STEP; floor++) {
    add(stoneDrops(floor), STONES_A_FLOOR);
    for (const { drops, chance } of foundOn(floor, nodeRules()))
      add(drops, chance * mean([rocks.least, rocks.most]));
    const rare = [
      { item: bandOf(floor).crystal, chance: pickups.crystal },
      ...foundOn(floor, pickups.others),
    ];
    for (const { item, chance } of [
      ...rare,
      { item: pickups.usual, chance: 1 - sum(rare, (one) => one.chance) },
    ])
      addTo(haul, item, chance * mean(pickups.perFloor));
    const monsters = foundOn(floor, monsterRules());
    for (const { drops, weight } of monsters)
      add(drops, (mean(monstersPerFloor) * weight) / sum(monsters, (one) => one.weight));
  }
  // Below floor 80, wounds end a spell after about two floors.
  return stop < 80 ? haul : new Map([...haul].map(([name, count]) => [name, 0.4 * count]));
}

export const oreFor = (bar: string): string => bar.replace(' Bar', ' Ore');

function barsIn(wants: readonly Want[]): Want[] {
  return wants.filter(({ need }) => need.name.endsWith(' Bar'));
}

export function miningJobs(player: Player, wants: readonly Want[]): Job[] {
  const { state, daysLeft } = player;
  const { farmer } = state;
  if (farmer.stamina < 110 || farmer.health < 60 || now(player) > 18 * 60) return [];
  const ores = barsIn(wants).flatMap(({ need, points }): Want[] => {
    const short = ORE_A_BAR - countOf(farmer, oreFor(need.name));
    // Smelting takes a call of its own.
    return short > 0 && daysLeft > 2
      ? [{ need: { ...need, name: oreFor(need.name) }, short, points: points - 0.5 }]
      : [];
  });
  const isHunt = wants.some(({ need }) => need.name.endsWith(' Essence'));
  const isFresh = (stop: number): boolean => !state.maps.has(`UndergroundMine${stop + 1}`);
  return liftStops(farmer)
    .filter((stop) => stop > 0 && isFresh(stop))
    .map((stop) => ({
      name: `mine from floor ${stop}`,
      points: pointsOf(
        [...wants, ...ores],
        knownHauls(mines(), stop, () => haulFrom(stop)),
      ),
      calls: floorOf(farmer.location) === stop ? 1.3 : 2.3,
      slack: daysLeft - 3,
      *play() {
        if (floorOf(farmer.location) !== stop) yield call('descend', { floor: stop });
        yield call('mine', {
          floors: LIFT_STEP,
          ore: true,
          monsters: isHunt ? 'all' : 'near',
          minHealth: 30,
          until: 2300,
        });
      },
    }));
}

/** The first floor with a pond. */
const POND = 20;

export function cavernJobs(player: Player, wants: readonly Want[]): Job[] {
  const { farmer } = player.state;
  if (!liftStops(farmer).includes(POND) || farmer.stamina < 70 || now(player) > 18 * 60) return [];
  const job: Job = {
    name: 'fish the cavern',
    points: pointsOf(wants, new Map([['Ghostfish', 2]])),
    calls: floorOf(farmer.location) === POND ? 1.2 : 2.2,
    slack: player.daysLeft - 2,
    *play() {
      if (floorOf(farmer.location) !== POND) yield call('descend', { floor: POND });
      yield call('fish', { until: timeAt(now(player) + 3 * 60), discardTrash: true });
    },
  };
  return [job];
}

/** A hoe finds a Cave Carrot in one tile of twenty. */
export function diggingJobs(player: Player, wants: readonly Want[]): Job[] {
  const { state } = player;
  const { location, stamina, health } = state.farmer;
  const rows = floorOf(location) > 0 && health > 60 ? state.maps.get(location)?.rows : undefined;
  const tiles = (rows ?? [])
    .flatMap((row, y) => [...row].flatMap((ground, x) => (ground === GROUND.diggable ? { x, y } : [])))
    .filter((at) => !state.tile(location, at))
    .slice(0, Math.max(0, Math.floor((stamina - 10) / 2)));
  const haul = new Map(mines().dirt.finds.map(({ item, chance }) => [item, chance * tiles.length]));
  const job: Job = {
    name: 'dig',
    points: pointsOf(wants, haul),
    calls: 1,
    slack: 0,
    *play() {
      yield call('till', { tiles });
    },
  };
  return [job];
}

export function smeltingJobs(player: Player, wants: readonly Want[]): Job[] {
  const { state, daysLeft } = player;
  const tiles = tilesWhere(
    state,
    ({ thing }) => thing?.name === 'Furnace' && thing.machine?.status === 'empty',
  ).slice(0, 1);
  if (tiles.length === 0 || countOf(state.farmer, 'Coal') === 0 || daysLeft === 1 || now(player) > 22 * 60)
    return [];
  return barsIn(wants)
    .filter(({ need }) => countOf(state.farmer, oreFor(need.name)) >= ORE_A_BAR)
    .map(({ need, points }) => ({
      name: `smelt ${need.name}`,
      points,
      calls: floorOf(state.farmer.location) > 0 ? Number.POSITIVE_INFINITY : 1.1,
      slack: 0,
      play: () => workField(player, 'load', tiles, { item: oreFor(need.name) }),
    }));
}
