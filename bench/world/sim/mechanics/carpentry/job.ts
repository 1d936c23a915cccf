// The one job that Robin has in hand, from the order to the morning on which it is done.
import type { BuildingType, FarmBuilding } from '../../../../../harness/contract/protocol/animals.js';
import { type Point, rectAround, tilesOf } from '../../../../../harness/contract/protocol/geometry.js';
import { dateOf } from '../../core/calendar.js';
import { FARM } from '../../core/maps.js';
import { defineState } from '../../core/mechanic.js';
import type { SimWorld } from '../../core/world.js';
import { numbered, ranchOf, recordsOf, type SimBuilding } from '../animals/state.js';
import { planOf } from '../animals/tables.js';
import { festivals } from '../shops/tables.js';
import { holdVillager, townOf } from '../villagers/whereabouts.js';
import { complete, upgrade } from './finishing.js';

const ROBIN = 'Robin';
/** How far from a site's corner she looks for somewhere to stand. */
const WORKING_RANGE = 12;

/** `x` and `y` are the top left of the new building, or of the one to upgrade. */
export interface Order extends Point {
  readonly type: BuildingType;
  readonly nightsLeft: number;
}

interface Job extends Order {
  /** Its `daysPlayed`. */
  readonly due: number;
}

/** The job is replaced whole, never changed. */
const stateOf = defineState<{ job: Job | null }>('carpentry', () => ({ job: null }));

export function jobOf(world: SimWorld): Job | null {
  return stateOf(world).job;
}

function isFestival(daysPlayed: number): boolean {
  const { season, day } = dateOf(daysPlayed);
  return festivals()[season]?.includes(day) ?? false;
}

export function newBuilding(world: SimWorld, type: BuildingType, { x, y }: Point): SimBuilding {
  return { name: numbered(planOf({ type }).family, ranchOf(world).buildings), type, x, y, doorOpen: false };
}

/** The building that an upgrade at this corner would replace. */
export function upgradable(world: SimWorld, type: BuildingType, { x, y }: Point): SimBuilding | undefined {
  const { upgrades } = planOf({ type });
  return ranchOf(world).buildings.find((one) => one.type === upgrades && one.x === x && one.y === y);
}

export function schedule(world: SimWorld, order: Order): void {
  let due = world.daysPlayed;
  for (let left = order.nightsLeft; left > 0; left -= Number(!isFestival(due))) due++;
  stateOf(world).job = { ...order, due };
}

/** She spends the day by the site, on a tile with room all around, and so her shop is shut. */
export function goToWork(world: SimWorld): void {
  const job = jobOf(world);
  if (!job || isFestival(world.daysPlayed)) return;
  const away = ({ x, y }: Point): number => Math.abs(x - job.x) + Math.abs(y - job.y);
  const stand = tilesOf(rectAround(job, WORKING_RANGE))
    .sort((a, b) => away(a) - away(b))
    .find((tile) => tilesOf(rectAround(tile, 1)).every((at) => world.hasRoom({ location: FARM, ...at })));
  // With nowhere to stand, she stays where she woke.
  if (stand) holdVillager(world, ROBIN, { location: FARM, ...stand });
  else townOf(world).stops[ROBIN] = 'held';
}

export function passNight(world: SimWorld): void {
  const job = jobOf(world);
  if (!job || isFestival(world.daysPlayed)) return;
  if (job.nightsLeft > 1) {
    schedule(world, { ...job, nightsLeft: job.nightsLeft - 1 });
    goToWork(world);
    return;
  }
  stateOf(world).job = null;
  const old = upgradable(world, job.type, job);
  if (old) upgrade(world, old, job.type);
  else complete(world, newBuilding(world, job.type, job));
}

type Records = Record<string, FarmBuilding>;

/** For each job, the finished buildings as last seen, and those with the job shown among them. */
const published = new WeakMap<Job, readonly [Records, Records]>();

export function buildingRecords(world: SimWorld): Records {
  const { buildings } = recordsOf(world);
  const job = jobOf(world);
  if (!job) return buildings;
  const [seen, known] = published.get(job) ?? [];
  if (known && seen === buildings) return known;
  const { type, x, y, due } = job;
  const { name } = upgradable(world, type, job) ?? newBuilding(world, type, job);
  const record = buildings[name] ?? { type, x, y, capacity: 0 };
  const records = { ...buildings, [name]: { ...record, work: { becomes: type, due } } };
  published.set(job, [buildings, records]);
  return records;
}
