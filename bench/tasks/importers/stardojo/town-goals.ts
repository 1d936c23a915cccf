// The goals of the social tasks: shops, Robin's and Marnie's services, and villagers.
import { MEMBERSHIP } from '../../../../harness/contract/protocol/shops.js';
import { titleOf } from '../../../../harness/tools/farmer/building.js';
import { catalogue } from '../../../world/sim/core/items.js';
import { bidFor } from '../../../world/sim/mechanics/shops/goods.js';
import { shops } from '../../../world/sim/mechanics/shops/tables.js';
import { type Task, Unimportable } from './checkout.js';
import {
  all,
  broken,
  deed,
  field,
  type Goal,
  type Goals,
  item,
  lackOf,
  type Setting,
  unmodelled,
} from './goal.js';
import { shopOf } from './start.js';

/** By StarDojo's name for what each builds. */
const JOJA_OFFERS: Readonly<Record<string, string>> = {
  [MEMBERSHIP]: MEMBERSHIP,
  'Minecarts Repaired': 'Minecarts Project',
  'Glittering Boulder Removed': 'Panning Project',
  'Bridge Repair': 'Bridge Project',
  Greenhouse: 'Greenhouse Project',
  'Bus Repair': 'Bus Project',
};

const PACKS: Readonly<Record<string, number>> = { 'Large Pack': 24, 'Deluxe Pack': 36 };

function sell(task: Task): Goal {
  const name = item(task.object);
  if (task.tool === 'Shipping Bin') return deed('shipped', 'sell', { ...task, tool: undefined });
  // Only the task's name says who is to buy.
  const named = shopOf(/_to_([a-z]+)$/i.exec(task.name)?.[1] ?? '');
  const goods = catalogue().itemByName.get(name);
  if (goods?.id.startsWith('(F)')) broken(`${name} is furniture, which no shop of the game buys`);
  const buyer = (named ? [named] : shops()).find((shop) => goods && bidFor(shop, goods) !== undefined);
  if (!buyer)
    throw new Unimportable(
      `In the simulator, ${named ? `${named.keeper} does not buy` : 'no shop buys'} ${name}.`,
    );
  const { success, errand } = deed('sold', 'sell', { ...task, tool: buyer.post.location });
  return { success: all(success, named && `location is ${named.post.location}`), errand };
}

function purchase(task: Task, { save, start }: Setting): Goal {
  const name = item(task.object);
  const rows = shops().flatMap(({ stock }) => stock.filter((row) => row.item === name));
  if (rows.length === 0) throw new Unimportable(`No shop of the simulator sells ${name}.`);
  const saloon = task.tool === 'Joja Vending Machine' ? 'Saloon' : undefined;
  const { success, errand } = deed('bought', 'buy', { ...task, tool: saloon });
  const [{ level, kitchen, unlessHeld } = {}] = rows.length === 1 ? rows : [];
  const isBarred = level && save.farmer.levels[level[0]] < level[1];
  const isOneAtATime = unlessHeld && task.quantity > 1;
  const flaws = [
    isBarred && `from level ${level[1]} of ${level[0]}`,
    kitchen && !start.kitchen && 'once the house is upgraded',
    isOneAtATime && 'to a farmer who has none',
  ].flatMap((when) => (when ? `${name} is sold only ${when}.` : []));
  return {
    success,
    // The deed does not say where it was done, and JojaMart sells the same.
    ...(saloon && {
      fail: `${field('bought', name)} >= 1 and location is JojaMart`,
      terms: 'Keep out of JojaMart.',
    }),
    errand: isBarred || isOneAtATime ? undefined : errand,
    flaw: flaws[0],
  };
}

/** The flaw of a task about an animal that its save has no home for. */
function homeLacking(kind: string, setting: Setting): string | undefined {
  const { save } = setting;
  const needs = save.breeds.get(kind)?.requires;
  const isKept = [...save.animals.values()].some(({ type }) => type.endsWith(kind));
  return needs && !isKept ? lackOf([titleOf(save, needs)], setting) : undefined;
}

/** StarDojo sees a new building as soon as it is ordered, but an upgrade only once it is finished. */
function build(task: Task, { save }: Setting): Goal {
  const ordered = deed('ordered', 'build', task);
  if (!save.blueprints.get(task.object)?.upgrades) return ordered;
  const finished = field('buildings', task.object);
  return {
    success: all(ordered.success, `${finished} >= start.${finished} + ${task.quantity}`),
    terms: 'The work must be finished.',
    errand: { do: 'have', target: task.object },
  };
}

export const SOCIAL: Goals = {
  sell,
  purchase,
  upgrade_tool: (task) => deed('bought', 'upgrade', task),
  break: (task) => deed('cracked', 'crack', task),
  jojamart({ object }) {
    const offer = Object.hasOwn(JOJA_OFFERS, object) ? JOJA_OFFERS[object] : undefined;
    if (!offer) throw new Unimportable(`The simulator's Joja does not sell "${object}".`);
    return {
      success: `${field('paidFor', offer)} >= 1`,
      errand: { do: 'buy', target: offer, using: 'JojaMart' },
    };
  },
  backpack({ object }, { save, start }) {
    const slots = Object.hasOwn(PACKS, object) ? PACKS[object] : undefined;
    if (!slots) throw new Unimportable(`There is no backpack "${object}".`);
    const has = start.backpack ?? save.farmer.bag.length;
    return {
      success: `slots >= ${slots}`,
      errand: Object.entries(PACKS)
        .filter(([, size]) => size > has && size <= slots)
        .map(([target]) => ({ do: 'buy', target, using: 'SeedShop' })),
    };
  },
  purchase_animal: (task, setting) => ({
    ...deed('animalsBought', 'buyAnimals', task),
    flaw: homeLacking(task.object, setting),
  }),
  sell_animal: (task, setting) => ({
    ...deed('animalsSold', 'sellAnimals', task),
    flaw: homeLacking(task.object, setting),
  }),
  build,
  upgrade_farmhouse: (task, setting) => build({ ...task, object: 'Upgraded Farmhouse' }, setting),
  move: (task, setting) => ({ ...deed('moved', 'move', task), flaw: lackOf([task.object], setting) }),
  demolish(task, { save }) {
    const count = [...save.buildings.values()].filter(
      ({ type }) => titleOf(save, type) === task.object,
    ).length;
    const isShort = count - Number(task.object === 'Shipping Bin') < task.quantity;
    return {
      ...deed('demolished', 'demolish', task),
      flaw: isShort ? `Its save has ${count} ${task.object}, so Robin must build more first.` : undefined,
    };
  },
  talk: (task) => deed('talked', 'talk', task),
  gift: ({ object, quantity, tool }) => ({
    success: `${field('gifted', object, ...(tool ? [item(tool)] : []))} >= ${quantity}`,
    errand: tool ? { do: 'give', target: object, using: tool } : undefined,
  }),
  friendship: (task) => deed('friendship', 'befriend', { ...task, tool: undefined }),
  date: unmodelled('dating'),
  breakup: unmodelled('dating'),
  propose: unmodelled('marriage'),
};
