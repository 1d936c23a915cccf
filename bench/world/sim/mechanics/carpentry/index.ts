import { z } from 'zod';
import { capacityOf } from '../../core/bag.js';
import { farmChart } from '../../core/charts.js';
import { placeName, refuse } from '../../core/edits.js';
import { copyMap, FARM, HOUSE } from '../../core/maps.js';
import type { EditOf, Mechanic } from '../../core/mechanic.js';
import { defineSetup } from '../../core/setup.js';
import type { SaveStart } from '../../core/start.js';
import { type SimWorld, samePlace } from '../../core/world.js';
import { fillTroughs } from '../animals/hay.js';
import { moveIn } from '../animals/livestock.js';
import { changeRanch, hayCapacity, ranchOf } from '../animals/state.js';
import { planOf } from '../animals/tables.js';
import { facts } from './facts.js';
import { complete, upgrade } from './finishing.js';
import { tilesUnder, unfitGround, wallIn } from './ground.js';
import { buildingRecords, goToWork, jobOf, newBuilding, passNight, schedule } from './job.js';
import { construct } from './orders.js';
import { save } from './save.js';
import { blueprints, carpentryRules, isHouse } from './tables.js';

/** A new farm, and a save from before 1.6, list no house or bin: they stand where the chart has them. */
function start(world: SimWorld, { farm, buildings, order, houseNightsLeft }: SaveStart): void {
  for (const type of ['farmhouse', 'shipping_bin'] as const) {
    const corner = [...buildings, ...farmChart(farm).buildings].find(
      (one) => one.type === planOf({ type }).name,
    );
    const listed = ranchOf(world).buildings;
    if (corner && !listed.some((one) => one.type === type))
      changeRanch(world, { buildings: [...listed, newBuilding(world, type, corner)] });
  }
  const type = world.map(HOUSE).kitchen ? 'upgraded_farmhouse' : 'farmhouse';
  changeRanch(world, {
    buildings: ranchOf(world).buildings.map((one) => (isHouse(one) ? { ...one, type } : one)),
  });
  const house = ranchOf(world).buildings.find((one) => one.type === 'farmhouse');
  if (order) schedule(world, order);
  else if (house && houseNightsLeft)
    schedule(world, { type: 'upgraded_farmhouse', x: house.x, y: house.y, nightsLeft: houseNightsLeft });
  goToWork(world);
}

/** A Meadowlands farm starts with a coop, whose walls its chart has, and two chicks. */
function openFirstCoop(world: SimWorld, { buildings }: SaveStart): void {
  const corner = buildings.find(({ type }) => type === planOf({ type: 'coop' }).name);
  if (!corner) return;
  const coop = newBuilding(world, 'coop', corner);
  complete(world, coop);
  for (const type of carpentryRules().firstChicks) moveIn(world, type, coop.name, { full: false });
}

function buildAtOnce(world: SimWorld, { building: type, x, y, hay, doorOpen }: EditOf<'building'>): void {
  const { name: title, capacity, house } = planOf({ type });
  if (type === 'farmhouse') refuse('The Farm has its house.');
  if (type === 'upgraded_farmhouse') {
    const old = ranchOf(world).buildings.find((one) => one.type === 'farmhouse');
    if (jobOf(world)?.type === type) refuse('Robin is already upgrading the house.');
    if (old) upgrade(world, old, type);
    return;
  }
  const farm = copyMap(world.map(FARM));
  const building = { ...newBuilding(world, type, { x, y }), doorOpen: doorOpen && !!house };
  const taken = unfitGround(world, farm, building) ?? tilesUnder(building).find((at) => world.isOccupied(at));
  if (taken) refuse(`A ${title} cannot be built over ${placeName(taken)}.`);
  if (hay > capacity) refuse(`A ${title} has room for ${capacity} hay.`);
  wallIn(world, farm, building);
  complete(world, building, farm);
  const ranch = ranchOf(world);
  if (house) fillTroughs(world, building, hay);
  else if (type === 'silo') changeRanch(world, { hay: Math.min(ranch.hay + hay, hayCapacity(ranch)) });
}

/** Robin's building work, and the well. `animals` keeps the list of finished buildings. */
export const mechanic: Mechanic = {
  facts,
  start,
  startOn: openFirstCoop,
  publishes: { buildings: buildingRecords, blueprints },
  actions: { construct },
  farmerOnly: ['construct'],
  inMenu: ['construct'],
  use(world, _actor, item, place) {
    if (item.kind !== 'can') return undefined;
    const wells = ranchOf(world).buildings.filter(({ type }) => type === 'well');
    if (!wells.flatMap(tilesUnder).some((at) => samePlace(at, place))) return undefined;
    item.water = capacityOf(item);
    return 'free';
  },
  startDay: passNight,
  edits: { building: buildAtOnce },
  /** A job keeps the nights that it had left. */
  edited(world, { type }) {
    const job = jobOf(world);
    if (job && type === 'date') schedule(world, job);
  },
  setup: defineSetup({
    keys: { kitchen: z.literal(true).optional() },
    construct({ kitchen }, out) {
      if (kitchen)
        out.add(['kitchen'], {
          type: 'building',
          building: 'upgraded_farmhouse',
          x: 0,
          y: 0,
          hay: 0,
          doorOpen: false,
        });
    },
  }),
  save,
};
