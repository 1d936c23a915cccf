import { expect, test } from 'vitest';
import { PROTOCOL_VERSION } from '../../../harness/contract/protocol/messages.js';
import { createSimulator } from '../sim/simulator.js';
import { Driver } from '../testing/contract/driver.js';
import { readSave } from './save.js';
import { toSaveStart, unmodelledIn } from './start.js';
import { edited, inSimulator } from './testing/saves.js';

const tags = (name: string, ...values: unknown[]): string =>
  values.map((value) => `<${name}>${value}</${name}>`).join('');
const entry = (type: string, key: unknown, value: string): string =>
  tags('item', tags('key', tags(type, key)) + tags('value', value));
const fields = (values: object): string =>
  Object.entries(values)
    .map(([name, value]) => tags(name, value))
    .join('');
const quest = (type: string, values: object): string => `<Quest xsi:type="${type}">${fields(values)}</Quest>`;
const player = (values: object): [string, string] => ['<mailbox>', `${fields(values)}<mailbox>`];
const place = (values: object): [string, string] => [
  '</locations>',
  `${tags('GameLocation', fields(values))}</locations>`,
];
const bundleData = (bundles: Record<string, string>): [string, string] => [
  '<locations>',
  `${tags(
    'bundleData',
    Object.entries(bundles)
      .map(([key, text]) => entry('string', key, tags('string', text)))
      .join(''),
  )}<locations>`,
];

test('brings remixed bundles, with their progress and a reward that waits', async () => {
  const met = (id: number, ...flags: boolean[]) =>
    entry('int', id, tags('ArrayOfBoolean', tags('boolean', ...flags)));
  const path = edited(
    player({ mailReceived: tags('string', 'ccDoorUnlock', 'canReadJunimoText') }),
    bundleData({
      'Crafts Room/17': 'Sticky/BO 114 1/92 500 0/4',
      'Pantry/4': "Home Cook's/O 220 3/-5 10 0 24 2 2 Modded 1 0/5/2",
      'Vault/23': '2,500g/O 220 3/-1 2500 2500/4',
      'Abandoned Joja Mart/36': 'The Missing//348 1 1/1/5',
    }),
    place({
      name: 'CommunityCenter',
      bundles: met(17, true, true, true) + met(4, false, true, false),
      bundleRewards: entry('int', 17, tags('boolean', true)),
    }),
  );
  const { bundles } = await inSimulator(path);
  expect(Object.fromEntries(bundles)).toMatchObject({
    Sticky: { status: 'done', reward: { name: 'Charcoal Kiln' } },
    "Home Cook's": {
      status: 'open',
      missing: 1,
      needs: [{ name: 'Egg (Any)', count: 10 }, { name: '(O)Modded' }],
    },
    '2500g': { status: 'hidden', gold: 2500 },
  });
  expect(bundles.size).toBe(3);
  expect(unmodelledIn(await readSave(path))).toContainEqual({ what: 'unknown items in bundles', count: 1 });
});

test('names a bundle that is damaged, and has none for a member of Joja', async () => {
  await expect(inSimulator(edited(bundleData({ 'Pantry/0': 'Torn/O 1 1/24 x' })))).rejects.toThrow(
    '"Torn" has no list',
  );
  expect(
    (await inSimulator(edited(player({ mailReceived: tags('string', 'JojaMember') })))).bundles.size,
  ).toBe(0);
});

test.each([
  ['an unfinished Boiler Room', false, [], false],
  ['a finished one', true, ['ccBoilerRoom'], true],
  ['one that was finished before joining Joja', true, ['ccBoilerRoom', 'JojaMember'], true],
  ["Joja's membership alone", false, ['JojaMember'], false],
  ["Joja's project", false, ['JojaMember', 'jojaBoilerRoom', 'ccBoilerRoom'], true],
])('the minecarts of a save with %s', async (_, isDone, flags, isRunning) => {
  const met = (id: number) =>
    entry('int', id, tags('ArrayOfBoolean', tags('boolean', true, true, true, isDone)));
  const save = edited(
    player({ mailReceived: tags('string', 'canReadJunimoText', ...flags) }),
    place({ name: 'CommunityCenter', bundles: [20, 21, 22].map(met).join('') }),
  );
  const game = new Driver(createSimulator(async (path) => toSaveStart(await readSave(path))));
  await game.bridge.hello({ version: PROTOCOL_VERSION });
  await game.reset([{ type: 'place', location: 'BusStop', x: 14, y: 8 }], 1, save);
  expect((await game.call('ride', { to: 'Town' })).ok).toBe(isRunning);
});

test("brings the journal and the museum's pieces", async () => {
  const questLog = [
    quest('SocializeQuest', { id: 9, total: 28, whoToGreet: tags('string', 'Leah') }),
    quest('ItemDeliveryQuest', {
      target: 'Lewis',
      item: '(O)145',
      number: 1,
      completed: true,
      moneyReward: 90,
    }),
    quest('FishingQuest', {
      target: 'Willy',
      whichFish: 131,
      numberToFish: 3,
      numberFished: 2,
      reward: 120,
      dailyQuest: true,
      daysLeft: 1,
    }),
    quest('ItemDeliveryQuest', { id: 115, target: 'Emily', item: 634 }),
  ].join('');
  const museumPieces = tags('item', tags('value', tags('string', 66)), tags('value', tags('int', 110)));
  const path = edited(player({ questLog }), place({ name: 'ArchaeologyHouse', museumPieces }));
  const { quests, museums, world } = await inSimulator(path);
  expect(Object.fromEntries(quests)).toMatchObject({
    Introductions: { have: 27, greet: ['Leah'] },
    'Delivery for Lewis': { status: 'done', gold: 90 },
    'Fishing for Willy': {
      objective: 'Catch 3 Sardine, then talk to Willy',
      have: 2,
      gold: 120,
      lastDay: world.daysPlayed,
    },
  });
  expect(museums.get('ArchaeologyHouse')?.pieces).toEqual(['Rusty Spoon', 'Amethyst']);
  expect(unmodelledIn(await readSave(path))).toContainEqual({ what: 'other quests', count: 1 });
});
