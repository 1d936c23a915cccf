// What is inside a machine, and the clock that it works by. An empty machine is an ordinary placed thing.
import { TICKS_PER_TEN_MINUTES } from '../../../../../harness/contract/protocol/actions.js';
import type { Machine } from '../../../../../harness/contract/protocol/machines.js';
import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { timeAfter } from '../../core/calendar.js';
import type { SimThing, ThingKinds } from '../../core/cell.js';
import { defineState } from '../../core/mechanic.js';
import { rules } from '../../core/rules.js';
import type { SaveStart } from '../../core/start.js';
import { type Place, type SimWorld, samePlace } from '../../core/world.js';
import { machineRules, processesOf } from './tables.js';

declare module '../../core/cell.js' {
  interface ThingKinds {
    /**
     * A machine with its output inside. It is ready once `due` is absent. In a world `due` is a reading of
     * `machineMinute`, and in a `SaveStart` it is the minutes left.
     */
    loaded: { readonly kind: 'loaded'; readonly name: string; readonly output: Item; readonly due?: number };
  }
}

export type Loaded = ThingKinds['loaded'];

const STEP_MINUTES = 10;

/** Where machines were set working, and the machine minute at which they were last looked at. */
const stateOf = defineState<{ working: Place[]; minute: number }>('machines', () => ({
  working: [],
  minute: 0,
}));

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

export function machineRecord({ output: { name, count }, due }: Loaded): Machine {
  const output = { name, count };
  return due === undefined ? { status: 'ready', output } : { status: 'working', output, due: dueRecord(due) };
}

export function isEmptyMachine(thing: SimThing | undefined): thing is ThingKinds['placed'] {
  return thing?.kind === 'placed' && processesOf(thing.name).length > 0;
}

/** Puts an output in the machine on the tile, to be ready at the first step of the clock after `minutes`. */
export function fill(world: SimWorld, place: Place, name: string, output: Item, minutes: number): void {
  const due = machineMinute(world) + Math.ceil(minutes / STEP_MINUTES) * STEP_MINUTES;
  const thing: Loaded = { kind: 'loaded', name, output, ...(minutes > 0 && { due }) };
  world.setCell(place, { ...world.cell(place), thing });
  const state = stateOf(world);
  const { location, x, y } = place;
  state.working = state.working.filter((other) => !samePlace(other, place));
  if (minutes > 0) state.working.push({ location, x, y });
}

export function startBatches(world: SimWorld, { tiles }: SaveStart): void {
  stateOf(world).minute = machineMinute(world);
  for (const location of world.maps.keys()) {
    for (const { x, y, thing } of tiles[location] ?? []) {
      if (thing?.kind === 'loaded') fill(world, { location, x, y }, thing.name, thing.output, thing.due ?? 0);
    }
  }
}

/** Gives each batch the `due` that `change` returns, where undefined makes it ready. It runs only if the clock has moved. */
function follow(
  world: SimWorld,
  change: (due: number, now: number, last: number) => number | undefined,
): void {
  const state = stateOf(world);
  const [last, now] = [state.minute, machineMinute(world)];
  if (now === last) return;
  state.minute = now;
  state.working = state.working.filter((place) => {
    const cell = world.cell(place);
    // The machine may have been picked up, or edited away.
    if (cell.thing?.kind !== 'loaded' || cell.thing.due === undefined) return false;
    const { due: was, ...ready } = cell.thing;
    const due = change(was, now, last);
    if (due !== was) world.setCell(place, { ...cell, thing: due === undefined ? ready : { ...ready, due } });
    return due !== undefined;
  });
}

export function finishBatches(world: SimWorld): void {
  follow(world, (due, now) => (due > now ? due : undefined));
}

/** As in the game, an edit of the date or the time leaves each machine the minutes that it had left. */
export function carryBatches(world: SimWorld): void {
  follow(world, (due, now, last) => due + now - last);
}
