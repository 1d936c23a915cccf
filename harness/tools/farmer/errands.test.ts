import { expect, test } from 'vitest';
import type { Action } from '../../contract/protocol/actions.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { toolCallAnswer } from '../../model/completion.js';
import { parseReply } from '../../model/reply.js';
import { CHEST, CLUTTER, chestWith, gameWith, LEWIS, SHOP } from './testing/town.js';
import { FARMER_TOOLS } from './toolset.js';

const LEEKS = { inventory: { Leek: 5 } };
const LETTER = { mail: [{ text: 'Hello.', money: 50, item: 'Leek', count: 2 }, { text: 'Again.' }] };
const SEEDS = { item: 'parsnip seeds', count: 3 };
const SPOT = { x: 60, y: 22 };

interface Work {
  readonly tool: string;
  readonly args?: object;
  readonly setup: object;
  readonly says: string;
  readonly after: string;
  /** The actions without which the tool must not claim success. */
  readonly needs: readonly Action['type'][];
}

const WORK: Work[] = [
  {
    tool: 'stock',
    setup: SHOP,
    says: 'For sale: Parsnip Seeds 20g, Bean Starter 60g',
    after: 'money == 500',
    needs: ['interact', 'walk', 'close'],
  },
  {
    tool: 'buy',
    args: SEEDS,
    setup: SHOP,
    says: 'bought 3 Parsnip Seeds for 60g.',
    after: 'bought == 3, bought.Parsnip Seeds == 3, money == 440',
    needs: ['buy', 'interact', 'close'],
  },
  {
    tool: 'sell',
    args: { item: 'Leek', count: 2 },
    setup: { ...SHOP, ...LEEKS },
    says: 'sold 2 Leek for 120g.',
    after: 'sold == 2, sold.Leek == 2, shipped == 0, money == 620',
    needs: ['sell'],
  },
  {
    tool: 'ship',
    args: { item: 'Wood' },
    setup: { inventory: { Wood: 1200 } },
    says: 'shipped 1200 Wood.',
    after: 'shipped == 1200, shipped.Wood == 1200, bin == 1200, bin.Wood == 1200, bin.Leek == 0',
    needs: ['put', 'walk'],
  },
  {
    tool: 'chest',
    args: { action: 'store', item: 'Leek', count: 2, ...CHEST },
    setup: { ...LEEKS, ...chestWith({ Wood: 4 }) },
    says: 'stored 2 Leek.',
    after:
      'stored == 6, stored.Leek == 2, tile(66,22).stored.Leek == 2, area(60,20,65,25).stored.Leek == 0, inventory.Leek == 3',
    needs: ['put'],
  },
  {
    tool: 'chest',
    args: { action: 'take', item: 'Wood', ...CHEST },
    setup: chestWith({ Leek: 1, Wood: 4 }),
    says: 'took 4 Wood.',
    after: 'stored.Wood == 0, start.stored.Wood == 4, inventory.Wood == 4, foraged == 0',
    needs: ['take'],
  },
  {
    tool: 'craft',
    args: { item: 'chest' },
    setup: { inventory: { Wood: 60 } },
    says: 'crafted 1 Chest.',
    after: 'crafted == 1, crafted.Chest == 1, inventory.Wood == 10, placed.Chest == 0',
    needs: ['craft'],
  },
  {
    tool: 'place',
    args: { item: 'Sprinkler', ...SPOT },
    setup: { inventory: { Sprinkler: 2 } },
    says: 'placed Sprinkler at (60,22).',
    after:
      'placed.Sprinkler == 1, area(59,21,61,23).placed.Sprinkler == 1, area(61,21,63,23).placed.Sprinkler == 0, crafted == 0',
    needs: ['use'],
  },
  {
    tool: 'eat',
    args: { item: 'Leek' },
    setup: { ...LEEKS, stamina: 10 },
    says: 'ate 1 Leek; stamina went from 10 to 50.',
    after: 'eaten == 1, eaten.Leek == 1',
    needs: ['eat'],
  },
  {
    tool: 'discard',
    args: { item: 'Leek' },
    setup: LEEKS,
    says: 'discarded 5 Leek.',
    after: 'inventory.Leek == 0, sold == 0, shipped == 0',
    needs: ['discard'],
  },
  {
    tool: 'check_mail',
    setup: { ...LETTER, location: 'FarmHouse', tile: [9, 9] },
    says: 'read "Hello." (+2 Leek, +50g). Letters left: 1.',
    after: 'lettersRead == 1, mailCount == 1',
    needs: ['interact', 'close'],
  },
  {
    tool: 'talk',
    args: { villager: 'lewis', gift: '' },
    setup: { ...LEWIS, friendship: { Lewis: 100 } },
    says: 'talked to Lewis; friendship +20, now 120.',
    after:
      'talked == 1, talked.Lewis == 1, talked.Leah == 0, friendship.Lewis == start.friendship.Lewis + 20',
    needs: ['interact', 'close', 'walk'],
  },
  {
    tool: 'talk',
    args: { villager: 'Lewis', gift: 'Parsnip' },
    setup: { ...LEWIS, inventory: { Parsnip: 2 } },
    says: 'gave 1 Parsnip to Lewis; friendship +45, now 45.',
    after:
      'gifted == 1, gifted.Lewis == 1, gifted.Lewis.Parsnip == 1, gifted.Lewis.Parsnip Seeds == 0, gifted.Leah == 0',
    needs: ['give'],
  },
  {
    tool: 'harvest',
    args: { tiles: [SPOT] },
    setup: { objects: [{ from: [60, 22], item: 'Leek' }] },
    says: '+1 Leek',
    after: 'foraged == 1, foraged.Leek == 1, placed.Leek == 0',
    needs: ['interact'],
  },
];

test.for(WORK)('$tool says $says, and the state agrees', async ({ tool, args, setup, says, after }) => {
  const game = await gameWith(setup);
  expect(await game.call(tool, args)).toMatchObject({ ok: true, text: expect.stringContaining(says) });
  expect(game.unmet(`${after}, menu is none`)).toEqual([]);
});

test.for(WORK.flatMap((work) => work.needs.map((type) => ({ ...work, type }))))(
  '$tool fails when the game reports $type done and changes nothing',
  async ({ tool, args, setup, type }) => {
    const game = await gameWith(setup);
    expect(await game.call(tool, args, game.ignoring(type))).toMatchObject({ ok: false });
  },
);

const WEDNESDAY = { date: { season: 'spring', day: 3 } };
const TOWN = { location: 'Town', tile: [43, 58] };
const take = (item: string) => ({ action: 'take', item, ...CHEST });
const store = (item: string) => ({ action: 'store', item, ...CHEST });

test.for<[tool: string, says: string, args: object, setup: object]>([
  ['stock', 'Farm has no counter. There is one on: SeedShop, Saloon', {}, {}],
  [
    'buy',
    'nobody is serving on Friday at 1800. Pierre serves from 900 to 1700',
    SEEDS,
    { ...SHOP, time: 1800 },
  ],
  ['buy', 'nobody is serving on Wednesday', SEEDS, { ...SHOP, ...WEDNESDAY }],
  [
    'buy',
    '"Melon Seeds" is not sold here. For sale: Parsnip Seeds 20g',
    { item: 'Melon Seeds', count: 1 },
    SHOP,
  ],
  [
    'buy',
    'bought 2 of 3 Parsnip Seeds for 40g: one costs 20g and you have 5g.',
    SEEDS,
    { ...SHOP, money: 45 },
  ],
  ['buy', 'bought 0 of 3 Parsnip Seeds: the bag is full.', SEEDS, { ...SHOP, inventory: CLUTTER }],
  [
    'sell',
    'the bag holds no "Leeks". The nearest name in it is "Leek".',
    { item: 'Leeks' },
    { ...SHOP, ...LEEKS },
  ],
  ['sell', 'Axe cannot be sold.', { item: 'Axe' }, SHOP],
  ['sell', 'this shop does not buy it', { item: 'Stone' }, { ...SHOP, inventory: { Stone: 1 } }],
  [
    'sell',
    'sold 5 of 9 Leek for 300g: there are no more.',
    { item: 'Leek', count: 9 },
    { ...SHOP, ...LEEKS },
  ],
  ['ship', 'the bag holds no', { item: 'Leek' }, {}],
  ['ship', 'Hoe cannot be shipped.', { item: 'Hoe' }, {}],
  [
    'ship',
    'did not reach the bin: no path; in the way: Stone',
    { item: 'Leek' },
    { ...LEEKS, debris: [{ from: [63, 18], to: [65, 20], ring: true, kind: 'stone' }] },
  ],
  ['chest', 'there is no chest at Farm (66,22).', take('Wood'), {}],
  ['chest', 'the chest holds no "Leek"', take('Leek'), chestWith({ Wood: 1 })],
  ['chest', 'the bag holds no "Wood"', store('Wood'), chestWith({ Wood: 1 })],
  [
    'chest',
    'took 0 of 1 Wood: the bag is full.',
    take('Wood'),
    { ...chestWith({ Wood: 1 }), inventory: CLUTTER },
  ],
  [
    'chest',
    'stored 0 of 5 Leek: the chest is full.',
    store('Leek'),
    { ...chestWith({ Wood: 36 * 999 }), ...LEEKS },
  ],
  [
    'chest',
    'did not reach the chest',
    take('Wood'),
    { ...chestWith({ Wood: 1 }), debris: [{ from: [65, 21], to: [67, 23], ring: true, kind: 'twig' }] },
  ],
  ['craft', 'you know no recipe for "Scarecrow". Known: Chest', { item: 'Scarecrow' }, {}],
  ['craft', 'Torch needs 2 Sap (you have 1).', { item: 'Torch' }, { inventory: { Wood: 1, Sap: 1 } }],
  ['craft', 'crafted nothing: the bag is full.', { item: 'Chest' }, { inventory: { Wood: 7 * 999 } }],
  ['place', 'the bag holds no', { item: 'Chest', ...SPOT }, {}],
  ['place', 'Leek cannot be placed.', { item: 'Leek', ...SPOT }, LEEKS],
  ['place', 'Chest is on it', { item: 'Torch', ...CHEST }, { ...chestWith({}), inventory: { Torch: 1 } }],
  [
    'place',
    'a crop is on it',
    { item: 'Torch', ...SPOT },
    { soil: [{ from: [60, 22], crop: 'Parsnip' }], inventory: { Torch: 1 } },
  ],
  ['place', 'it is wall or water', { item: 'Torch', x: 62, y: 13 }, { inventory: { Torch: 1 } }],
  ['eat', 'the bag holds no', { item: 'Leek' }, {}],
  ['eat', 'Axe cannot be eaten.', { item: 'Axe' }, {}],
  ['discard', 'the bag holds no', { item: 'Leek' }, {}],
  ['discard', 'Axe is a tool', { item: 'Axe' }, {}],
  ['check_mail', 'no mail is waiting.', {}, {}],
  ['talk', 'Did you mean "Lewis"?', { villager: 'Louis' }, {}],
  ['talk', 'Lewis is on ManorHouse, behind a locked door that opens 830 to 2200.', { villager: 'Lewis' }, {}],
  ['talk', 'the bag holds no', { villager: 'Lewis', gift: 'Leek' }, LEWIS],
  ['talk', 'Lewis did not take it', { villager: 'Lewis', gift: 'Axe' }, LEWIS],
  [
    'talk',
    'did not reach Lewis: no path',
    { villager: 'Lewis' },
    { ...LEWIS, debris: [{ from: [67, 21], to: [69, 23], ring: true, kind: 'twig' }] },
  ],
  ['navigate', '(68,22) is taken by Lewis.', { x: 68, y: 22 }, LEWIS],
  [
    'travel',
    'the door to SeedShop is locked at 700; its hours are 900 to 2100',
    { location: 'SeedShop' },
    { ...TOWN, time: 700 },
  ],
  ['travel', 'locked today, Wednesday', { location: 'SeedShop' }, { ...TOWN, ...WEDNESDAY, time: 1000 }],
  [
    'travel',
    'in the way: Lewis (6,28)',
    { location: 'Town' },
    { ...SHOP, villagers: { Lewis: { location: 'SeedShop', tile: [6, 28] } } },
  ],
])('%s refuses: %s', async ([tool, says, args, setup]) => {
  const game = await gameWith(setup);
  expect(await game.call(tool, args)).toMatchObject({ ok: false, text: expect.stringContaining(says) });
  expect(game.state.farmer.menu).toBeNull();
});

test('a villager takes one talk and one gift a day, and two gifts a week', async () => {
  const game = await gameWith({ date: { season: 'spring', day: 1 }, inventory: { Parsnip: 5 }, ...LEWIS });
  const give = async () => (await game.call('talk', { villager: 'Lewis', gift: 'Parsnip' })).text;
  const nextDay = async () => {
    await game.call('sleep');
    await game.call('travel', { location: 'Farm' });
    await game.edit({ type: 'villager', villager: 'Lewis', location: 'Farm', x: 64, y: 17 });
  };
  await game.call('talk', { villager: 'Lewis' });
  expect((await game.call('talk', { villager: 'Lewis' })).text).toBe('you have talked to Lewis today.');
  expect(await give()).toContain('gave 1');
  expect(await give()).toContain('they have had a gift today');
  await nextDay();
  expect(await give()).toContain('gave 1');
  await nextDay();
  expect(await give()).toContain('they have had 2 gifts this week');
  expect(
    game.unmet('gifted == 2, inventory.Parsnip == 3, weekday is Wednesday, start.weekday is Monday'),
  ).toEqual([]);
});

test.for([
  { moves: 2, says: 'talked to Lewis' },
  { moves: 99, says: 'Lewis kept moving away.' },
])('talk follows a villager who moves $moves times', async ({ moves, says }) => {
  const game = await gameWith(LEWIS);
  let moved = 0;
  const port: GamePort = {
    read: game.watch.port.read,
    async act(action, ticks) {
      const result = await game.watch.port.act(action, ticks);
      if (action.type === 'walk' && moved++ < moves)
        await game.edit({
          type: 'villager',
          villager: 'Lewis',
          location: 'Farm',
          x: moved % 2 ? 60 : 68,
          y: 22,
        });
      return result;
    },
  };
  expect((await game.call('talk', { villager: 'Lewis' }, port)).text).toContain(says);
});

test('Pierre can be talked to while he serves', async () => {
  const game = await gameWith(SHOP);
  expect(await game.call('talk', { villager: 'Pierre' })).toMatchObject({ ok: true });
});

test('a count below one is no usable call', () => {
  expect(parseReply(toolCallAnswer('ship', { item: 'Leek', count: 0 }), FARMER_TOOLS)).toMatchObject({
    kind: 'invalid',
    message: expect.stringContaining('1 or more'),
  });
});

test('a walk goes round a villager', async () => {
  const game = await gameWith({ villagers: { Lewis: { tile: [64, 21] } } });
  expect(await game.call('navigate', { x: 64, y: 23 })).toEqual({ ok: true, text: 'now at Farm (64,23).' });
});

test('a tool leaves alone a question that it did not open', async () => {
  const game = await gameWith({ ...LETTER, villagers: { Lewis: { tile: [64, 20] } }, ...LEEKS });
  await game.edit({ type: 'dialogue', text: 'Well?', choices: ['Yes'] });
  for (const [tool, args] of Object.entries({
    check_mail: {},
    talk: { villager: 'Lewis' },
    eat: { item: 'Leek' },
  })) {
    expect(await game.call(tool, args)).toMatchObject({
      ok: false,
      text: expect.stringContaining('a menu is open'),
    });
  }
  expect(game.state.farmer.menu?.text).toBe('Well?');
});
