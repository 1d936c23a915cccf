import { SKILLS } from '../../../../harness/contract/protocol/state.js';
import { type Bag, bestCan, capacityOf } from './bag.js';
import { daysPlayedOn } from './calendar.js';
import { landOf } from './land.js';
import { bedOf } from './maps.js';
import type { Rulebook } from './rulebook.js';
import { experienceOf } from './skills.js';
import type { SaveStart, StartFarmer } from './start.js';
import { type Actor, type Place, SimWorld } from './world.js';

export function actorOf(name: string, farmer: StartFarmer, place: Place): Actor {
  const { bag: items, water, levels, experience: saved, ...vitals } = farmer;
  const experience = { ...levels };
  for (const skill of SKILLS) experience[skill] = Math.max(saved?.[skill] ?? 0, experienceOf(levels[skill]));
  const bag: Bag = items.map((item) => item && { ...item });
  const can = bestCan(bag);
  if (can) can.water = Math.min(water, capacityOf(can));
  return {
    ...vitals,
    ...place,
    name,
    facing: 2,
    exhausted: false,
    passedOut: false,
    bag,
    levels: { ...levels },
    experience,
    levelledUp: false,
    menu: null,
    motion: null,
  };
}

/** A world of its own: play never changes `start`, so one save can start many episodes. */
export function loadWorld(rulebook: Rulebook, start: SaveStart, seed: number): SimWorld {
  const land = landOf(start);
  const world = new SimWorld(rulebook, seed, land, actorOf('Farmer', start.farmer, bedOf(land.maps)));
  world.daysPlayed = daysPlayedOn(start.date);
  world.weather = start.weather;
  world.forecast = [...(start.forecast ?? [])];
  for (const begin of rulebook.all('start')) begin(world, start);
  return world;
}
