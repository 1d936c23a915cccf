import { expect, test } from 'vitest';
import { TICKS_PER_TEN_MINUTES } from '../../../../../harness/contract/protocol/actions.js';
import { readSave } from '../../../saves/save.js';
import { toSaveStart } from '../../../saves/start.js';
import { edited } from '../../../saves/testing/saves.js';
import { BELOW, crop, Driver } from '../../../testing/contract/driver.js';
import { date, give, idOf, object, simulator, yard } from '../../testing/support.js';
import { machineRules } from './tables.js';

test.each([
  ['Copper Ore', 5, 30, 'Copper Bar'],
  ['Quartz', 1, 90, 'Refined Quartz'],
  ['Iron Ore', 5, 120, 'Iron Bar'],
  ['Gold Ore', 5, 300, 'Gold Bar'],
  ['Iridium Ore', 5, 480, 'Iridium Bar'],
])('a furnace turns %s x%i and a coal, in %i minutes, into %s', async (input, count, minutes, output) => {
  const game = await yard([object('Furnace', BELOW), give(input, 6), give('Coal', 2)]);
  await game.put(input, 1);
  await game.act({ type: 'wait', ticks: (minutes / 10 - 1) * TICKS_PER_TEN_MINUTES });
  expect(game.tile(BELOW)?.thing?.machine?.status).toBe('working');
  await game.act({ type: 'wait', ticks: TICKS_PER_TEN_MINUTES });
  await game.interact();
  expect([input, 'Coal', output].map((name) => game.held(name))).toEqual([6 - count, 1, 1]);
});

test('a batch of several days is due on the same day whenever the farmer goes to bed', async () => {
  const batch = { type: 'machine', ...BELOW, item: idOf('Gold Bar'), count: 2, minutes: 4000 } as const;
  const game = await yard([object('Furnace', BELOW), batch]);
  const working = game.tile(BELOW);
  expect(working?.thing?.machine?.due).toEqual({ daysPlayed: 3, time: 1920 });
  await game.night();
  await game.act({ type: 'wait', ticks: 100 * TICKS_PER_TEN_MINUTES });
  await game.night();
  expect(game.tile(BELOW)).toBe(working);
  await game.night();
  await game.interact();
  expect(game.counters()).toEqual({ 'collected.Gold Bar': 2 });
});

const BAR = '<heldObject><name>Iron Bar</name><itemId>335</itemId><stack>1</stack></heldObject>';
const output = { name: 'Iron Bar', count: 1 };

test.each([
  ['empty', '<minutesUntilReady>0</minutesUntilReady>', {}],
  ['empty', '<heldObject xsi:nil="true" />', {}],
  ['ready', `<readyForHarvest>true</readyForHarvest>${BAR}`, { output }],
  ['ready', `${BAR}<minutesUntilReady>-370</minutesUntilReady>`, { output }],
  [
    'working',
    `${BAR}<minutesUntilReady>70</minutesUntilReady>`,
    { output, due: { daysPlayed: 9, time: 710 } },
  ],
])("a save's furnace comes over %s, on whatever date play begins", async (status, inside, rest) => {
  const path = edited(['<name>Stone Fence</name>', `<name>Furnace</name>${inside}`]);
  const game = new Driver(simulator({ save: toSaveStart(await readSave(path)) }));
  await game.reset([date('spring', 9)], 1, 'save');
  expect(game.tile({ x: 63, y: 24 })?.thing?.machine).toEqual({ status, ...rest });
});

const MORNING = 600;
const machineAt = (game: Driver, at = BELOW) => game.tile(at)?.thing?.machine;

async function nights(game: Driver, count: number) {
  for (let night = 0; night < count; night++) await game.night();
}

// An input of gold quality, which adds nothing to the output.
test.each([
  ['Keg', 'Melon', [7, 1240], { id: '(O)348', name: 'Melon Wine', price: 750, energy: 195 }],
  ['Keg', 'Pumpkin', [5, MORNING], { name: 'Pumpkin Juice', price: 720, energy: 320 }],
  ['Keg', 'Wheat', [2, 830], { name: 'Beer', price: 200 }],
  ['Keg', 'Poppy Honey', [1, 1600], { name: 'Mead', price: 300 }],
  ['Preserves Jar', 'Blueberry', [3, 1920], { name: 'Blueberry Jelly', price: 150, energy: 50 }],
  ['Preserves Jar', 'Morel', [3, 1920], { name: 'Pickled Morel', price: 350 }],
  ['Mayonnaise Machine', 'Egg', [1, 900], { name: 'Mayonnaise', price: 190 }],
  ['Mayonnaise Machine', 'Large Egg', [1, 900], { name: 'Mayonnaise', quality: 2, price: 285 }],
  ['Cheese Press', 'L. Goat Milk', [1, 920], { name: 'Goat Cheese', price: 600 }],
  ['Oil Maker', 'Truffle', [1, 1200], { name: 'Truffle Oil', price: 1065 }],
  ['Charcoal Kiln', 'Wood', [1, 630], { name: 'Coal', count: 1 }],
])('a %s makes its good from %s', async (machine, input, [daysPlayed, time], good) => {
  const game = await yard([
    object(machine, BELOW),
    { type: 'give', item: idOf(input), count: 10, quality: 2 },
  ]);
  await game.put(input, 1);
  expect(machineAt(game)?.due).toEqual({ daysPlayed, time });
  await nights(game, daysPlayed);
  await game.interact();
  expect(game.farmer.bag[game.slot(good.name)]).toMatchObject(good);
  expect(game.counters()).toEqual({ [`loaded.${machine}`]: 1, [`collected.${good.name}`]: 1 });
});

test.each([
  ['Keg', 'Morel'],
  ['Keg', 'Melon Wine'],
  ['Preserves Jar', 'Red Mushroom'],
  ['Seed Maker', 'Coffee Bean'],
  ['Seed Maker', 'Apple'],
])('a %s does not take %s', async (machine, input) => {
  const game = await yard([object(machine, BELOW), give(input, 9)]);
  await game.put(input, 1);
  expect([machineAt(game), game.held(input)]).toEqual([{ status: 'empty' }, 9]);
});

test('a loom doubles iridium wool, and a mayonnaise machine takes a brown egg', async () => {
  const game = await yard([
    object('Loom', BELOW),
    { type: 'give', item: idOf('Wool'), count: 1, quality: 4 },
  ]);
  await game.put('Wool', 1);
  expect(machineAt(game)?.output).toEqual({ name: 'Cloth', count: 2 });
  await game.edit(object('Mayonnaise Machine', BELOW), { type: 'give', item: '(O)180', count: 1 });
  await game.put('Egg', 1);
  expect(machineAt(game)?.output).toEqual({ name: 'Mayonnaise', count: 1 });
});

test('a seed maker gives one to three seeds of the crop', async () => {
  const game = await yard([give('Melon', 20)]);
  const seen = new Set();
  for (let hour = 6; hour < 26; hour++) {
    await game.edit({ type: 'time', time: 100 * hour }, object('Seed Maker', BELOW));
    await game.put('Melon', 1);
    if (machineAt(game)?.output?.name === 'Melon Seeds') seen.add(machineAt(game)?.output?.count);
  }
  expect([...seen].sort()).toEqual([1, 2, 3]);
});

test.each([
  [5, 'Tulip Honey', 160],
  [6, 'Wild Honey', 100],
])('with a tulip %i tiles away when it is emptied, a bee house gives %s', async (away, name, price) => {
  const game = await yard([give('Bee House')]);
  await game.use('Bee House');
  expect(machineAt(game)?.due).toEqual({ daysPlayed: 5, time: MORNING });
  await nights(game, 4);
  await game.edit(crop({ x: BELOW.x - 2, y: BELOW.y + away - 2 }, idOf('Tulip Bulb'), 0));
  await game.interact();
  expect(game.farmer.bag[game.slot(name)]?.price).toBe(price);
  expect(machineAt(game)?.due).toEqual({ daysPlayed: 9, time: MORNING });
});

test('bees rest through the winter, and their first honey is due on spring 5', async () => {
  const game = await yard([date('fall', 28), object('Bee House', BELOW)]);
  await game.night();
  expect(machineAt(game)).toEqual({ status: 'empty' });
  await game.edit(date('winter', 28));
  await game.night();
  expect(machineAt(game)?.due).toEqual({ daysPlayed: 112 + 5, time: MORNING });
});

test('a tapper needs a grown tree, fills again by itself, and leaves the tree when it is taken off', async () => {
  const game = await yard([give('Tapper')]);
  await game.use('Tapper');
  await game.edit({ type: 'sapling', ...BELOW, stage: 4 });
  await game.use('Tapper');
  expect(game.held('Tapper')).toBe(1);
  await game.edit({ type: 'thing', ...BELOW, kind: 'tree' });
  const tree = game.tile(BELOW);
  await game.use('Tapper');
  await nights(game, 7);
  await game.interact();
  expect(machineAt(game)?.due).toEqual({ daysPlayed: 15, time: MORNING });
  await game.use('Axe');
  expect([game.tile(BELOW), game.held('Tapper'), game.counters()]).toEqual([
    tree,
    1,
    { 'collected.Oak Resin': 1 },
  ]);
});

test('a crab pot floats, hides its catch until morning, and needs new bait for each', async () => {
  const pot = { location: 'Farm', x: 72, y: 28 };
  const shore = { type: 'place', ...pot, y: 27 } as const;
  const game = await yard([give('Crab Pot'), give('Bait', 12)]);
  await game.use('Crab Pot');
  expect(game.held('Crab Pot')).toBe(1);
  await game.edit({ type: 'clear', ...pot, y: 27, width: 1, height: 1 }, shore);
  await game.use('Crab Pot', pot);
  const caught = new Set();
  for (let day = 1; day <= 12; day++) {
    await game.put('Bait', 5, pot);
    expect(machineAt(game, pot)).toEqual({ status: 'working', due: { daysPlayed: day + 1, time: MORNING } });
    await game.night();
    const name = machineAt(game, pot)?.output?.name ?? '';
    caught.add(machineRules().crabPot.trash.includes(name) ? 'trash' : name);
    await game.edit(shore);
    await game.interact(pot);
    expect([machineAt(game, pot), game.held(name)]).toEqual([{ status: 'empty' }, 1]);
    await game.edit({ type: 'take', item: idOf(name) });
  }
  expect([...caught].sort()).toEqual(['Crayfish', 'Periwinkle', 'Snail', 'trash']);
});

const holding = (name: string, id: number, price: number) =>
  `<heldObject><name>${name}</name><itemId>${id}</itemId><price>${price}</price></heldObject>`;

test("a save's wine keeps its name and price, and its tapper its tree", async () => {
  const at = { location: 'Farm', x: 63, y: 24 };
  const collected = async (machine: string, inside: string) => {
    const path = edited(['<name>Stone Fence</name>', `<name>${machine}</name>${inside}`]);
    const game = new Driver(simulator({ save: toSaveStart(await readSave(path)) }));
    await game.reset(
      [
        { type: 'clear', ...at, y: 23, width: 1, height: 1 },
        { type: 'place', ...at, y: 23 },
      ],
      1,
      'save',
    );
    await game.interact(at);
    return game;
  };
  const keg = await collected('Keg', holding('Mango Wine', 348, 390));
  expect(keg.farmer.bag[keg.slot('Mango Wine')]?.price).toBe(390);
  const pine = await collected('Tapper', holding('Pine Tar', 726, 100));
  expect(machineAt(pine, at)).toMatchObject({ status: 'working', output: { name: 'Pine Tar' } });
});
