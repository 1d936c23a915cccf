import type { Order } from '../../../../../harness/contract/protocol/shops.js';
import { defineState } from '../../core/mechanic.js';
import type { SimWorld } from '../../core/world.js';

interface State {
  /** By name. It is replaced whole, never changed. */
  orders: Readonly<Record<string, Order>>;
  /** In the whole game, a save's included. */
  geodesOpened: number;
  /** The farmer has held the ore that makes Clint come by. */
  foundOre: boolean;
}

export const tradeOf: (world: SimWorld) => State = defineState<State>('shops', () => ({
  orders: {},
  geodesOpened: 0,
  foundOre: false,
}));

export function placeOrder(world: SimWorld, name: string, days: number): true {
  const state = tradeOf(world);
  state.orders = { ...state.orders, [name]: days > 0 ? { due: world.daysPlayed + days } : {} };
  return true;
}

export function isReady(world: SimWorld, name: string): boolean {
  const order = tradeOf(world).orders[name];
  return order !== undefined && order.due === undefined;
}

export function finishOrders(world: SimWorld): void {
  for (const [name, { due }] of Object.entries(tradeOf(world).orders)) {
    if (due !== undefined && due <= world.daysPlayed) placeOrder(world, name, 0);
  }
}
