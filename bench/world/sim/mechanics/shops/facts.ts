import { groupBy } from '../../../../../harness/base/collections.js';
import { RECIPE_SUFFIX } from '../../../../../harness/contract/protocol/shops.js';
import { SEASONS } from '../../../../../harness/contract/protocol/state.js';
import { type Fact, fact, general, isPriceSecret, joined, type Secrets, UNKNOWN } from '../../core/facts.js';
import { maps } from '../../core/maps.js';
import { rules } from '../../core/rules.js';
import { describeCrop } from '../farming/facts.js';
import { cropTable } from '../farming/tables.js';
import { signOf } from './hours.js';
import { festivals, type Row, type Shop, services, shops } from './tables.js';

function nameOf({ item, recipe }: Row): string {
  return item ?? recipe + RECIPE_SUFFIX;
}

/** Undefined where a valley has redrawn it. */
function priceOf(secrets: Secrets, { markup }: Shop, row: Row): string | undefined {
  return isPriceSecret(secrets, nameOf(row))
    ? undefined
    : `${row.noMarkup ? row.price : Math.floor(row.price * markup)}g`;
}

function conditionsOf({ seasons, fromYear, untilYear, fromDay, level, floor, kitchen }: Row): string {
  return joined([
    seasons.length < SEASONS.length && `in ${seasons.join('+')}`,
    fromYear > 1 && `from year ${fromYear}`,
    untilYear && `until year ${untilYear}`,
    fromDay > 1 && `from day ${fromDay}`,
    level && `at ${level.join(' ')}`,
    floor && `after mine floor ${floor}`,
    kitchen && 'with a kitchen',
  ]);
}

function placeOf({ post, stall }: Shop): string {
  return stall ? `a stall in ${post.location} on ${stall.season} ${stall.day}` : post.location;
}

function hoursOf(secrets: Secrets, shop: Shop): string {
  const { keeper, hours, stall, post, away } = shop;
  if (hours && !stall && secrets.includes('hours')) return `${keeper}'s hours and days off are ${UNKNOWN}.`;
  const absences = Object.entries(away).map(([season, days]) => ` Away on ${season} ${days.join(', ')}.`);
  if (hours) return signOf(shop) + absences.join('');
  const door = [...maps().values()]
    .flatMap(({ exits }) => exits)
    .find(({ to, hours }) => to === post.location && hours);
  return `Open ${door?.hours?.join(' to ') ?? 'at any hour'}.`;
}

function shopFacts(secrets: Secrets, shop: Shop): Fact[] {
  const { keeper, post, stall, stock, buys } = shop;
  const topics = stall ? ['stall', 'Egg Festival'] : [post.location, keeper, `${keeper} shop`];
  const isSecret = stock.some((row) => !priceOf(secrets, shop, row));
  const sign = `${placeOf(shop)}: ${hoursOf(secrets, shop)}${buys.length > 0 ? ` Buys ${buys.join(', ')}.` : ''}`;
  return [
    general(['shops', 'shop hours', 'hours', ...topics], sign),
    ...(isSecret ? [fact(topics, `A price that is not given is ${UNKNOWN}.`)] : []),
    ...[...groupBy(stock, conditionsOf)].map(([when, rows]) =>
      fact(
        topics,
        `${joined(['Sells', when], ' ')}: ${joined(rows.map((row) => joined([nameOf(row), priceOf(secrets, shop, row)], ' ')))}`,
      ),
    ),
    ...stock.map((row) =>
      fact(
        [row.item ?? row.recipe ?? ''],
        `${nameOf(row)} is sold at ${placeOf(shop)}`,
        priceOf(secrets, shop, row) ?? `price ${UNKNOWN}`,
        conditionsOf(row),
      ),
    ),
  ];
}

/** A season's crops, each with the first shop that sells its seed. They are here since only the shops know that. */
function cropFacts(secrets: Secrets): Fact[] {
  return cropTable().crops.map((crop) => {
    const [offer] = shops().flatMap((shop) =>
      shop.stock.flatMap((row) => (row.item === crop.seedName ? { shop, row } : [])),
    );
    const { shop, row } = offer ?? {};
    const seed =
      shop && row
        ? joined(
            [
              priceOf(secrets, shop, row) ?? `price ${UNKNOWN}`,
              `at ${placeOf(shop)}`,
              conditionsOf({ ...row, seasons: [...SEASONS] }),
            ],
            ' ',
          )
        : 'not sold';
    const topics = crop.seasons.flatMap((season) => [`${season} crops`, `${season} seeds`, season]);
    return fact(topics, `${describeCrop(secrets, crop)}; ${crop.seedName} ${seed}`);
  });
}

function serviceFacts(): Fact[] {
  const { backpacks, upgrades, geodePrice, geodes } = services();
  const tiers = upgrades.tiers.map(({ bar, price }) => `${price}g + ${upgrades.bars} ${bar}`);
  const days = Object.entries(festivals()).map(([season, dates]) => `${season} ${dates.join(' and ')}`);
  return [
    general(
      [
        'tool upgrades',
        'upgrades',
        'tools',
        'Clint',
        'Blacksmith',
        ...rules().start.tools.filter((tool) => tool !== 'Scythe'),
      ],
      `Clint keeps a tool ${upgrades.days} days to raise it one tier: ${tiers.join(', then ')}. By tier a can holds ${rules().canCapacity.join('/')}, and a hoe or a can works more tiles at once.`,
    ),
    ...backpacks.map(({ name, price, slots }) =>
      general(['backpacks', name, 'SeedShop'], `${name}: ${slots} slots, ${price}g at SeedShop`),
    ),
    ...Object.entries(geodes).map(([name, { minerals, crystals, ores }]) =>
      general(
        ['geodes', name],
        `${name}, opened by Clint for ${geodePrice}g: stone, clay, ${joined([...ores.map(({ item }) => item), ...crystals, ...minerals])}`,
      ),
    ),
    general(
      ['festivals', 'shops', 'shop hours', 'hours'],
      `Festivals lock every shop's door on ${days.join(', ')}.`,
    ),
  ];
}

export function facts(secrets: Secrets): Fact[] {
  return [...shops().flatMap((shop) => shopFacts(secrets, shop)), ...cropFacts(secrets), ...serviceFacts()];
}
