// The goals of the farming and crafting tasks.
import { COOKOUT_KIT } from '../../../../harness/contract/protocol/state.js';
import { cropTable } from '../../../world/sim/mechanics/farming/tables.js';
import { machines } from '../../../world/sim/mechanics/machines/tables.js';
import { GIVEN_BY } from '../../planners/errand/ranch.js';
import { type Task, Unimportable } from './checkout.js';
import { all, deed, field, type Goal, type Goals, holding, item, lackOf, type Setting } from './goal.js';
import { SKILL_GOALS } from './skill-goals.js';

const DEBRIS = ['Weeds', 'Stone', 'Twig'];

function harvestCounter(name: string): string {
  if (cropTable().crops.some((crop) => crop.name === name)) return 'harvested';
  if (name === 'Truffle') return 'foraged';
  return name in GIVEN_BY ? 'produce' : 'picked';
}

function harvest(task: Task, setting: Setting): Goal {
  const { object, quantity, difficulty } = task;
  const counter = harvestCounter(item(object));
  const { success, errand } = deed(counter, 'gather', task);
  const planted = setting.save.count(`crop.${object.toLowerCase()}`);
  const isShort = counter === 'harvested' && difficulty === 'easy' && planted < quantity;
  return {
    success: all(success, holding(task, setting)),
    errand,
    flaw: isShort ? `Its save has ${planted} ${object}, so the rest must be grown.` : undefined,
  };
}

function doors(task: Task, setting: Setting, counter: string, does: 'openDoors' | 'closeDoors'): Goal {
  const titles = task.object.split(/\s*,\s*/);
  const each = Math.ceil(task.quantity / titles.length);
  const isShut =
    does === 'closeDoors' && [...setting.save.buildings.values()].every((one) => !one.animalDoor?.open);
  return {
    success: all(...titles.map((title) => `${field(counter, title)} >= ${each}`)),
    terms: 'That means the small door for the animals.',
    errand: { do: does, target: titles.join(', ') },
    flaw:
      lackOf(titles, setting) ?? (isShut ? 'The door starts shut, so it must be opened first.' : undefined),
  };
}

export const FARMING: Goals = {
  ...SKILL_GOALS,
  clear(task, setting) {
    const things = task.object === 'Debris' ? DEBRIS : [task.object];
    const cleared = things.map((thing) => field('cleared', thing)).join(' + ');
    return {
      success: all(`${cleared} >= ${task.quantity}`, holding(task, setting)),
      errand: { do: 'clear', target: things.join(', '), count: task.quantity },
    };
  },
  till: (task, setting) => ({
    success: all(`tilledTiles >= start.tilledTiles + ${task.quantity}`, holding(task, setting)),
    errand: { do: 'till', count: task.quantity },
  }),
  fertilize: (task) => deed('fertilized', 'sow', { ...task, object: item(task.tool ?? ''), tool: undefined }),
  sow(task) {
    const seed = item(task.tool ?? '');
    const crop = cropTable().crops.find(({ seedName }) => seedName === seed)?.name;
    return {
      success: `${crop ? field('sown', crop) : field('planted', seed)} >= ${task.quantity}`,
      errand: { do: crop ? 'sow' : 'plant', target: seed, count: task.quantity },
    };
  },
  water(task, setting) {
    const watered = task.object === 'Crop' ? 'wateredCrops' : field('wateredCrops', task.object);
    return {
      success: all(`${watered} >= start.${watered} + ${task.quantity}`, holding(task, setting)),
      // Rain would do it otherwise.
      fail: 'daysPlayed > start.daysPlayed',
      terms: 'Do it today.',
      errand: { do: 'water', count: task.quantity },
    };
  },
  harvest,
  pet: (task) =>
    task.object === 'Animal'
      ? {
          success: `animals - unpettedAnimals >= ${task.quantity}`,
          terms: 'Pet that many different ones in one day. A pet counts.',
          errand: { do: 'pet', count: task.quantity },
        }
      : deed('petted', 'pet', task),
  open: (task, setting) => doors(task, setting, 'doorOpen', 'openDoors'),
  close: (task, setting) => doors(task, setting, 'doorsClosed', 'closeDoors'),
  fill({ object, quantity }, { save }) {
    if (object === 'Feeding Bench')
      return {
        success: `fullBenches >= start.fullBenches + ${quantity} and hayPlaced >= ${quantity}`,
        terms: 'A bench is all the troughs of one coop or barn.',
        errand: { do: 'fillBenches', count: quantity },
      };
    if (object !== 'Pet Bowl') throw new Unimportable(`Nothing in the simulator fills a ${object}.`);
    const bowls = [...save.animals.values()].filter(({ bowl }) => bowl).length;
    return {
      success: `bowlsFilled >= ${quantity}`,
      errand: { do: 'fillBowls', count: quantity },
      flaw:
        bowls < quantity
          ? `Its save has ${bowls} Pet Bowl, which must be filled on several days.`
          : undefined,
    };
  },
  incubate: (task) => deed('hatched', 'hatch', { ...task, tool: undefined }),
  friendship: ({ object, quantity }) => ({
    success: `${field('fondness', object)} >= ${quantity}`,
    errand: { do: 'care', target: object },
  }),
  mood: ({ quantity }) => ({ success: `delightedAnimals >= ${quantity}`, errand: { do: 'care' } }),
};

/** A good such as Smoked Fish takes its name from what went in, so the goal is the one that the task supplies. */
function outputOf(machine: string, name: string, { start }: Setting): string {
  const processes = [...(machines().get(machine)?.values() ?? [])];
  if (processes.length === 0 || processes.some(({ output }) => output === name)) return name;
  const supplied = processes.find(({ input }) => start.inventory?.[input]);
  if (!supplied) throw new Unimportable(`The simulator's ${machine} makes nothing called ${name}.`);
  return supplied.output;
}

export const CRAFTING: Goals = {
  craft(task, setting) {
    const { tool } = task;
    item(task.object);
    if (!tool) return deed('crafted', 'make', task);
    if (machines().has(tool))
      return deed('collected', 'produce', { ...task, object: outputOf(tool, task.object, setting) });
    const kits = field('placed', COOKOUT_KIT);
    if (tool !== 'Stove' && tool !== COOKOUT_KIT)
      throw new Unimportable(`The simulator's ${tool} makes nothing.`);
    const { success, errand } = deed('cooked', 'make', task);
    if (tool === COOKOUT_KIT) return { success: all(success, `${kits} >= 1`), errand };
    // A kit is gone by morning, so its absence at the end would prove nothing.
    return { success, fail: `${kits} >= 1`, terms: `Do not set up a ${COOKOUT_KIT}.`, errand };
  },
};
