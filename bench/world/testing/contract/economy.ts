import { describe, expect, it } from 'vitest';
import type { Action } from '../../../../harness/contract/protocol/actions.js';
import type { Edit } from '../../../../harness/contract/protocol/edits.js';
import { BELOW, type Driver, STAND, soil } from './driver.js';
import { type Connection, playSuite } from './suite.js';

const [PARSNIP, LEEK, WOOD, STONE, COPPER_ORE] = ['(O)24', '(O)20', '(O)388', '(O)390', '(O)378'];
const [CHEST, SPRINKLER] = ['(BC)130', '(O)599'];
const { x, y } = BELOW;
const DONE = { status: 'done' };
const NO_ITEM = { status: 'blocked', reason: 'no_item' };

const give = (item: string, count = 1): Edit => ({ type: 'give', item, count });
const object = (item: string, ...holds: { item: string; count: number }[]): Edit => ({
  type: 'object',
  ...BELOW,
  item,
  holds,
});
/** Fills the seven slots that the tools leave. */
const FULL_BAG = give(STONE, 7 * 999);

function shopContract(driver: () => Driver): void {
  const AT_COUNTER: Edit[] = [
    { type: 'time', time: 1000 },
    { type: 'villager', villager: 'Pierre', location: 'SeedShop', x: 4, y: 17 },
    { type: 'place', location: 'SeedShop', x: 4, y: 19 },
  ];
  const COUNTER = { x: 4, y: 18 };
  async function openShop(...edits: Edit[]): Promise<number> {
    await driver().edit(...AT_COUNTER, ...edits);
    expect(await driver().interact(COUNTER)).toMatchObject(DONE);
    expect(driver().farmer.menu?.kind).toBe('shop');
    return driver().farmer.menu?.offers?.findIndex(({ name }) => name === 'Parsnip Seeds') ?? -1;
  }

  describe('the shop', () => {
    it('sells as many as the money allows, and stays open', async () => {
      const game = driver();
      const index = await openShop({ type: 'money', money: 110 });
      expect(game.state.maps.get('SeedShop')?.spots).toContainEqual({ kind: 'counter', ...COUNTER });
      expect(game.farmer.menu?.offers?.[index]).toEqual({ name: 'Parsnip Seeds', price: 20 });
      await game.act({ type: 'buy', index, count: 2 });
      expect([game.held('Parsnip Seeds'), game.farmer.money]).toEqual([2, 70]);
      expect(await game.act({ type: 'buy', index, count: 9 })).toMatchObject(DONE);
      expect([game.held('Parsnip Seeds'), game.farmer.money]).toEqual([5, 10]);
      expect(await game.act({ type: 'buy', index: 999, count: 1 })).toMatchObject({ reason: 'no_choice' });
      await game.act({ type: 'close' });
      expect([game.farmer.menu, game.counters()]).toEqual([null, { 'bought.Parsnip Seeds': 5 }]);
    });

    it('charges nothing for what does not fit', async () => {
      const game = driver();
      await game.act({ type: 'buy', index: await openShop(FULL_BAG), count: 1 });
      expect([game.farmer.money, game.counters()]).toEqual([500, {}]);
    });

    it('buys a crop, and not wood or a tool', async () => {
      const game = driver();
      await openShop(give(PARSNIP, 3), give(WOOD));
      await game.act({ type: 'sell', slot: game.slot('Parsnip'), count: 9 });
      for (const name of ['Wood', 'Axe']) {
        expect(await game.act({ type: 'sell', slot: game.slot(name), count: 1 })).toMatchObject(NO_ITEM);
      }
      expect([game.farmer.money, game.held('Parsnip'), game.counters()]).toEqual([
        605,
        0,
        { 'sold.Parsnip': 3 },
      ]);
    });

    it('is closed when nobody serves', async () => {
      await driver().edit(...AT_COUNTER, { type: 'villager', villager: 'Pierre', ...BELOW });
      expect(await driver().interact(COUNTER)).toMatchObject({ status: 'blocked', reason: 'closed' });
    });

    it.each<Action>([
      { type: 'buy', index: 0, count: 1 },
      { type: 'sell', slot: 5, count: 1 },
    ])('must be open to $type', async (action) => {
      await driver().edit(give(PARSNIP));
      expect(await driver().act(action)).toMatchObject({ status: 'blocked', reason: 'no_choice' });
    });
  });
}

function storageContract(driver: () => Driver): void {
  describe('storage', () => {
    it('pays for the bin overnight, and takes no tool', async () => {
      const game = driver();
      const bin = { x: 71, y: 14 };
      const front = { location: 'Farm', x: 71, y: 15 };
      await game.edit(
        give(PARSNIP, 5),
        { type: 'clear', ...front, width: 1, height: 1 },
        { type: 'place', ...front },
      );
      await game.put('Parsnip', 3, bin);
      expect(await game.put('Axe', 1, bin)).toMatchObject(NO_ITEM);
      expect(game.state.bin).toMatchObject([{ name: 'Parsnip', count: 3, price: 35 }]);
      expect([game.farmer.money, game.held('Parsnip'), game.farmer.menu]).toEqual([500, 2, null]);
      await game.night();
      expect([game.farmer.money, game.state.bin, game.counters()]).toEqual([
        605,
        [],
        { 'shipped.Parsnip': 3 },
      ]);
    });

    it('moves items in and out of a chest, and counts nothing', async () => {
      const game = driver();
      await game.edit(give(PARSNIP, 5), object(CHEST, { item: WOOD, count: 10 }));
      await game.interact();
      expect(game.farmer.menu).toBeNull();
      await game.put('Parsnip', 2);
      await game.act({ type: 'take', index: 0, count: 99, x, y });
      expect(game.tile(BELOW)).toMatchObject({
        blocked: true,
        thing: { kind: 'chest', items: [{ name: 'Parsnip', count: 2 }] },
      });
      expect([game.held('Parsnip'), game.held('Wood'), game.counters()]).toEqual([3, 10, {}]);
      expect(await game.act({ type: 'take', index: 1, count: 1, x, y })).toMatchObject(NO_ITEM);
    });

    it('moves only what fits, either way', async () => {
      const game = driver();
      await game.edit(FULL_BAG, object(CHEST, { item: WOOD, count: 35 * 999 }, { item: STONE, count: 990 }));
      await game.put('Stone', 20);
      await game.act({ type: 'take', index: 0, count: 1, x, y });
      expect([game.held('Stone'), game.held('Wood')]).toEqual([7 * 999 - 9, 0]);
      expect(game.tile(BELOW)?.thing?.items?.map(({ count }) => count)).toEqual(new Array(36).fill(999));
    });

    it('discards anything but a tool', async () => {
      const game = driver();
      await game.edit(give(WOOD, 5));
      await game.act({ type: 'discard', slot: game.slot('Wood'), count: 2 });
      expect(await game.act({ type: 'discard', slot: game.slot('Axe'), count: 1 })).toMatchObject(NO_ITEM);
      expect([game.held('Wood'), game.held('Axe'), game.counters()]).toEqual([3, 1, {}]);
    });
  });
}

function makingContract(driver: () => Driver): void {
  describe('crafting and placing', () => {
    it('crafts a chest once from its ingredients, places it and takes it back', async () => {
      const game = driver();
      await game.edit(give(WOOD, 60));
      expect(game.state.recipes.get('Chest')).toEqual({
        needs: [{ name: 'Wood', count: 50 }],
        makes: 'Chest',
        count: 1,
      });
      for (const _ of [1, 2]) expect(await game.act({ type: 'craft', recipe: 'Chest' })).toMatchObject(DONE);
      expect([game.held('Wood'), game.held('Chest')]).toEqual([10, 1]);
      await game.use('Chest');
      expect([game.held('Chest'), game.tile(BELOW)?.thing]).toEqual([
        0,
        { kind: 'chest', name: 'Chest', items: [] },
      ]);
      await game.use('Pickaxe');
      expect([game.held('Chest'), game.tile(BELOW), game.counters()]).toEqual([
        1,
        undefined,
        { 'crafted.Chest': 1 },
      ]);
    });

    it('keeps the ingredients when the result does not fit', async () => {
      const game = driver();
      await game.edit(give(WOOD, 51), give(STONE, 6 * 999));
      await game.act({ type: 'craft', recipe: 'Chest' });
      expect([game.held('Wood'), game.counters()]).toEqual([51, {}]);
    });

    it('learns a recipe from a level or an edit', async () => {
      const game = driver();
      await game.edit(give(COPPER_ORE, 20), give(STONE, 25));
      expect(await game.act({ type: 'craft', recipe: 'Furnace' })).toMatchObject(NO_ITEM);
      await game.edit({ type: 'recipe', recipe: 'Furnace' }, { type: 'level', skill: 'farming', level: 1 });
      await game.act({ type: 'craft', recipe: 'Furnace' });
      const { recipes } = game.state;
      expect([game.held('Furnace'), recipes.has('Scarecrow'), recipes.has('Sprinkler')]).toEqual([
        1,
        true,
        false,
      ]);
    });

    it('places nothing on a taken tile', async () => {
      const game = driver();
      await game.edit(give(CHEST), { type: 'thing', ...BELOW, kind: 'stone' });
      await game.use('Chest');
      expect([game.held('Chest'), game.tile(BELOW)?.thing?.kind]).toEqual([1, 'stone']);
    });

    it('waters beside a sprinkler in the morning', async () => {
      const game = driver();
      const tiles = [
        { x: x + 1, y },
        { x: x + 1, y: y + 1 },
      ];
      const seeds = { seed: '(O)472', daysLeft: 4, dead: false };
      await game.edit(object(SPRINKLER), ...tiles.map((tile) => ({ ...soil(tile), crop: seeds })));
      await game.night();
      expect(tiles.map((tile) => game.tile(tile)?.soil)).toEqual(['wet', 'dry']);
    });
  });
}

function livingContract(driver: () => Driver): void {
  describe('forage, food and mail', () => {
    it('picks up a leek and eats it', async () => {
      const game = driver();
      await game.edit(object(LEEK), { type: 'stamina', stamina: 100 });
      expect(game.tile(BELOW)?.thing).toEqual({ kind: 'pickup', name: 'Leek' });
      await game.interact();
      expect(game.farmer.bag[5]).toMatchObject({ name: 'Leek', price: 60, energy: 40 });
      await game.act({ type: 'eat', slot: 5 });
      expect(await game.act({ type: 'eat', slot: game.slot('Axe') })).toMatchObject(NO_ITEM);
      expect([game.farmer.stamina, game.held('Leek'), game.tile(BELOW)]).toEqual([140, 0, undefined]);
      expect(game.counters()).toEqual({ 'foraged.Leek': 1, 'eaten.Leek': 1 });
    });

    it('delivers letters in order, with their money and items', async () => {
      const game = driver();
      await game.edit(
        { type: 'mail', text: 'First', money: 100, items: [] },
        { type: 'mail', text: 'Second', money: 0, items: [{ item: WOOD, count: 7 }] },
        { type: 'place', location: 'Farm', x: 68, y: 17 },
      );
      const seen: unknown[] = [];
      for (const text of ['First', 'Second']) {
        await game.interact({ x: 68, y: 16 });
        expect(game.farmer.menu).toMatchObject({ kind: 'letter', text: expect.stringContaining(text) });
        await game.act({ type: 'close' });
        seen.push([game.farmer.mail, game.farmer.money, game.held('Wood')]);
      }
      expect([...seen, game.counters()]).toEqual([[1, 600, 0], [0, 600, 7], { lettersRead: 2 }]);
    });
  });

  describe('a villager', () => {
    const LEWIS: Edit[] = [
      { type: 'villager', villager: 'Lewis', ...BELOW },
      { type: 'friendship', villager: 'Lewis', points: 100 },
    ];

    it('blocks the way, and stays where an edit put them until the day ends', async () => {
      const game = driver();
      await game.edit(...LEWIS, { type: 'time', time: 1500 });
      expect(await game.walk([x, y])).toMatchObject({ status: 'blocked', reason: 'obstacle' });
      expect([game.tile(BELOW), game.state.villagers.get('Lewis')]).toMatchObject([undefined, BELOW]);
      await game.night();
      expect(game.state.villagers.get('Lewis')?.location).not.toBe('Farm');
    });

    it('warms to the first talk and the first gift of a day', async () => {
      const game = driver();
      await game.edit(...LEWIS, give(PARSNIP, 2));
      for (const _ of [1, 2]) {
        await game.interact();
        await game.act({ type: 'close' });
        await game.give('Parsnip');
      }
      expect(await game.act({ type: 'give', slot: game.slot('Axe'), x, y })).toMatchObject(NO_ITEM);
      expect(game.state.villagers.get('Lewis')).toMatchObject({
        friendship: 165,
        talkedToday: true,
        giftsToday: 1,
        giftsThisWeek: 1,
      });
      expect([game.held('Parsnip'), game.counters()]).toEqual([
        1,
        { 'talked.Lewis': 1, 'gifted.Lewis.Parsnip': 1 },
      ]);
    });
  });

  it.each<[string, Edit]>([
    ['an unknown object', object('(O)NoSuchItem')],
    ['an overfull chest', object(CHEST, { item: WOOD, count: 36 * 999 + 1 })],
    ['an unknown recipe', { type: 'recipe', recipe: 'No Such Recipe' }],
    ['an unknown villager', { type: 'friendship', villager: 'Nobody', points: 1 }],
    ['a villager on the farmer', { type: 'villager', villager: 'Lewis', ...STAND }],
    [
      'a letter with an unknown item',
      { type: 'mail', text: '', money: 0, items: [{ item: '(O)No', count: 1 }] },
    ],
  ])('refuses %s, and changes nothing', async (_, edit) => {
    await expect(driver().edit(edit)).rejects.toMatchObject({ code: 'bad_edit' });
    expect(await driver().read()).toEqual({});
  });
}

/**
 * What every backend must do with goods and villagers. Beyond what `contractSuite` uses, it needs the bin at
 * Farm (71,14), the counter at SeedShop (4,18), Pierre and Lewis.
 */
export function economySuite(name: string, open: () => Promise<Connection>): void {
  playSuite(`${name}: economy`, open, [shopContract, storageContract, makingContract, livingContract]);
}
