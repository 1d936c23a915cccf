// Spends the calls that are left over on forage.
import { type Calls, goTo, type Player, paceOf, work } from './play.js';

const MAPS = ['BusStop', 'Mountain', 'Backwoods', 'Beach', 'Town', 'Forest'];
/** Forage grows back in about this many days. */
const DAYS_BETWEEN = 3;
const LATEST = 2100;
const LEAST = { slots: 4, pace: 8 };

export class Gathering {
  /** By map, the days that were left at the last visit. */
  readonly #visits = new Map<string, number>();

  constructor(private readonly player: Player) {}

  *round(): Calls {
    const { player } = this;
    for (const map of MAPS) {
      const { daysLeft, time, freeSlots } = player.view;
      if (time > LATEST || freeSlots < LEAST.slots || paceOf(player) < LEAST.pace) return;
      if ((this.#visits.get(map) ?? Number.POSITIVE_INFINITY) < daysLeft + DAYS_BETWEEN) continue;
      this.#visits.set(map, daysLeft);
      if (yield* goTo(player, map)) yield* work(player, 'harvest', player.view.tiles(/^pickup /));
    }
  }
}
