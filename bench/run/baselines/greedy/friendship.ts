// Each day it takes whoever is in reach a gift that it knows they want. It chats if that scores, or to learn tastes.
import { type Calls, call, type GreedyPlay, goTo, lookUp, type Player, paceOf, waitUntil } from './play.js';
import { offersIn } from './shopping.js';
import { numberIn, type View } from './view.js';

/** Most villagers are up and about by then. */
const VISITING_TIME = 1130;
const LAST_VISIT = 2100;
const GIFTS_A_WEEK = 2;
const POINTS = { chat: 20, like: 45, love: 80, hate: -40 };
const BIRTHDAY = 8;
const DISH = 'Salad';
const MOST_DISHES = 12;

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

/** Most people like a cooked dish. */
function* buyDishes(player: Player): Calls {
  yield* waitUntil(player, 1200);
  if (!(yield* goTo(player, 'Saloon'))) return;
  const price = offersIn((yield* call(player, 'stock')).text).get(DISH);
  const count = price && Math.min(MOST_DISHES, Math.floor(player.view.money / price));
  if (count) yield* call(player, 'buy', { item: DISH, count });
}

export const friendship: GreedyPlay = {
  score: /^friendship\b/,
  begin(player: Player): () => Calls {
    const tastes = new Tastes();
    const chats = new Map<string, number>();
    let goods: string[] | undefined;

    let isLearning = false;
    const chatsScore = !/^Score, read.*\btalked\b/m.test(player.instructions);

    function visitsTo({ name: villager, isHere, ...may }: Neighbour): Visit[] {
      const held = (goods ?? []).filter((item) => player.view.countOf(item) > 0);
      const known = tastes.of(villager);
      const isBirthday = new RegExp(`${villager} on the ${player.view.day}[a-z]`).test(player.instructions);
      const gifts = held.map((gift) => {
        const guess = isBirthday ? (gift === DISH ? POINTS.like : POINTS.chat) : 0;
        return { villager, gift, points: (known.get(gift) ?? guess) * (isBirthday ? BIRTHDAY : 1) };
      });
      const met = chats.get(villager) ?? 0;
      const isWorthAChat = may.chats && (chatsScore || (isLearning && met < 2 && held.length > 0));
      const chat = isWorthAChat ? [{ villager, points: POINTS.chat - met }] : [];
      return [...(may.takesGift ? gifts : []), ...chat]
        .filter(({ points }) => points > 0)
        .map((visit) => ({ ...visit, points: visit.points + Number(isHere) }));
    }

    return function* () {
      const until = player.view.callsLeft - paceOf(player) + 1;
      if (!goods) {
        yield* buyDishes(player);
        // Tools are listed with no count.
        goods = player.view.bag
          .map(({ name }) => name)
          .filter((item) => player.view.text.includes(`${item} x`));
        const rules = yield* lookUp(player, goods);
        tastes.read(rules);
        isLearning = !rules.includes(' is loved by ');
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
