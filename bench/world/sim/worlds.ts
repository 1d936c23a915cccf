// Worlds that play by the whole list of mechanics.
import type { FarmType } from '../../../harness/contract/protocol/edits.js';
import { daysPlayedOn, type GameDate } from './core/calendar.js';
import { loadWorld } from './core/load.js';
import { growFarm } from './core/new-farm.js';
import { Rulebook } from './core/rulebook.js';
import type { SaveStart } from './core/start.js';
import type { SimWorld } from './core/world.js';
import { MECHANICS } from './mechanics/index.js';

export const RULEBOOK: Rulebook = new Rulebook(MECHANICS);

/** Every scenario and model of a trial starts from one farm, and a run has few trials under way at once. */
const FARMS_KEPT = 16;
const farms = new Map<string, SaveStart>();

/** The first morning of a farm, overgrown according to the seed. */
export function newFarm(seed: number, type: FarmType = 'standard'): SaveStart {
  const key = `${type} ${seed}`;
  const farm = farms.get(key) ?? growFarm(RULEBOOK, seed, type);
  farms.set(key, farm);
  const [oldest] = farms.keys();
  if (farms.size > FARMS_KEPT && oldest !== undefined) farms.delete(oldest);
  return farm;
}

/** A new game as it stands on the day on which play begins. */
export function newWorld(seed: number, date?: GameDate, type?: FarmType): SimWorld {
  const farm = newFarm(seed, type);
  const world = loadWorld(RULEBOOK, farm, seed);
  for (const startOn of RULEBOOK.all('startOn')) startOn(world, farm, daysPlayedOn(date ?? world.date));
  return world;
}
