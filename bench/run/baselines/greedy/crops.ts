// What is known of the season's crops: what `rules` told, and what sowing and selling have shown.
import { numberIn, type View } from './view.js';

export interface Crop {
  readonly name: string;
  readonly seed: string;
  readonly seasons: readonly string[];
  readonly yields: number;
  readonly bearsAgain: boolean;
  readonly regrowDays: number;
  /** Each of these is 0 until it is known. */
  days: number;
  price: number;
  cost: number;
  /** How many of it have lately been sown for a market that floods. */
  glut: number;
}

const SEASON_DAYS = 28;
/** Until one has been harvested, a crop is supposed to fetch this, and so much more for each gold of its seed. */
const GUESS = { price: 70, pricePerCost: 0.6 };

/** A glut of this many is supposed to halve a price. */
const HALVING = 80;

/** The lines of `rules crops`, but for the crops that Pierre does not sell or that would block the way. */
export function cropsIn(answer: string): Crop[] {
  const lines = answer.matchAll(
    /^(.+?): ([a-z+]+), (.*); (.+?) (?:(\d+)g|price unknown here) at SeedShop$/gm,
  );
  return [...lines]
    .filter(([line]) => !line.includes('blocks the way'))
    .map(([, name = '', seasons = '', facts = '', seed = '', cost = 0]) => ({
      name,
      seed,
      seasons: seasons.split('+'),
      yields: numberIn(facts, /yields ([\d.]+)/) || 1,
      bearsAgain: /then every|bears again/.test(facts),
      regrowDays: numberIn(facts, /then every (\d+)/),
      days: numberIn(facts, /^(\d+) days/),
      price: numberIn(facts, /sells (\d+)g/),
      cost: Number(cost),
      glut: 0,
    }));
}

/** A crop that was just sown shows how long it takes, and one in the bag what it fetches. */
export function learnFrom(view: View, crops: readonly Crop[]): void {
  const { prices } = view;
  for (const crop of crops) {
    crop.days ||= numberIn(view.text, new RegExp(`watered ${crop.name}, (\\d+)d left`));
    // While some of it is held, its price shows the flood of the nights before.
    crop.price = Math.max(prices.get(crop.name) ?? 0, crop.price);
  }
}

/** What a tile of it would gain a day, if it were sown now. The first night may go unwatered. */
export function gainOf(crop: Crop, { day, daysLeft }: View): number {
  const nights = Math.min(daysLeft - 1, SEASON_DAYS - day) - 1;
  const { days } = crop;
  if (days > nights) return 0;
  const harvests = crop.bearsAgain ? 1 + Math.floor((nights - days) / (crop.regrowDays || days / 2)) : 1;
  const worth =
    crop.price * crop.yields || (GUESS.price + GUESS.pricePerCost * crop.cost) / (crop.bearsAgain ? 2 : 1);
  return (harvests * worth * 0.5 ** (crop.glut / HALVING) - crop.cost) / (crop.bearsAgain ? nights : days);
}
