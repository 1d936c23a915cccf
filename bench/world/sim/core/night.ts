import { timeAfter } from './calendar.js';
import { bedOf, HOUSE } from './maps.js';
import { rules } from './rules.js';
import type { Actor, SimWorld } from './world.js';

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

function dawn(world: SimWorld): void {
  for (const endDay of world.rulebook.all('endDay')) endDay(world);
  rest(world.farmer, timeAfter(world.clock));
  Object.assign(world.farmer, bedOf(world.maps), { facing: 2 });
  world.weather = world.tomorrow;
  world.forecast.shift();
  world.daysPlayed += 1;
  world.clock = 0;
  for (const startDay of world.rulebook.all('startDay')) startDay(world);
}

export function startNight(world: SimWorld): void {
  world.farmer.menu = null;
  const ends = world.now + rules().actionTicks.night;
  world.farmer.motion = { kind: 'night', ends, finish: () => dawn(world) };
  // Whatever a companion was in the middle of is dropped.
  for (const actor of world.companions) actor.motion = { kind: 'night', ends };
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
