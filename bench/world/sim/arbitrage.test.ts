// No shop, recipe or machine makes money without limit inside one day. It is worked out from the tables.

import { describe, expect, it } from 'vitest';
import { PROFESSIONS } from '../../../harness/contract/protocol/professions.js';
import { itemNamed } from './core/bag.js';
import { catalogue } from './core/items.js';
import { priceFor } from './core/perks.js';
import { itemsServing } from './mechanics/crafting/ingredients.js';
import { crafting } from './mechanics/crafting/tables.js';
import { machines, processesOf, resultsOf } from './mechanics/machines/tables.js';
import { contentsOf } from './mechanics/shops/geodes.js';
import { bidFor } from './mechanics/shops/goods.js';
import { services, shops } from './mechanics/shops/tables.js';
import { newWorld } from './worlds.js';

/** One way to get an item that can be repeated at will. Any one item of each need will do. */
interface Way {
  readonly gives: string;
  readonly count: number;
  readonly quality?: number;
  readonly gold?: number;
  readonly needs?: readonly (readonly [items: readonly string[], count: number])[];
}

const WAKING_MINUTES = 1200;

const needsOf = (needs: Record<string, number>): Way['needs'] =>
  Object.entries(needs).map(([need, count]) => [itemsServing(need), count]);

/** As if every offer, recipe and machine were at hand for nothing, and every chance fell the farmer's way. */
function allWays(): Way[] {
  const { geodes, geodePrice } = services();
  const quick = [...machines().keys()]
    .flatMap(processesOf)
    .filter(({ minutes }) => minutes <= WAKING_MINUTES);
  return [
    ...shops().flatMap(({ stock }) =>
      stock.flatMap(({ item, price }) => (item ? { gives: item, count: 1, gold: price } : [])),
    ),
    ...crafting().recipes.map(({ makes, count, needs }) => ({ gives: makes, count, needs: needsOf(needs) })),
    ...quick.flatMap((process) => {
      const { input, count, fuel, quality, doubles } = process;
      const needs = needsOf({ [input]: count, ...fuel });
      const times = Object.keys(doubles).length > 0 ? 2 : 1;
      return resultsOf(process).map(({ output, makes }) => ({
        gives: output,
        count: times * makes[1],
        quality,
        needs,
      }));
    }),
    ...Object.entries(geodes).flatMap(([name, geode]) =>
      contentsOf(geode, 120, 100).map(({ item, count }) => ({
        gives: item,
        count,
        gold: geodePrice,
        needs: needsOf({ [name]: 1 }),
      })),
    ),
  ];
}

const WAYS = allWays();
const EXPERT = { ...newWorld(1).farmer, professions: PROFESSIONS };

/** The most that the bin or any shop pays for one. */
function worth({ gives, quality }: Way): number {
  const item = itemNamed(gives, 1, quality);
  return Math.max(priceFor(EXPERT, item) ?? 0, ...shops().map((shop) => bidFor(shop, item) ?? 0));
}

function costOf({ count, gold = 0, needs = [] }: Way, costs: Map<string, number>): number {
  const cheapest = (items: readonly string[]) =>
    Math.min(...items.map((item) => costs.get(item) ?? Infinity));
  return needs.reduce((sum, [items, each]) => sum + each * cheapest(items), gold) / count;
}

/** Lowers the costs along the ways. Returns the items that still get cheaper after more rounds than any chain has steps. */
function lower(costs: Map<string, number>, ways: readonly Way[]): string[] {
  let cheaper: string[] = [];
  for (let round = 0; round < 30; round++) {
    cheaper = [];
    for (const way of ways) {
      const cost = costOf(way, costs);
      if (cost >= (costs.get(way.gives) ?? Infinity)) continue;
      costs.set(way.gives, cost);
      cheaper.push(way.gives);
    }
    if (cheaper.length === 0) break;
  }
  return [...new Set(cheaper)];
}

/** What gold alone can be turned into that sells for more than it cost. */
function profitable(ways: readonly Way[]): string[] {
  const costs = new Map<string, number>();
  lower(costs, ways);
  return [...new Set(ways.filter((way) => worth(way) > costOf(way, costs)).map(({ gives }) => gives))];
}

/** The items of which a chain makes more than it takes, and what can be made of those. Gold is left aside. */
function multiplied(ways: readonly Way[]): string[] {
  const costs = new Map(catalogue().items.map(({ name }) => [name, 1]));
  return lower(
    costs,
    ways.filter(({ needs }) => needs).map((way) => ({ ...way, gold: 0 })),
  );
}

describe('inside one day', () => {
  it('nothing that gold can buy or make sells for more than it cost', () => {
    expect(profitable(WAYS)).toEqual([]);
  });

  it('no chain of recipes and machines multiplies an item', () => {
    expect(multiplied(WAYS)).toEqual([]);
  });

  it('a planted bargain is found, through a furnace and only with a profession', () => {
    // A bar then costs 5 x 10 + 20: more than its 60g, and less than a Blacksmith's 90g.
    const bargains = [
      { gives: 'Copper Ore', count: 1, gold: 10 },
      { gives: 'Coal', count: 1, gold: 20 },
    ];
    expect(profitable([...WAYS, ...bargains])).toContain('Copper Bar');
  });

  it('a planted bargain is found through a Bait Maker', () => {
    expect(profitable([...WAYS, { gives: 'Catfish', count: 1, gold: 150 }])).toContain('Catfish Bait');
  });

  it('a planted chain that multiplies is found', () => {
    expect(multiplied([...WAYS, { gives: 'Wood', count: 11, needs: [[['Coal'], 1]] }])).toContain('Wood');
  });
});
