import { expect, test } from 'vitest';
import { TRASH } from '../../contract/protocol/angling.js';
import { itemsOf } from './bag.js';
import { CLUTTER, gameWith } from './testing/town.js';

const LAKE = {
  location: 'Mountain',
  tile: [15, 38],
  remove: ['Hoe', 'Axe', 'Pickaxe', 'Watering Can', 'Scythe'],
};
const POLE = { 'Bamboo Pole': 1 };

test('fish stops by its time, in deep water, and throws away only the trash that it is told to', async () => {
  const game = await gameWith({
    ...LAKE,
    levels: { fishing: 8 },
    inventory: { ...POLE, 'Joja Cola': 1, Trash: 2 },
  });
  const { ok, text } = await game.call('fish', { until: 1100, discardTrash: true });
  expect([ok, text]).toEqual([true, expect.stringMatching(/^cast \d+ by 1\d\d0, and caught \+.*threw away/)]);
  expect(game.unmet('time > 1020 and time <= 1100')).toEqual([]);
  const items = itemsOf(game.state.farmer);
  expect(items.filter(({ name }) => TRASH.includes(name))).toMatchObject([{ name: 'Joja Cola', count: 1 }]);
  expect(Math.max(...items.map(({ quality }) => quality))).toBeGreaterThanOrEqual(2);
  expect((await game.call('fish', { until: 1100 })).text).toBe(
    'did not cast: there is no time for a cast before 1100.',
  );
});

test('fish loses no catch to a full bag', async () => {
  const game = await gameWith({ inventory: { ...POLE, Stone: CLUTTER.Stone - 2 * 999 } });
  expect(await game.call('fish', { casts: 10 })).toMatchObject({
    ok: false,
    partly: true,
    text: expect.stringMatching(/^cast 1 of 10, and caught \+1 .*Stopped: the bag is full/),
  });
  expect((await game.call('fish', { casts: 1 })).text).toMatch(/^did not cast: the bag is full/);
  expect(game.unmet('caught == 1 and stamina == 262')).toEqual([]);
});

test('fish stops short of exhaustion, and of passing out', async () => {
  const tired = await gameWith({ stamina: 24, inventory: POLE });
  expect((await tired.call('fish', { until: 2000 })).text).toMatch(/^cast 2 .*too little stamina/);
  const late = await gameWith({ time: 2400, inventory: POLE });
  expect((await late.call('fish', { casts: 30, discardTrash: true })).text).toMatch(/nearly 2600/);
  expect([...tired.unmet('not exhausted'), ...late.unmet('not passedOut')]).toEqual([]);
});

test('a cast uses one bait, and only a fish wears the tackle', async () => {
  const inventory = { ...POLE, 'Iridium Rod': 1, Bait: 5, 'Wild Bait': 2, Spinner: 1, 'Cork Bobber': 1 };
  const game = await gameWith({ inventory, remove: LAKE.remove });
  const rod = () => game.state.farmer.bag.find((item) => item?.name === 'Iridium Rod');
  await game.call('fish', { casts: 2, attach: ['bait', 'Spinner'] });
  expect(rod()).toMatchObject({ bait: { name: 'Bait', left: 3 }, tackle: { name: 'Spinner', left: 20 } });
  expect((await game.call('fish', { casts: 1, attach: ['Cork Bobber'] })).text).toMatch(/did not go on/);
  await game.call('travel', { location: 'Mountain' });
  const { text } = await game.call('fish', {
    casts: 6,
    attach: ['Wild Bait', 'Spinner'],
    discardTrash: true,
  });
  expect(text).toContain('the bait ran out');
  expect([rod()?.bait, (rod()?.tackle?.left ?? 20) < 20]).toEqual([undefined, true]);
  expect(itemsOf(game.state.farmer).find(({ name }) => name === 'Bait')?.count).toBe(3);
});

test('the pond in the Forest has its own fish', async () => {
  const setup = { ...LAKE, location: 'Forest', tile: [68, 5], levels: { fishing: 6 }, inventory: POLE };
  const [pond, river] = [await gameWith(setup), await gameWith(setup)];
  await pond.call('fish', { casts: 15, pond: true, discardTrash: true });
  await river.call('fish', { casts: 15, discardTrash: true });
  expect(pond.unmet('caught.Smallmouth Bass > 0 and caught.Chub == 0')).toEqual([]);
  expect(river.unmet('caught.Smallmouth Bass == 0 and caught.Chub > 0')).toEqual([]);
});

test('floor 20 of the mines has a pond, and floor 21 has none', async () => {
  const game = await gameWith({ remove: LAKE.remove, levels: { fishing: 6 }, inventory: POLE });
  await game.edit({ type: 'floor', floor: 20 });
  await game.call('fish', { casts: 20, discardTrash: true });
  expect(game.unmet('caught.Ghostfish > 0')).toEqual([]);
  await game.edit({ type: 'floor', floor: 21 });
  expect((await game.call('fish', { casts: 1 })).text).toBe('UndergroundMine21 has no water.');
});

test.each([
  [{}, 'give casts, until or both.'],
  [{ until: 1875 }, '1875 is not a time: write 1830 for half past six.'],
  [{ casts: 1, attach: ['Magnet'] }, 'there is no Magnet in the bag or on the rod.'],
  [{ casts: 1, attach: ['Bait'] }, expect.stringContaining('Bait did not go on the Bamboo Pole')],
])('fish refuses %o', async (args, text) => {
  const game = await gameWith({ inventory: { ...POLE, Bait: 1 } });
  expect(await game.call('fish', args)).toMatchObject({ ok: false, text });
});
