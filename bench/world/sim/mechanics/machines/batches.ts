// What is inside a machine, and the clock that it works by. An empty machine is an ordinary placed thing.
import { TICKS_PER_TEN_MINUTES } from '../../../../../harness/contract/protocol/actions.js';
import type { Machine } from '../../../../../harness/contract/protocol/machines.js';
import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { timeAfter } from '../../core/calendar.js';
import type { SimThing, ThingKinds } from '../../core/cell.js';
import { defineState } from '../../core/mechanic.js';
import { rules } from '../../core/rules.js';
import type { SaveStart } from '../../core/start.js';
import type { Place, SimWorld } from '../../core/world.js';
import { catchOf } from './outputs.js';
import { machineRules, machines } from './tables.js';

declare module '../../core/cell.js' {
  interface ThingKinds {
    /**
     * A machine with its output inside. It is ready once `due` is absent. In a world `due` is a reading of
     * `machineMinute`, and in a `SaveStart` it is the minutes left.
     */
    loaded: {
      readonly kind: 'loaded';
      readonly name: string;
      readonly output: Item;
      readonly due?: number;
      /** What a tapper hangs on. */
      readonly tree?: ThingKinds['tree'];
      /** A crab pot's `output` is its bait, until the catch takes its place. */
      readonly baited?: true;
    };
  }
}

export type Loaded = ThingKinds['loaded'];

const STEP_MINUTES = 10;

const NEVER = Number.MAX_SAFE_INTEGER;

/** Where machines were set working, the machine minute as last seen, and the first at which one may be due. */
const stateOf = defineState<{ working: Record<string, Place>; minute: number; next: number }>(
  'machines',
  () => ({
    working: {},
    minute: 0,
    next: NEVER,
  }),
);

/** Minutes since the first dawn, as machines count them. */
function machineMinute({ daysPlayed, clock }: SimWorld): number {
  const today = Math.floor(clock / TICKS_PER_TEN_MINUTES) * STEP_MINUTES;
  return (daysPlayed - 1) * machineRules().minutesPerDay + today;
}

function dueRecord(minute: number): NonNullable<Machine['due']> {
  const { minutesPerDay } = machineRules();
  const daysPlayed = Math.floor(minute / minutesPerDay) + 1;
  const time = timeAfter(((minute % minutesPerDay) / STEP_MINUTES) * TICKS_PER_TEN_MINUTES);
  return time < rules().collapse.time
    ? { daysPlayed, time }
    : { daysPlayed: daysPlayed + 1, time: timeAfter(0) };
}

export function machineRecord({ output: { name, count }, due, baited }: Loaded): Machine {
  const output = { name, count };
  if (due === undefined) return { status: 'ready', output };
  return { status: 'working', ...(!baited && { output }), due: dueRecord(due) };
}

export function isEmptyMachine(thing: SimThing | undefined): thing is ThingKinds['placed'] {
  return thing?.kind === 'placed' && machines().has(thing.name);
}

/** The minutes from now to a morning. */
export function minutesOf(world: SimWorld, nights: number): number {
  const { minutesPerDay } = machineRules();
  return nights * minutesPerDay - (machineMinute(world) % minutesPerDay);
}

/** Puts a batch in the machine on the tile, to be ready at the first step of the clock after `minutes`. */
export function fill(
  world: SimWorld,
  place: Place,
  batch: Omit<Loaded, 'kind' | 'due'>,
  minutes: number,
): void {
  const due = machineMinute(world) + Math.ceil(minutes / STEP_MINUTES) * STEP_MINUTES;
  const thing: Loaded = { ...batch, kind: 'loaded', ...(minutes > 0 && { due }) };
  world.setCell(place, { ...world.cell(place), thing });
  watchBatch(world, place);
}

/** Whoever sets down a working machine calls this, or it would never finish. */
export function watchBatch(world: SimWorld, place: Place): void {
  const { thing } = world.cell(place);
  const due = thing?.kind === 'loaded' ? thing.due : undefined;
  if (due === undefined) return;
  const state = stateOf(world);
  const { location, x, y } = place;
  state.working[`${location} ${x},${y}`] = { location, x, y };
  state.next = Math.min(state.next, due);
}

export function startBatches(world: SimWorld, { tiles }: SaveStart): void {
  stateOf(world).minute = machineMinute(world);
  for (const location of world.maps.keys()) {
    for (const { x, y, thing } of tiles[location] ?? []) {
      if (thing?.kind !== 'loaded') continue;
      const { due = 0, ...batch } = thing;
      fill(world, { location, x, y }, batch, due);
    }
  }
}

/** Puts every batch off by `delay` minutes, and makes ready those that are due. */
function review(world: SimWorld, delay: number): void {
  const state = stateOf(world);
  state.next = NEVER;
  for (const [key, place] of Object.entries(state.working)) {
    const cell = world.cell(place);
    const { thing } = cell;
    // The machine may have been picked up, or edited away.
    if (thing?.kind !== 'loaded' || thing.due === undefined) delete state.working[key];
    else if (thing.due + delay > state.minute) {
      state.next = Math.min(state.next, thing.due + delay);
      if (delay !== 0) world.setCell(place, { ...cell, thing: { ...thing, due: thing.due + delay } });
    } else {
      const { due: _, baited, ...ready } = thing;
      world.setCell(place, { ...cell, thing: baited ? { ...ready, output: catchOf(world, place) } : ready });
      delete state.working[key];
    }
  }
}

/** It looks at the machines only when one is due, so that a step costs the same however many are working. */
export function finishBatches(world: SimWorld): void {
  const state = stateOf(world);
  state.minute = machineMinute(world);
  if (state.minute >= state.next) review(world, 0);
}

/** Brings the batches of this kind of machine a day nearer, where it is raining. */
export function hastenInRain(world: SimWorld, name: string): void {
  for (const place of Object.values(stateOf(world).working)) {
    const { thing } = world.cell(place);
    if (thing?.kind !== 'loaded' || thing.name !== name || !world.rainsOn(place.location)) continue;
    const { due = 0, ...batch } = thing;
    fill(world, place, batch, due - machineMinute(world) - machineRules().minutesPerDay);
  }
}

/** As in the game, an edit of the date or the time leaves each machine the minutes that it had left. */
export function carryBatches(world: SimWorld): void {
  const state = stateOf(world);
  const delay = machineMinute(world) - state.minute;
  state.minute += delay;
  if (delay !== 0) review(world, delay);
}
