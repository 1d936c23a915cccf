import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, it } from 'vitest';
import type { Edit } from '../../../../../harness/contract/protocol/edits.js';
import { ORDERS } from '../../../../../harness/contract/protocol/shops.js';
import type { Season } from '../../../../../harness/contract/protocol/state.js';
import { farm } from '../../../../../harness/tools/farmer/testing/farm.js';
import { edited, inSimulator } from '../../../saves/testing/saves.js';
import { maps } from '../../core/maps.js';
import { date, give, yard } from '../../testing/support.js';
import { contentsOf } from './geodes.js';
import { upgradedTools } from './services.js';
import { services, shops } from './tables.js';

const SUN: Edit = { type: 'weather', weather: 'sun' };
const RICH: Edit = { type: 'money', money: 100_000 };
const time = (at: number): Edit => ({ type: 'time', time: at });
const place = (location: string, x: number, y: number): Edit => ({ type: 'place', location, x, y });

describe("Pierre's", () => {
  it.each([
    [1, 850, false, false],
    [1, 900, true, true],
    [1, 1650, true, true],
    [1, 1700, true, false],
    [1, 2100, false, false],
    [3, 1200, false, false],
    [13, 1200, false, false],
    [14, 1200, true, true],
  ])('on spring %i at %i: door %s, counter %s', async (day, at, door, counter) => {
    const game = await yard([date('spring', day), time(at), place('Town', 43, 57)]);
    const entry = await game.interact({ x: 43, y: 56 });
    expect([entry.reason, game.farmer.location]).toEqual(door ? [undefined, 'SeedShop'] : ['closed', 'Town']);
    await game.edit(place('SeedShop', 4, 19));
    expect((await game.interact({ x: 4, y: 18 })).reason).toBe(counter ? undefined : 'closed');
  });

  it.each<[Season, number, string]>([
    ['summer', 11, 'Town'],
    ['summer', 28, 'SeedShop'],
    ['fall', 16, 'Town'],
    ['fall', 27, 'SeedShop'],
  ])('is shut only by a festival in the daytime: on %s %i its door leads to %s', async (season, day, map) => {
    const game = await yard([date(season, day), time(1200), place('Town', 43, 57)]);
    await game.interact({ x: 43, y: 56 });
    expect(game.farmer.location).toBe(map);
  });

  it.each<[Season, number, string, number | undefined]>([
    ['spring', 1, 'Garlic Seeds', undefined],
    ['spring', 2, 'Garlic Seeds', 40],
    ['summer', 1, 'Parsnip Seeds', undefined],
    ['summer', 1, 'Melon Seeds', 80],
    ['fall', 1, 'Corn Seeds', 150],
  ])('in %s of year %i offers %s at %s', async (season, year, seeds, price) => {
    const game = await yard([date(season, 1, year), time(1000), place('SeedShop', 4, 19)]);
    await game.interact({ x: 4, y: 18 });
    expect(game.farmer.menu?.kind).toBe('shop');
    expect(game.farmer.menu?.offers?.find(({ name }) => name === seeds)?.price).toBe(price);
  });
});

/** A farmer with money, inside a shop at a time of a day of spring. */
async function inside(location: string, at: number, day: number, ...edits: Edit[]) {
  const door = [...maps().values()].flatMap(({ exits }) => exits).find(({ to }) => to === location);
  return farm(date('spring', day), SUN, time(at), place(location, door.toX, door.toY), RICH, ...edits);
}

describe('a counter', () => {
  it.each<[string, number, number, string]>([
    ['Blacksmith', 1550, 1, 'Coal 150g'],
    ['Blacksmith', 1600, 1, 'Clint serves from 900 to 1600, but not on festival days.'],
    ['ScienceHouse', 1650, 4, 'Wood 10g, Stone 20g'],
    ['ScienceHouse', 1600, 5, 'Robin serves from 900 to 1700 (to 1600 on Fridays), but not on dry Tuesdays'],
    ['ScienceHouse', 1000, 2, 'nobody is serving on Tuesday at 1000'],
    ['AnimalShop', 1000, 1, 'not on Mondays or Tuesdays or festival days'],
    ['AnimalShop', 1000, 3, 'Hay 50g'],
    ['FishShop', 1000, 6, 'not on dry Saturdays'],
    ['FishShop', 1000, 9, 'Willy is out today.'],
    ['Saloon', 2300, 1, 'Recipes (buy "NAME Recipe"): Hashbrowns 50g'],
    ['Hospital', 1300, 1, 'Harvey serves from 900 to 1200 (to 1400 on Tuesdays, to 1400 on Thursdays)'],
    ['Hospital', 1300, 2, 'Energy Tonic 1000g'],
    ['JojaMart', 2250, 3, 'Parsnip Seeds 25g'],
    ['AdventureGuild', 1400, 1, 'For sale: Wooden Blade 250g, Sneakers 500g, Amethyst Ring'],
  ])('on %s at %i on spring %i says: %s', async (location, at, day, text) => {
    expect((await (await inside(location, at, day)).call('stock', {})).text).toContain(text);
  });

  it('serves on a wet day off, if the rain keeps its keeper in', async () => {
    const game = await inside('FishShop', 1000, 6, { type: 'weather', weather: 'rain' });
    expect((await game.call('stock', {})).text).toContain('Training Rod 25g');
  });

  it('serves at any hour if an edit holds its keeper at the post, and at none if elsewhere', async () => {
    const robin = (x: number, y: number): Edit => ({
      type: 'villager',
      villager: 'Robin',
      location: 'ScienceHouse',
      x,
      y,
    });
    expect(await (await inside('ScienceHouse', 600, 2, robin(8, 18))).call('stock', {})).toMatchObject({
      ok: true,
    });
    const away = await inside('ScienceHouse', 1000, 1, robin(20, 20));
    expect((await away.call('stock', {})).text).toContain('Robin is out today.');
  });

  it.each<[string, string, Edit, number]>([
    ['SeedShop', 'Speed-Gro', date('spring', 15), 100],
    ['FishShop', 'Fiberglass Rod', { type: 'level', skill: 'fishing', level: 2 }, 1800],
    ['JojaMart', 'Bus Project', { type: 'order', name: 'Joja Membership', days: 0 }, 40_000],
  ])('on %s sells %s only once its condition holds', async (location, item, edit, price) => {
    const buy = async (...edits: Edit[]) =>
      (await inside(location, 1000, 1, ...edits)).call('buy', { item, count: 1 });
    expect((await buy()).text).toContain('is not sold here');
    expect((await buy(edit)).text).toContain(`bought 1 ${item} for ${price}g`);
  });

  it.each<[string, string, number | undefined]>([
    ['Blacksmith', 'Coal', 15],
    ['Blacksmith', 'Geode', undefined],
    ['ScienceHouse', 'Clay', 20],
    ['AnimalShop', 'Wool', 340],
    ['FishShop', 'Coral', 80],
    ['SeedShop', 'Truffle', 625],
    ['SeedShop', 'Sardine', undefined],
    ['JojaMart', 'Parsnip', undefined],
    ['AdventureGuild', 'Rusty Sword', 50],
    ['AdventureGuild', 'Amethyst Ring', 100],
  ])('on %s pays for a %s: %s', async (location, item, price) => {
    const game = await inside(location, 1000, 4, give(item));
    expect((await game.call('sell', { item })).text).toContain(price ? `for ${price}g` : 'does not buy it');
  });

  it('lists its stock in few tokens, even with every row on sale', async () => {
    for (const { post, stall } of shops()) {
      if (stall) continue;
      const game = await inside(post.location, 1210, 4, date('summer', 25, 2), {
        type: 'level',
        skill: 'fishing',
        level: 10,
      });
      const { ok, text } = await game.call('stock', {});
      expect([post.location, ok, encode(text).length < 400]).toEqual([post.location, true, true]);
    }
  });

  it("stands in Town for the Egg Festival's hours alone, while every door is locked", async () => {
    const game = await farm(date('spring', 13), time(1300), place('Town', 43, 57));
    expect((await game.call('travel', { location: 'JojaMart' })).text).toContain('locked');
    const later = await farm(date('spring', 13), time(1300), place('Town', 30, 57));
    const seeds = { item: 'Strawberry Seeds', count: 4 };
    expect((await later.call('buy', seeds)).text).toBe('bought 4 Strawberry Seeds for 400g.');
    await later.call('wait', { minutes: 60 });
    expect((await later.call('buy', seeds)).text).toContain('Pierre serves from 900 to 1400.');
    await later.call('sleep', {});
    expect(later.state.maps.get('Town').spots.map(({ kind }) => kind)).not.toContain('counter');
  });
});

describe('a service', () => {
  const one = (item: string, count = 1) => ({ item, count });

  it('sells each backpack and recipe once', async () => {
    const game = await inside('SeedShop', 1000, 1);
    expect((await game.call('buy', one('Deluxe Pack'))).ok).toBe(false);
    expect((await game.call('buy', one('large pack', 2))).text).toBe(
      'bought 1 of 2 Large Pack for 2000g: no more are on offer.',
    );
    expect((await game.call('buy', one('Deluxe Pack'))).text).toBe('bought 1 Deluxe Pack for 10000g.');
    expect((await game.call('buy', one('Grass Starter Recipe'))).text).toContain('for 1000g');
    expect([game.state.farmer.bag.length, game.state.recipes.has('Grass Starter')]).toEqual([36, true]);
    expect((await game.call('stock', {})).text).not.toMatch(/Pack|Grass Starter 1000g/);
  });

  it('upgrades one tool at a time, in two days, and hands it over the counter', async () => {
    const game = await inside('Blacksmith', 1000, 1, give('Copper Bar', 10));
    const names = () => game.state.farmer.bag.flatMap((item) => item?.name ?? []);
    expect((await game.call('stock', {})).text).toContain('Copper Axe 2000g + 1 Axe + 5 Copper Bar');
    expect((await game.call('buy', one('Copper Watering Can'))).text).toContain(
      'for 2000g; it is ready in 2 days',
    );
    expect(names()).not.toContain('Watering Can');
    for (const ready of [false, true]) {
      expect((await game.call('buy', one('Copper Axe'))).text).toContain('Clint takes no other tool');
      await game.call('sleep', {});
      await game.call('wait', { minutes: 180 });
      await game.call('travel', { location: 'Blacksmith' });
      expect((await game.call('buy', one('Copper Watering Can'))).text).toContain(
        ready ? 'for 0g' : 'ready tomorrow',
      );
    }
    expect([game.state.farmer.can, game.state.orders.size]).toEqual([{ water: 55, capacity: 55 }, 0]);
    const steel = await game.call('buy', one('Steel Watering Can'));
    expect(steel.text).toContain('one takes 5 Iron Bar and you have 0');
    expect([game.state.farmer.money, names()]).toEqual([
      98_000,
      expect.arrayContaining(['Copper Watering Can']),
    ]);
  });

  it("gives a member Pierre's prices, and one project a day, from the next morning", async () => {
    const game = await inside('JojaMart', 1000, 1);
    expect((await game.call('buy', one('Joja Membership'))).text).toContain(
      'for 5000g; it is ready tomorrow',
    );
    expect((await game.call('stock', {})).text).toMatch(/Parsnip Seeds 25g(?!.*Project)/);
    await game.call('sleep', {});
    await game.call('wait', { minutes: 180 });
    await game.call('travel', { location: 'JojaMart' });
    expect((await game.call('buy', one('Minecarts Project'))).text).toContain('for 15000g');
    expect((await game.call('stock', {})).text).toMatch(/Parsnip Seeds 20g(?!.*Project)/);
  });

  it('opens geodes for 25g each while there is a free slot, and loses none for want of one', async () => {
    const clutter = ['Leek', 'Sap', 'Egg', 'Wool', 'Torch'].map((name) => give(name));
    const game = await inside('Blacksmith', 1000, 1, give('Geode', 5), ...clutter);
    const { text } = await game.call('buy', one('Open Geode', 5));
    expect(text).toMatch(/^bought 1 of 5 Open Geode for 25g, and found \d+ [\w ]+: the bag is full\.$/);
    expect(game.state.farmer.bag.find((item) => item?.name === 'Geode').count).toBe(4);
  });

  it.each<[string, number, number, string, number]>([
    ['Geode', 0, 0, 'Alamite', 1 / 32],
    ['Geode', 0, 0, 'Earth Crystal', 1 / 16],
    ['Geode', 25, 0, 'Iron Ore', 0],
    ['Geode', 26, 0, 'Iron Ore', 1 / 12],
    ['Frozen Geode', 76, 0, 'Gold Ore', 1 / 16],
    ['Magma Geode', 0, 0, 'Iridium Ore', 1 / 20],
    ['Omni Geode', 0, 14, 'Prismatic Shard', 0],
    ['Omni Geode', 0, 15, 'Prismatic Shard', 0.004],
  ])('a %s, at floor %i and after %i, holds %s with chance %d', (geode, floor, opened, item, chance) => {
    const contents = contentsOf(services().geodes[geode], floor, opened);
    const total = (some: typeof contents) => some.reduce((sum, content) => sum + content.chance, 0);
    expect(total(contents)).toBeCloseTo(1, 9);
    expect(total(contents.filter((content) => content.item === item))).toBeCloseTo(chance, 9);
  });

  it('teaches the Furnace on the morning after the first copper ore, even if it was thrown away', async () => {
    const game = await farm();
    await game.call('sleep', {});
    expect(game.state.recipes.has('Furnace')).toBe(false);
    const miner = await farm(give('Copper Ore'));
    await miner.call('discard', { item: 'Copper Ore' });
    expect(miner.state.recipes.has('Furnace')).toBe(false);
    await miner.call('sleep', {});
    expect(miner.state.recipes.has('Furnace')).toBe(true);
  });

  it('can be ordered by the names that the protocol lists', () => {
    const { membership, projects } = services();
    expect([...upgradedTools(), membership, ...projects].map(({ name }) => name)).toEqual(ORDERS);
  });
});

describe('a save', () => {
  const ordersOf = async (xml: string) =>
    Object.fromEntries(
      (
        await inSimulator(
          edited([/<mailReceived\b.*?(<\/mailReceived>|\/>)/s, ''], ['<player>', `<player>${xml}`]),
        )
      ).orders,
    );

  it("brings the tool that Clint has, and Joja's membership and projects", async () => {
    const tool = '<toolBeingUpgraded><itemId>SteelAxe</itemId></toolBeingUpgraded>';
    const mail = '<mailReceived><string>JojaMember</string><string>jojaVault</string></mailReceived>';
    expect(await ordersOf(`${tool}<daysLeftForToolUpgrade>1</daysLeftForToolUpgrade>${mail}`)).toEqual({
      'Joja Membership': {},
      'Bus Project': {},
      'Steel Axe': { due: (await inSimulator(edited())).world.daysPlayed + 1 },
    });
    expect(await ordersOf('')).toEqual({});
  });
});
