// What to sow, sell, buy and give over all the days that are left, within the purse, the beds and the calls.

import { groupBy, sum } from '../../../../harness/base/collections.js';
import type { Item } from '../../../../harness/contract/protocol/state.js';
import { friendshipRules } from '../../../world/sim/mechanics/villagers/tables.js';
import { almanacOf } from '../routines/almanac.js';
import { spareCalls } from '../routines/budget.js';
import type { Player } from '../routines/planner.js';
import { type Occasion, occasionsOf, pointsFor, type Terms } from './gifts.js';
import { type Deed, type Flow, Ledger } from './ledger.js';
import {
  CALL,
  type Chore,
  type ChoreKind,
  GOLD,
  openDays,
  pricesAt,
  shareOfCalls,
  suppliesOf,
} from './supplies.js';

export interface Gift extends Deed {
  readonly occasion: Occasion;
  /** Unless it is to be bought on a later day. */
  readonly item?: Item;
}

/** The chores that share the walk to a shop. */
const TRIPS: readonly (readonly ChoreKind[])[] = [['sell', 'sow'], ['buy']];
/** Less than this of a chore is not done. */
const SOME = 0.4;
/** Of what is not loved and not yet in the bag, only the cheapest few are weighed, to keep the program small. */
const MODEST_GIFTS = 2;

const roomOf = ({ villager, due, isBirthday }: Occasion): string => `${villager.name} ${due} ${isBirthday}`;

/** Whether it shares its week's room with another occasion. */
function isSplit(occasion: Occasion, all: readonly Occasion[]): boolean {
  const { week, isBirthday } = occasion;
  return !isBirthday && all.some((other) => other !== occasion && other.week === week && !other.isBirthday);
}

/** Friendship fades every night from the first gift on, which is what opening a stranger's occasions costs. */
function roomsOf(player: Player, occasions: readonly Occasion[]): { stock: Flow[]; deeds: Deed[] } {
  const { world, villagers } = player.state;
  const end = world.daysPlayed + player.daysLeft;
  const weeks = new Set(occasions.flatMap((occasion) => (isSplit(occasion, occasions) ? occasion.week : [])));
  const stock = [...weeks].map(({ name, room }): Flow => [name, 0, room]);
  const deeds: Deed[] = [];
  for (const [name, own] of groupBy(occasions, ({ villager }) => villager.name)) {
    const from = (day: number): Flow[] =>
      own.filter(({ due }) => due >= day).map((occasion) => [roomOf(occasion), 0, occasion.room]);
    const isStranger = !villagers.get(name)?.friendship;
    stock.push(...(isStranger ? [[name, 0, 1] as const] : from(0)));
    for (const { due } of isStranger ? own : [])
      deeds.push({
        points: -friendshipRules().friendship.decay * (end - due),
        flows: [[name, 0, -1], ...from(due)],
      });
  }
  return { stock, deeds };
}

export class Budget {
  readonly #player: Player;
  readonly #ledger: Ledger;
  readonly #chores: readonly Chore[];
  readonly #gifts: Gift[] = [];
  readonly #weighed = new Set<string>();

  /** `kinds` are the chores that may still be done today. */
  constructor(player: Player, { levy }: Terms, kinds: readonly ChoreKind[]) {
    const today = player.state.world.daysPlayed;
    const { stock, goods, chores, later } = suppliesOf(player, kinds);
    const occasions = occasionsOf(player);
    const rooms = roomsOf(player, occasions);
    const open = player.may('shopping') ? openDays(player, 'Saloon') : [];
    const menu = [...pricesAt(player, 'Saloon')].map(([name, price]) => ({
      meal: almanacOf(player).item(name),
      price,
    }));
    menu.sort((a, b) => a.price - b.price);
    const cheapest = [...goods].sort(([, a], [, b]) => (a.price ?? 0) - (b.price ?? 0));
    const held = new Set(stock.map(([good]) => good));
    const firstDays = new Map<string, number>();
    for (const [good, day, amount] of [...stock, ...[...chores, ...later].flatMap(({ flows }) => flows)])
      if (amount > 0) firstDays.set(good, Math.min(day, firstDays.get(good) ?? day));
    const { love } = friendshipRules().giftPoints;
    for (const occasion of occasions) {
      const { due, week } = occasion;
      const uses: Flow[] = [
        [roomOf(occasion), 0, -1],
        [CALL, due, -1],
      ];
      if (isSplit(occasion, occasions)) uses.push([week.name, 0, -1]);
      let modest = 0;
      for (const [good, item] of cheapest) {
        const points = pointsFor(player, item, occasion) - levy;
        if (points <= 0 || (firstDays.get(good) ?? due + 1) > due) continue;
        if (points + levy < love && !held.has(good) && ++modest > MODEST_GIFTS) continue;
        this.#gifts.push({ occasion, item, points, flows: [...uses, [good, due, -1]] });
      }
      const day = open.findLast((one) => one <= due);
      let best = 0;
      for (const { meal, price } of day ? menu : []) {
        const points = pointsFor(player, meal, occasion) - levy;
        if (points <= best) continue;
        best = points;
        const flows: Flow[] = [
          ...uses,
          [GOLD, day ?? due, -price],
          [CALL, due, -shareOfCalls(player, 'meal')],
        ];
        this.#gifts.push({ occasion, points, flows });
      }
    }
    // Some calls are kept for each day's waiting and picking.
    const kept = (player.daysLeft - 1) * player.choose('chores a day', [2.2, 0.9, 1.3, 1.7, 2.7]);
    const calls: Flow = [CALL, today, Math.max(1, spareCalls(player) - Math.floor(kept))];
    this.#player = player;
    this.#chores = chores;
    this.#ledger = new Ledger(
      [...stock, ...rooms.stock, calls],
      [...chores, ...later, ...rooms.deeds, ...this.#gifts],
    );
  }

  countOf(deed: Deed): number {
    return this.#ledger.countOf(deed);
  }

  get gifts(): Gift[] {
    return this.#gifts.filter((gift) => this.countOf(gift) > 0.05);
  }

  #batchesOf(kinds: readonly ChoreKind[]): { name: string; chores: Chore[]; count: number; calls: number }[] {
    const own = this.#chores.filter(({ kind }) => kinds.includes(kind));
    return [...groupBy(own, ({ kind, name }) => `${kind} ${name}`)]
      .map(([name, chores]) => {
        const count = sum(chores, (chore) => this.countOf(chore));
        return { name, chores, count, calls: chores[0]?.calls ?? 0 };
      })
      .filter(({ count }) => count > SOME)
      .sort((a, b) => a.count - b.count);
  }

  /** Drops each chore of these kinds that does not pay for its calls, the smallest first, and then each trip. */
  weigh(kinds: readonly ChoreKind[]): Chore[] {
    const player = this.#player;
    const price = Math.max(
      // Calls that are left at the end are worth nothing.
      player.choose('points for a call', [24, 10, 16, 32, 42]) * Math.min(1, player.daysLeft / 6),
      this.#ledger.worthOf(CALL, player.state.world.daysPlayed),
    );
    const trips = TRIPS.filter((trip) => trip.every((kind) => kinds.includes(kind)));
    for (;;) {
      const batch = this.#batchesOf(kinds).find(({ name }) => !this.#weighed.has(name));
      if (batch) {
        this.#weighed.add(batch.name);
        this.#ledger.dropUnless(batch.chores, batch.calls * price);
        continue;
      }
      const trip = trips.shift();
      if (!trip) break;
      const calls = sum(this.#batchesOf(trip), (one) => one.calls);
      const chores = this.#chores.filter(({ kind }) => trip.includes(kind));
      if (calls > 0) this.#ledger.dropUnless(chores, (calls + 1) * price);
    }
    return this.#batchesOf(kinds).flatMap(({ chores }) => chores.filter((one) => this.countOf(one) > SOME));
  }
}
