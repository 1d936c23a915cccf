// Each day it visits whoever is in reach, with a gift if it knows of one that they want, and else for a chat.
import { type Calls, call, type GreedyPlay, lookUp, type Player, paceOf, waitUntil } from './play.js';
import { numberIn, type View } from './view.js';

/** Most villagers are up and about by then. */
const VISITING_TIME = 1130;
const LAST_VISIT = 2100;
const GIFTS_A_WEEK = 2;
const POINTS = { chat: 20, love: 80, hate: -40 };

interface Neighbour {
  readonly name: string;
  readonly isHere: boolean;
  readonly chats: boolean;
  readonly takesGift: boolean;
}

/** Those whom no door or wall keeps from the farmer. Their place is listed with nothing in brackets. */
function neighboursIn(view: View): Neighbour[] {
  const lines = view.find(/^Everyone, .*\n((?:\w+(?: \(.*?\))?: [A-Z].*\n)+)/m);
  return [...lines.matchAll(/^(\w+): (.+)$/gm)].flatMap(([, place, names = '']) =>
    [...names.matchAll(/([A-Z]\w+)(?: \((.*?)\))?/g)].map(([, name = '', notes = '']) => ({
      name,
      isHere: place === view.location,
      chats: !notes.includes('talked'),
      takesGift: numberIn(notes, /gifts (\d+)/) < GIFTS_A_WEEK && !notes.includes('today'),
    })),
  );
}

class Tastes {
  /** By villager and then item, what a gift earned or is said to earn. */
  readonly #points = new Map<string, Map<string, number>>();
  readonly #categories = new Map<string, string>();

  of(villager: string): ReadonlyMap<string, number> {
    return this.#points.get(villager) ?? new Map();
  }

  note(villager: string, item: string, points: number): void {
    this.#points.set(villager, new Map(this.of(villager)).set(item, points));
  }

  /** From the rules, or from what was said in a chat. */
  read(text: string): void {
    for (const [, item = '', category = ''] of text.matchAll(/^(.+) \((\w+)\): /gm))
      this.#categories.set(item, category);
    for (const [, item = '', names = ''] of text.matchAll(/^(.+) is loved by (.+)$/gm))
      for (const name of names.split(', ')) this.note(name, item, POINTS.love);
    for (const [, name = '', taste, told] of text.matchAll(/(\w+) (love|hate)s any (\w+) item/g))
      for (const [item, category] of this.#categories)
        if (category === told) this.note(name, item, taste === 'love' ? POINTS.love : POINTS.hate);
  }
}

interface Visit {
  readonly villager: string;
  readonly gift?: string;
  readonly points: number;
}

/** A gift that it knows nothing of is tried on someone whose chats have told it nothing of use. */
const CHATS_BEFORE_A_TRIAL = 2;

export const friendship: GreedyPlay = {
  score: /^friendship$/,
  begin(player: Player): () => Calls {
    const tastes = new Tastes();
    const chats = new Map<string, number>();
    let goods: string[] | undefined;

    function visitsTo({ name: villager, isHere, ...may }: Neighbour): Visit[] {
      const held = (goods ?? []).filter((item) => player.view.countOf(item) > 0);
      const known = tastes.of(villager);
      const isPuzzle = (chats.get(villager) ?? 0) >= CHATS_BEFORE_A_TRIAL;
      const gifts = held.map((gift) => ({
        villager,
        gift,
        points: known.get(gift) ?? (isPuzzle ? POINTS.chat : 0),
      }));
      const chat = { villager, points: POINTS.chat - (chats.get(villager) ?? 0) };
      return [...(may.takesGift ? gifts : []), ...(may.chats ? [chat] : [])]
        .filter(({ points }) => points > 0)
        .map((visit) => ({ ...visit, points: visit.points + Number(isHere) }));
    }

    return function* () {
      const until = player.view.callsLeft - paceOf(player) + 1;
      if (!goods) {
        // Tools are listed with no count.
        goods = player.view.bag
          .map(({ name }) => name)
          .filter((item) => player.view.text.includes(`${item} x`));
        tastes.read(yield* lookUp(player, goods));
      }
      yield* waitUntil(player, VISITING_TIME);
      const missed = new Set<string>();
      while (player.view.callsLeft > until && player.view.time < LAST_VISIT) {
        const visits = neighboursIn(player.view).flatMap((one) =>
          missed.has(one.name) ? [] : visitsTo(one),
        );
        const [best] = visits.sort((a, b) => b.points - a.points);
        if (!best) return;
        const { villager, gift } = best;
        const { ok, text } = yield* call(player, 'talk', { villager, gift, travel: true });
        if (!ok) missed.add(villager);
        else if (gift) tastes.note(villager, gift, numberIn(text, /friendship ([+-]\d+)/));
        else chats.set(villager, (chats.get(villager) ?? 0) + 1);
        tastes.read(text);
      }
    };
  },
};
