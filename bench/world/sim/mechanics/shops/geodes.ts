import { GEODE_PREFIX } from '../../../../../harness/contract/protocol/shops.js';
import { draw } from '../../../../base/random.js';
import { itemNamed, stow } from '../../core/bag.js';
import type { SimWorld } from '../../core/world.js';
import type { Deal } from './deal.js';
import { tradeOf } from './state.js';
import { type Geode, services } from './tables.js';

export interface Content {
  readonly item: string;
  readonly count: number;
  readonly chance: number;
}

/** All that a geode can hold, for a farmer who has reached `floor` and opened so many before. The chances add up to 1. */
export function contentsOf(
  { crystals, ores, minerals, rare }: Geode,
  floor: number,
  opened: number,
): Content[] {
  const { geodeOdds: odds, geodeAmounts } = services();
  const oneOf = (items: readonly string[], chance: number): Content[] =>
    items.map((item) => ({ item, count: 1, chance: chance / items.length }));
  const heaps = (item: string, chance: number, halved = false): Content[] =>
    Object.entries(geodeAmounts).map(([amount, share]) => ({
      item,
      count: halved ? Math.floor(Number(amount) / 2) + 1 : Number(amount),
      chance: chance * share,
    }));
  const rareShare = rare && opened >= rare.after ? rare.chance : 0;
  return [
    ...oneOf(rare && rareShare > 0 ? [rare.item] : [], odds.minerals * rareShare),
    ...oneOf(minerals, odds.minerals * (1 - rareShare)),
    ...ores.flatMap(({ item, floor: from = 0, otherwise = item, halved }) =>
      heaps(floor >= from ? item : otherwise, odds.ores / ores.length, halved),
    ),
    ...heaps('Stone', odds.Stone),
    ...oneOf(['Clay'], odds.Clay),
    ...oneOf(crystals, odds.crystals),
  ];
}

/** As in the game, what is inside follows from how many were opened before, and it takes a free slot. */
function crack(world: SimWorld, name: string, geode: Geode): boolean {
  const { bag, lowestFloor = 0 } = world.farmer;
  const state = tradeOf(world);
  let roll = draw(world.seed, state.geodesOpened, 'geode');
  const contents = contentsOf(geode, lowestFloor, state.geodesOpened);
  const found =
    contents.find(({ chance }) => {
      roll -= chance;
      return roll < 0;
    }) ?? contents.at(-1);
  if (!found || !bag.includes(null)) return false;
  state.geodesOpened += 1;
  world.count(`cracked.${name}`);
  world.count(`fromGeodes.${found.item}`, stow(bag, itemNamed(found.item, found.count)));
  return true;
}

/** One for each kind of geode in the bag. */
export function geodeDeals(world: SimWorld): Deal[] {
  const { geodes, geodePrice } = services();
  return Object.entries(geodes)
    .filter(([name]) => world.farmer.bag.some((stack) => stack?.name === name))
    .map(([name, geode]) => ({
      name: GEODE_PREFIX + name,
      price: geodePrice,
      kind: 'geode',
      needs: [{ name, count: 1 }],
      deliver: () => crack(world, name, geode),
    }));
}
