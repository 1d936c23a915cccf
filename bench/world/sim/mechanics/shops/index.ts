import { ORDERS, UPGRADES } from '../../../../../harness/contract/protocol/shops.js';
import { refuse } from '../../core/edits.js';
import type { EditOf, Mechanic } from '../../core/mechanic.js';
import type { SimWorld } from '../../core/world.js';
import { teach } from '../crafting/known.js';
import { buy, openCounter, sell } from './counter.js';
import { facts } from './facts.js';
import { contentsOf } from './geodes.js';
import { isLocked, pitchStalls } from './hours.js';
import { save } from './save.js';
import { toolAtClints, upgradedTools, widenBag } from './services.js';
import { setup } from './setup.js';
import { finishOrders, placeOrder, tradeOf } from './state.js';
import { services, shopOn, shops } from './tables.js';

function yields(): { item: string; from?: string[] }[] {
  const { geodes, upgrades } = services();
  const ever = Number.POSITIVE_INFINITY;
  return [
    ...shops().flatMap(({ stock }) => stock.flatMap(({ item }) => (item ? { item } : []))),
    ...upgradedTools().map(({ name, tier }) => ({ item: name, from: [upgrades.tiers[tier - 1]?.bar ?? ''] })),
    ...Object.entries(geodes).flatMap(([name, geode]) =>
      contentsOf(geode, ever, ever).map(({ item }) => ({ item, from: [name] })),
    ),
  ];
}

function order(world: SimWorld, { name, days }: EditOf<'order'>): void {
  if (!ORDERS.includes(name)) refuse(`${name} cannot be ordered.`);
  const left = toolAtClints(world);
  if (left && UPGRADES.includes(name)) refuse(`Clint already has the ${left}.`);
  placeOrder(world, name, days);
}

/** Buying and selling over a counter. Each shop is an entry of shops.yaml. */
export const mechanic: Mechanic = {
  facts,
  yields,
  start(world, { trade }) {
    for (const { name, days } of trade?.orders ?? []) placeOrder(world, name, days);
    tradeOf(world).geodesOpened = trade?.geodesOpened ?? 0;
    pitchStalls(world);
  },
  publishes: { orders: (world) => tradeOf(world).orders },
  bars: (world, _, exit) => isLocked(world, exit) || undefined,
  interact(world, actor, place) {
    const shop = world.spotAt(place) === 'counter' ? shopOn(place.location) : undefined;
    return shop && openCounter(world, actor, shop);
  },
  actions: { buy, sell },
  farmerOnly: ['buy', 'sell'],
  inMenu: ['buy', 'sell'],
  tick(world) {
    const { item } = services().firstOre;
    tradeOf(world).foundOre ||= world.farmer.bag.some((stack) => stack?.name === item);
  },
  startDay(world) {
    if (tradeOf(world).foundOre) teach(world, services().firstOre.recipe);
    finishOrders(world);
    pitchStalls(world);
  },
  edits: { backpack: (world, { slots }) => widenBag(world, slots), order },
  edited(world, { type }) {
    if (type !== 'date') return;
    finishOrders(world);
    pitchStalls(world);
  },
  setup,
  save,
};
