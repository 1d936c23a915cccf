import { fits, plainName, type Stack, spend, stow } from '../../core/bag.js';
import { showThing } from '../../core/cell.js';
import { placeName, refuse, stackOf } from '../../core/edits.js';
import { catalogue } from '../../core/items.js';
import type { Mechanic } from '../../core/mechanic.js';
import { blocked, DONE, type Outcome } from '../../core/script.js';
import { gainExperience } from '../../core/skills.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { without } from '../crafting/ingredients.js';
import { pickUpPlaced, placed } from '../placing/placed.js';
import { placingRules } from '../placing/tables.js';
import {
  carryBatches,
  fill,
  finishBatches,
  hastenInRain,
  isEmptyMachine,
  type Loaded,
  machineRecord,
  minutesOf,
  startBatches,
} from './batches.js';
import { facts } from './facts.js';
import { chargeRods, putDown, setDown, startByItself, startPots, tap, turnSeason } from './outdoors.js';
import { honeyAt, outputOf, yields } from './outputs.js';
import { save } from './save.js';
import { setup } from './setup.js';
import { BEE_HOUSE, CRAB_POT, CRYSTALARIUM, MUSHROOM_LOG, machineRules, machines } from './tables.js';

/** Returns why it cannot. */
function startBatch(
  world: SimWorld,
  actor: Actor,
  place: Place,
  name: string,
  stack: Stack,
): string | undefined {
  if (name === CRAB_POT && catalogue().itemById.get(stack.id)?.category === 'bait') {
    fill(world, place, { name, output: { ...stack, count: 1 }, baited: true }, minutesOf(world, 1));
    spend(actor.bag, stack);
    return undefined;
  }
  const process = machines().get(name)?.get(plainName(stack));
  if (!process) return 'the machine does not take it';
  const { count, fuel, byMorning } = process;
  const minutes = byMorning ? minutesOf(world, 1) : process.minutes;
  if (stack.count < count || !without(actor.bag, fuel)) {
    const needs = Object.entries({ [stack.name]: count, ...fuel }).map(
      ([item, needed]) => `${needed} ${item}`,
    );
    return `a batch takes ${needs.join(' and ')}`;
  }
  fill(world, place, { name, output: outputOf(world, place, process, stack) }, minutes);
  spend(actor.bag, stack, count);
  actor.bag = without(actor.bag, fuel) ?? actor.bag;
  return undefined;
}

function load(world: SimWorld, actor: Actor, place: Place, stack: Stack): Outcome | undefined {
  const { thing } = world.cell(place);
  if (!isEmptyMachine(thing)) return undefined;
  const detail = startBatch(world, actor, place, thing.name, stack);
  if (detail) return { ...blocked('no_item'), detail };
  world.count(`loaded.${thing.name}`);
  return DONE;
}

function takeOutput(world: SimWorld, actor: Actor, output: Stack): void {
  world.count(`collected.${output.name}`, stow(actor.bag, output));
}

function collect(
  world: SimWorld,
  actor: Actor,
  place: Place,
  { name, tree, output }: Loaded,
): (() => void) | undefined {
  // The flowers that count are those in bloom when the honey is taken.
  const taken = name === BEE_HOUSE ? honeyAt(world, place) : output;
  if (!fits(actor.bag, taken)) return undefined;
  return () => {
    takeOutput(world, actor, taken);
    world.setCell(place, { ...world.cell(place), thing: placed(name) });
    if (name === CRAB_POT) gainExperience(actor, 'fishing', machineRules().crabPot.experience);
    if (name === MUSHROOM_LOG) gainExperience(actor, 'foraging', machineRules().mushroomLog.experience);
    const copy = name === CRYSTALARIUM && machines().get(name)?.get(output.name);
    if (tree) tap(world, place, tree);
    else if (copy) fill(world, place, { name, output }, copy.minutes);
    else startByItself(world, place);
  };
}

/** A machine that is picked up drops an output that is ready, and loses one that is not. */
function pickUp(world: SimWorld, actor: Actor, place: Place, { name, tree, output, due }: Loaded): void {
  pickUpPlaced(world, actor, placed(name), place);
  if (world.cell(place).thing) return;
  if (due === undefined) takeOutput(world, actor, output);
  if (tree) world.setCell(place, { thing: tree });
}

/** Machines that make something while the clock runs. */
export const mechanic: Mechanic = {
  facts,
  yields,
  start: startBatches,
  look({ thing }, look) {
    if (thing?.kind === 'loaded')
      showThing(look, { kind: 'other', name: thing.name, machine: machineRecord(thing) });
    else if (isEmptyMachine(thing))
      showThing(look, { kind: 'other', name: thing.name, machine: { status: 'empty' } });
  },
  receive: load,
  gather(world, actor, place) {
    const { thing } = world.cell(place);
    return thing?.kind === 'loaded' && thing.due === undefined
      ? collect(world, actor, place, thing)
      : undefined;
  },
  use(world, actor, item, place) {
    const { thing } = world.cell(place);
    if (thing?.kind !== 'loaded' || !placingRules().pickedUpWith.includes(item.kind))
      return setDown(world, actor, item, place);
    pickUp(world, actor, place, thing);
    return 'used';
  },
  tick: finishBatches,
  endDay(world) {
    startPots(world);
    chargeRods(world);
  },
  startDay(world) {
    if (world.date.day === 1) turnSeason(world);
    hastenInRain(world, MUSHROOM_LOG);
  },
  edits: {
    object: putDown,
    machine(world, edit) {
      const { thing } = world.cell(edit);
      if (thing?.kind !== 'loaded' && !isEmptyMachine(thing))
        refuse(`There is no machine on ${placeName(edit)}.`);
      const tree = thing.kind === 'loaded' ? thing.tree : undefined;
      fill(world, edit, { name: thing.name, output: stackOf(edit), ...(tree && { tree }) }, edit.minutes);
    },
  },
  edited: carryBatches,
  setup,
  save,
};
