// The round of the animals and of the machines.
import { type Calls, call, goTo, lookUp, type Player, paceOf, work } from './play.js';

/** Petting is the first chore to go when calls are short. */
const PACE_TO_PET = 12;

export function* tendAnimals(player: Player): Calls {
  for (const [, home = '', needs = ''] of player.view.text.matchAll(/^(.+?): \d+ animals(.*)$/gm)) {
    if (!/to milk|to pick up|without food.*door closed/.test(needs) || !(yield* goTo(player, home))) continue;
    if (/not petted.*door closed/.test(needs) && paceOf(player) >= PACE_TO_PET)
      yield* call(player, 'tend', { work: 'pet' });
    if (needs.includes('to milk')) yield* call(player, 'tend', { work: 'milk' });
    yield* work(player, 'harvest', player.view.tiles(/^pickup /));
    if (!needs.includes('without food') || needs.includes('door open')) continue;
    // With no hay to be had, they are let out to the grass.
    if (!(yield* call(player, 'feed')).ok && (yield* goTo(player, 'Farm')))
      yield* call(player, 'animal_door', { building: home, open: true });
  }
}

interface Use {
  readonly machine: string;
  readonly days: number;
}

export class Machines {
  /** By item, the machines that `rules` says take it. */
  readonly #uses = new Map<string, Use[]>();

  constructor(private readonly player: Player) {}

  *#learnUses(items: readonly string[]): Calls {
    const fresh = items.filter((item) => !this.#uses.has(item)).slice(0, 10);
    if (fresh.length === 0) return;
    for (const item of fresh) this.#uses.set(item, []);
    const rows = (yield* lookUp(this.player, fresh)).matchAll(
      /^(.+?): 1 (.+?) -> .* in ([\d.]+) (days|minutes)/gm,
    );
    for (const [, machine = '', item = '', length, unit] of rows) {
      if (fresh.includes(item))
        this.#uses.get(item)?.push({ machine, days: unit === 'days' ? Math.ceil(Number(length)) : 1 });
    }
  }

  /** How many of an item to keep back for the machines' next batch. */
  wants(item: string): number {
    const { view } = this.player;
    const uses = (this.#uses.get(item) ?? []).filter(({ days }) => days > 1 && days + 2 < view.daysLeft);
    return Math.max(0, ...uses.map(({ machine }) => view.tiles(new RegExp(`^\\w+ ${machine}`)).length));
  }

  /** Empties those that are ready, and fills each kind with the dearest thing that it can finish in time. */
  *run(goods: () => string[]): Calls {
    const { player } = this;
    const listed =
      player.view.location === 'Farm' ? player.view.text : player.view.find(/^Machines on Farm: (.*)/m);
    const hasWork = /\bready /.test(listed) || (/\bempty [A-Z]/.test(listed) && goods().length > 0);
    if (!player.offers('load') || !hasWork || !(yield* goTo(player, 'Farm'))) return;
    yield* work(player, 'collect', player.view.tiles(/^ready /));
    if (player.view.tiles(/^empty [A-Z]/).length === 0) return;
    yield* this.#learnUses(goods());
    const { prices } = player.view;
    for (const item of goods().sort((a, b) => (prices.get(b) ?? 0) - (prices.get(a) ?? 0))) {
      const uses = (this.#uses.get(item) ?? []).filter(({ days }) => days < player.view.daysLeft);
      const empty = uses.flatMap(({ machine }) => player.view.tiles(new RegExp(`^empty ${machine}$`)));
      yield* work(player, 'load', empty.slice(0, player.view.countOf(item)), { item });
    }
  }
}
