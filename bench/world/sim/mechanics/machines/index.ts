import { fits, itemNamed, type Stack, spend, stow } from '../../core/bag.js';
import { showThing } from '../../core/cell.js';
import { placeName, refuse, stackOf } from '../../core/edits.js';
import type { Mechanic } from '../../core/mechanic.js';
import { blocked, DONE, type Outcome } from '../../core/script.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { without } from '../crafting/index.js';
import { pickUpPlaced, placed } from '../placing/placed.js';
import { placingRules } from '../placing/tables.js';
import {
  carryBatches,
  fill,
  finishBatches,
  isEmptyMachine,
  type Loaded,
  machineRecord,
  startBatches,
} from './batches.js';
import { save } from './save.js';
import { setup } from './setup.js';
import { machineRules, processesOf } from './tables.js';

function load(world: SimWorld, actor: Actor, place: Place, stack: Stack): Outcome | undefined {
  const { thing } = world.cell(place);
  if (!isEmptyMachine(thing)) return undefined;
  const process = processesOf(thing.name).find(({ input }) => input === stack.name);
  if (!process) return { ...blocked('no_item'), detail: 'the machine does not take it' };
  const { input, count, fuel, minutes, output } = process;
  if (stack.count < count || !without(actor.bag, fuel)) {
    const needs = Object.entries({ [input]: count, ...fuel }).map(([name, needed]) => `${needed} ${name}`);
    return { ...blocked('no_item'), detail: `a batch takes ${needs.join(' and ')}` };
  }
  spend(actor.bag, stack, count);
  actor.bag = without(actor.bag, fuel) ?? actor.bag;
  fill(world, place, thing.name, itemNamed(output, 1), minutes);
  world.count(`loaded.${thing.name}`);
  return DONE;
}

function takeOutput(world: SimWorld, actor: Actor, { output }: Loaded): void {
  world.count(`collected.${output.name}`, stow(actor.bag, output));
}

/** Machines that turn an input and its fuel into an output while the clock runs. */
export const mechanic: Mechanic = {
  yields: () =>
    machineRules().processes.map(({ machine, input, fuel, output }) => ({
      item: output,
      from: [machine, input, ...Object.keys(fuel)],
    })),
  start: startBatches,
  look({ thing }, look) {
    if (thing?.kind === 'loaded')
      showThing(look, { kind: 'other', name: thing.name, machine: machineRecord(thing) });
    else if (isEmptyMachine(thing))
      showThing(look, { kind: 'other', name: thing.name, machine: { status: 'empty' } });
  },
  receive: load,
  gather(world, actor, place) {
    const cell = world.cell(place);
    const { thing } = cell;
    if (thing?.kind !== 'loaded' || thing.due !== undefined || !fits(actor.bag, thing.output))
      return undefined;
    return () => {
      takeOutput(world, actor, thing);
      world.setCell(place, { ...cell, thing: placed(thing.name) });
    };
  },
  /** A machine that is picked up drops an output that is ready, and loses one that is not. */
  use(world, actor, { kind }, place) {
    const { thing } = world.cell(place);
    if (thing?.kind !== 'loaded' || !placingRules().pickedUpWith.includes(kind)) return undefined;
    pickUpPlaced(world, actor, placed(thing.name), place);
    if (!world.cell(place).thing && thing.due === undefined) takeOutput(world, actor, thing);
    return 'used';
  },
  tick: finishBatches,
  edits: {
    machine(world, edit) {
      const { thing } = world.cell(edit);
      if (thing?.kind !== 'loaded' && !isEmptyMachine(thing))
        refuse(`There is no machine on ${placeName(edit)}.`);
      fill(world, edit, thing.name, stackOf(edit), edit.minutes);
    },
  },
  edited: carryBatches,
  setup,
  save,
};
