import { expect, test } from 'vitest';
import { simulator } from '../sim/testing/support.js';
import { BELOW, crop, Driver, PARSNIP_SEEDS, STAND } from '../testing/contract/driver.js';
import { describeSave } from './describe.js';
import { readSave } from './save.js';
import { toSaveStart } from './start.js';
import { edited, inSimulator } from './testing/saves.js';

const entry = (key: string, value: string): string =>
  `<item><key><string>${key}</string></key><value>${value}</value></item>`;
const ints = (...values: number[]): string => values.map((value) => `<int>${value}</int>`).join('');
const withPlayer = (xml: string): string => edited(['<mailbox>', `${xml}<mailbox>`]);

async function unmodelled(path: string): Promise<Record<string, number>> {
  const list = describeSave(await readSave(path)).simulator.unmodelled;
  return Object.fromEntries(list.map(({ what, count }) => [what, count]));
}

test('brings the recipes that the save lists, and counts the others', async () => {
  const known = ['Furnace', 'Hopper'].map((name) => entry(name, ints(0))).join('');
  const path = withPlayer(`<craftingRecipes>${known}</craftingRecipes>`);
  expect([...(await inSimulator(path)).recipes.keys()]).toEqual(['Furnace']);
  expect(await unmodelled(path)).toMatchObject({ 'other crafting recipes': 1 });
});

test.each([
  ['friendshipData', '<Friendship><Points>300</Points><GiftsThisWeek>1</GiftsThisWeek></Friendship>'],
  ['friendships', `<ArrayOfInt>${ints(300, 1, 0, 0)}</ArrayOfInt>`],
])('brings friendships from <%s>', async (list, value) => {
  const path = withPlayer(`<${list}>${entry('Leah', value)}${entry('Krobus', value)}</${list}>`);
  expect((await inSimulator(path)).villagers.get('Leah')).toMatchObject({
    friendship: 300,
    giftsThisWeek: 1,
  });
  expect(await unmodelled(path)).toMatchObject({ 'friendships with other villagers': 1 });
});

test('brings what is on a rod, and the Legend that was landed', async () => {
  const part = (name: string, category: number, more: string): string =>
    `<Object><category>${category}</category><name>${name}</name>${more}</Object>`;
  const parts = part('Bait', -21, '<stack>37</stack>') + part('Spinner', -22, '<uses>6</uses>');
  const rod = `<Item xsi:type="FishingRod"><itemId>IridiumRod</itemId><attachments>${parts}</attachments></Item>`;
  const caught = `<fishCaught>${entry('(O)163', '')}${entry('(O)145', '')}</fishCaught>`;
  const path = edited(['<items>', `${caught}<items>${rod}`]);
  expect((await inSimulator(path)).farmer.bag[0]).toMatchObject({
    name: 'Iridium Rod',
    bait: { name: 'Bait', left: 37 },
    tackle: { name: 'Spinner', left: 14 },
  });
  expect(toSaveStart(await readSave(path)).legends).toEqual(['Legend']);
});

test('brings experience, so that one parsnip makes the next level', async () => {
  const path = withPlayer(`<experiencePoints>${ints(1295, 1, 2, 3, 4, 0)}</experiencePoints>`);
  const save = toSaveStart(await readSave(path));
  expect(save.farmer.experience).toEqual({ farming: 1295, fishing: 1, foraging: 2, mining: 3, combat: 4 });
  const game = new Driver(simulator({ save }));
  await game.reset([{ type: 'place', ...STAND }, crop(BELOW, PARSNIP_SEEDS, 0)], 1, 'save');
  await game.interact();
  expect(game.farmer.levels.farming).toBe(4);
});

test('gives an unknown item the price and edibility that the save has', async () => {
  const pizza =
    '<name>Pizza</name><itemId>206</itemId><quality>2</quality><price>300</price><edibility>60</edibility>';
  const state = await inSimulator(
    edited(['<Item xsi:nil="true" />', `<Item xsi:type="Object">${pizza}</Item>`]),
  );
  expect(state.farmer.bag[3]).toMatchObject({ name: 'Pizza', price: 450, energy: 270 });
});

test("runs a save's sprinkler", async () => {
  const path = edited(['<X>63</X><Y>24</Y>', '<X>61</X><Y>21</Y>'], ['Stone Fence', 'Sprinkler']);
  const game = new Driver(simulator({ save: toSaveStart(await readSave(path)) }));
  await game.reset([{ type: 'forecast', days: ['sun'] }], 1, 'save');
  await game.night();
  expect([61, 62].map((x) => game.tile({ x, y: 20 })?.soil)).toEqual(['wet', 'dry']);
  expect(await unmodelled(path)).not.toHaveProperty('object: Sprinkler');
});

test.each([
  ['Forest', 'Daffodil', undefined],
  ['Backwoods', undefined, 1],
])('on the sketch of %s, brings forage only where it falls on open ground', async (map, name, left) => {
  const path = edited(['<name>BusStop', `<name>${map}`]);
  expect((await inSimulator(path)).tile(map, { x: 22, y: 21 })?.thing?.name).toBe(name);
  expect((await unmodelled(path))[`things left out of ${map}`]).toBe(left);
});
