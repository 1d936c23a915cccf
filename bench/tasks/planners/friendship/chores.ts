// Doing the chores that the budget has found to pay.

import { groupBy } from '../../../../harness/base/collections.js';
import { itemsOf } from '../../../../harness/tools/farmer/bag.js';
import { almanacOf } from '../routines/almanac.js';
import { lotsOf } from '../routines/bag.js';
import { ripeBeds, sowBeds, vacantBeds } from '../routines/beds.js';
import { workField } from '../routines/field.js';
import { wildOn } from '../routines/foraging.js';
import { goTo } from '../routines/moving.js';
import { call, type Play, type Player } from '../routines/planner.js';
import { counterOn, enterShop } from '../routines/shopping.js';
import type { Budget } from './budget.js';
import { makeRounds } from './rounds.js';
import { type Chore, type ChoreKind, goodOf } from './supplies.js';

/** Whether it set out for anything. */
export function* gather(player: Player, budget: Budget): Play<boolean> {
  const chores = budget.weigh(['harvest', 'forage']);
  if (chores.some(({ kind }) => kind === 'harvest')) yield* workField(player, 'harvest', ripeBeds(player));
  const wild = chores.filter(({ kind }) => kind === 'forage');
  for (const [location] of groupBy(wild, ({ name }) => name)) {
    const tiles = wildOn(player, location).map(({ x, y }) => ({ x, y }));
    if (tiles.length > 0 && (yield* goTo(player, location))) yield call('harvest', { tiles });
  }
  return chores.length > 0;
}

function* part(player: Player, budget: Budget, tool: 'ship' | 'sell', chores: readonly Chore[]): Play {
  const goods = itemsOf(player.state.farmer).flatMap((held) => {
    const chore = chores.find(({ item }) => item && goodOf(item) === goodOf(held));
    return chore ? { ...held, count: Math.min(held.count, Math.ceil(budget.countOf(chore) - 0.3)) } : [];
  });
  if (goods.length > 0) yield call(tool, { item: lotsOf(goods) });
}

function* buy(player: Player, budget: Budget, chores: readonly Chore[], most: number): Play {
  let room = most;
  for (const chore of chores) {
    const affordable = Math.floor(player.state.farmer.money / (chore.price ?? 1));
    const count = Math.min(room, affordable, Math.round(budget.countOf(chore)));
    if (count > 0) yield call('buy', { item: chore.name, count });
    room -= count;
  }
}

/** Whether it set out for anything. The Saloon opens at noon, so the morning's visits are made first. */
export function* trade(player: Player, budget: Budget): Play<boolean> {
  const chores = budget.weigh(['ship', 'sell', 'sow', 'buy']);
  const to = (kind: ChoreKind): Chore[] => chores.filter((chore) => chore.kind === kind);
  yield* part(player, budget, 'ship', to('ship'));
  const pierre = to('sell').length + to('sow').length > 0 && counterOn(player, 'SeedShop');
  if (pierre && (yield* enterShop(player, pierre))) {
    yield* part(player, budget, 'sell', to('sell'));
    yield* buy(player, budget, to('sow'), vacantBeds(player).length);
    const sown = almanacOf(player).crops.filter(({ seedName }) =>
      chores.some(({ name }) => name === seedName),
    );
    yield* sowBeds(
      player,
      sown.map(({ name }) => name),
    );
  }
  const saloon = to('buy').length > 0 && counterOn(player, 'Saloon');
  if (saloon) {
    yield* makeRounds(player, budget, saloon.opens);
    if (yield* enterShop(player, saloon)) yield* buy(player, budget, to('buy'), Number.POSITIVE_INFINITY);
  }
  return chores.length > 0;
}
