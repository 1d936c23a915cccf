// What shops sell besides goods. Each is a list of deals, which a shop takes on by naming it in its `services`.

import { UPGRADES } from '../../../../../harness/contract/protocol/shops.js';
import { tierOf } from '../../core/bag.js';
import { catalogue, type ItemRule } from '../../core/items.js';
import type { SimWorld } from '../../core/world.js';
import type { Deal } from './deal.js';
import { geodeDeals } from './geodes.js';
import { handOver } from './goods.js';
import { isReady, placeOrder, tradeOf } from './state.js';
import { type Shop, services } from './tables.js';

export function widenBag({ farmer }: SimWorld, slots: number): true {
  while (farmer.bag.length < slots) farmer.bag.push(null);
  return true;
}

function backpacks(world: SimWorld): Deal[] {
  const next = services().backpacks.find(({ slots }) => slots > world.farmer.bag.length);
  if (!next) return [];
  const { name, price, slots } = next;
  return [{ name, price, kind: 'backpack', single: true, deliver: () => widenBag(world, slots) }];
}

/** The tools that Clint makes. */
export function upgradedTools(): ItemRule[] {
  return UPGRADES.flatMap((name) => catalogue().itemByName.get(name) ?? []);
}

export function toolAtClints(world: SimWorld): string | undefined {
  return UPGRADES.find((name) => name in tradeOf(world).orders);
}

function pickUp(world: SimWorld, tool: string): boolean {
  if (!handOver(world, tool)) return false;
  const { [tool]: _, ...others } = tradeOf(world).orders;
  tradeOf(world).orders = others;
  return true;
}

/** Clint works on one tool at a time, and takes no other until it has been picked up. */
function upgrades(world: SimWorld): Deal[] {
  const left = toolAtClints(world);
  if (left) {
    return isReady(world, left)
      ? [{ name: left, price: 0, single: true, deliver: () => pickUp(world, left) }]
      : [];
  }
  const { days, bars, tiers } = services().upgrades;
  return upgradedTools().flatMap(({ name, kind, tier }): Deal | [] => {
    const old = world.farmer.bag.find((stack) => stack?.kind === kind && tierOf(stack) === tier - 1);
    const cost = tiers[tier - 1];
    if (!old || !cost) return [];
    const needs = [
      { name: old.name, count: 1 },
      { name: cost.bar, count: bars },
    ];
    const deliver = (): true => placeOrder(world, name, days);
    return { name, price: cost.price, kind: 'order', needs, single: true, deliver };
  });
}

/** The membership comes first. It and each project take a night, during which no other is sold. */
function joja(world: SimWorld): Deal[] {
  const { membership, projects } = services();
  const { orders } = tradeOf(world);
  if ([membership, ...projects].some(({ name }) => name in orders && !isReady(world, name))) return [];
  return (membership.name in orders ? projects : [membership])
    .filter(({ name }) => !(name in orders))
    .map(({ name, price }) => ({
      name,
      price,
      kind: 'order',
      single: true,
      deliver: () => placeOrder(world, name, 1),
    }));
}

export const SERVICES: Readonly<Record<Shop['services'][number], (world: SimWorld) => Deal[]>> = {
  backpacks,
  upgrades,
  geodes: geodeDeals,
  joja,
};
