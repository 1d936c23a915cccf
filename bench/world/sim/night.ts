import { parseTileKey } from '../../../harness/contract/protocol/geometry.js';
import { timeAfter, weatherOn } from './calendar.js';
import type { Cell } from './cell.js';
import { wakeCompanions } from './companions.js';
import { runSprinklers, sendCrows } from './fields.js';
import { renewForage } from './forage.js';
import { turnFriendships } from './friendship.js';
import { bedOf, FARM, HOUSE } from './maps.js';
import { closeFloors } from './mines.js';
import { rules } from './rules.js';
import { learnRecipes } from './skills.js';
import type { StartCrop } from './start.js';
import type { Actor, Place, SimWorld } from './world.js';

/** The share of full stamina that going to bed at this time costs. */
function latenessLoss(time: number): number {
  const { perStep, atOne, atTwo } = rules().sleepLoss;
  if (time >= 2600) return atTwo;
  if (time < 2400) return 0;
  return (time >= 2500 ? atOne : 0) + (perStep * (time % 100)) / 10;
}

function rest(actor: Actor, bedtime: number): void {
  const weariness = latenessLoss(bedtime) + (actor.exhausted ? rules().sleepLoss.exhausted : 0);
  const loss = actor.levelledUp ? 0 : weariness;
  const rested = Math.round(actor.maxStamina * (1 - loss) * 100) / 100;
  actor.stamina = Math.max(1, rested, actor.exhausted ? 0 : actor.stamina);
  actor.exhausted = false;
  actor.levelledUp = false;
  actor.health = actor.maxHealth;
}

function eachSoil(world: SimWorld, visit: (place: Place, cell: Cell) => void): void {
  for (const [location, cells] of world.cells) {
    for (const [key, cell] of cells) if (cell.soil) visit({ ...parseTileKey(key), location }, cell);
  }
}

export function letItRain(world: SimWorld): void {
  eachSoil(world, (place, cell) => {
    if (world.rainsOn(place.location)) world.setCell(place, { ...cell, soil: 'wet' });
  });
}

function grown(world: SimWorld, crop: StartCrop, watered: boolean): StartCrop {
  const rule = rules().cropBySeed.get(crop.seed);
  if (!rule || crop.dead) return crop;
  if (!rule.seasons.includes(world.date.season)) return { ...crop, dead: true };
  return watered && crop.daysLeft > 0 ? { ...crop, daysLeft: crop.daysLeft - 1 } : crop;
}

function payShipment(world: SimWorld): void {
  for (const { price = 0, count } of world.bin) world.farmer.money += price * count;
  if (world.bin.length > 0) world.bin = [];
}

function dawn(world: SimWorld): void {
  payShipment(world);
  // A level counts at once, but its recipes come overnight.
  if (world.farmer.levelledUp) learnRecipes(world);
  rest(world.farmer, timeAfter(world.clock));
  Object.assign(world.farmer, bedOf(world.maps), { facing: 2 });
  wakeCompanions(world);
  closeFloors(world);
  world.casts.clear();
  world.daysPlayed += 1;
  world.clock = 0;
  world.weather = world.forecast.shift() ?? weatherOn(world.seed, world.daysPlayed);
  eachSoil(world, (place, cell) => {
    const { crop, thing, soil } = cell;
    const reverts = place.location !== FARM || world.draw('soil', place) < rules().soilRevertChance;
    if (!crop && !thing && reverts) world.wipe(place);
    else world.setCell(place, { ...cell, soil: 'dry', crop: crop && grown(world, crop, soil === 'wet') });
  });
  sendCrows(world);
  runSprinklers(world);
  letItRain(world);
  renewForage(world);
  turnFriendships(world);
  world.stops.clear();
}

export function startNight(world: SimWorld): void {
  world.farmer.menu = null;
  const ends = world.now + rules().actionTicks.night;
  world.farmer.motion = { kind: 'night', ends, finish: () => dawn(world) };
  // Whatever a companion was in the middle of is dropped.
  for (const actor of world.companions) actor.motion = { kind: 'night', ends, finish: () => {} };
}

export function mustCollapse({ farmer, clock, isNight }: SimWorld): boolean {
  const { time, stamina } = rules().collapse;
  return !isNight && (timeAfter(clock) >= time || farmer.stamina <= stamina);
}

export function collapse(world: SimWorld): void {
  const { farmer } = world;
  const { feeShare, feeCap } = rules().collapse;
  farmer.passedOut = true;
  if (farmer.location !== HOUSE) farmer.money -= Math.min(feeCap, Math.floor(farmer.money * feeShare));
  startNight(world);
}
