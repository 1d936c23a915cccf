import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, test } from 'vitest';
import { compilePredicate } from '../../../harness/contract/predicate/predicate.js';
import { Mirror } from '../../../harness/contract/protocol/mirror.js';
import type { Delta } from '../../../harness/contract/protocol/state.js';
import { parseReply } from '../../../harness/model/reply.js';
import { wireTools } from '../../../harness/model/schema.js';
import { renderView } from '../../../harness/observe/view.js';
import {
  CHEST,
  chestWith,
  gameWith,
  LEWIS,
  predicate,
  resolve,
} from '../../../harness/tools/farmer/testing/town.js';
import { FARMER_TOOLS } from '../../../harness/tools/farmer/toolset.js';
import { lastingChanges } from '../../judge/score/lasting.js';
import { Progress } from '../../judge/score/progress.js';
import { randomModel } from '../../run/baselines/random.js';
import { scriptModel } from '../../run/baselines/script.js';

const BUSY = {
  ...LEWIS,
  inventory: { Leek: 3, Torch: 2 },
  levels: { farming: 2 },
  mail: [{ text: 'Hello.' }],
  objects: [
    ...chestWith({ Wood: 9, Sap: 2 }).objects,
    { from: [57, 27], item: 'Daffodil' },
    { location: 'FarmHouse', from: [5, 8], item: 'Chest', holds: { Coal: 1 } },
  ],
};

async function request(show = {}) {
  const game = await gameWith(BUSY);
  await game.call('ship', { item: 'Leek', count: 1 });
  const briefing = {
    objective: 'Earn money.',
    show,
    success: predicate('money > 900'),
    fail: undefined,
    limits: { decisions: 9 },
    tools: FARMER_TOOLS,
  };
  const user = renderView(briefing, { state: game.state, start: game.start, decisionsLeft: 9 }, []);
  return { system: '', tools: FARMER_TOOLS, user };
}

test('the view shows what the tools need', async () => {
  const { user } = await request({ recipes: ['all'], villagers: ['Leah'] });
  expect(user.split('\n')).toEqual(
    expect.arrayContaining([
      'Each sells for: Leek 60g, Torch 5g',
      'Stamina from eating one: Leek 40',
      'Levels: farming 2',
      'Letters waiting: 1',
      'In the bin: 1 Leek; tonight it pays about 60g',
      '- pickup Daffodil: (57,27)',
      '- chest with 9 Wood, 2 Sap: (66,22)',
      'In chests on FarmHouse: 1 Coal',
      '- villager Lewis: (68,22)',
      "Leah is on LeahHouse (behind a locked door that opens 1000 to 1800 once Leah's friendship is 500), friendship 0.",
    ]),
  );
  expect(user).toContain('Torch x2');
  expect(user).toContain('You can craft: Chest = 50 Wood; Torch = 1 Wood + 2 Sap;');
});

test('recipes and distant villagers are shown only where the scenario asks for them', async () => {
  expect((await request()).user).not.toMatch(/You can craft| is on /);
  expect((await request({ recipes: ['Torch'] })).user).toContain('You can craft: Torch = 1 Wood + 2 Sap\n');
  expect((await request({ villagers: ['all'] })).user.match(/^\w+ is on /gm)).toHaveLength(29);
  expect((await request({ villagers: ['Robin', 'all'] })).user).toContain(
    'Robin is on ScienceHouse (in a closed room)',
  );
});

test('the tools for goods and errands stay within their share of a request', () => {
  const names = 'stock buy sell ship chest craft place eat discard check_mail talk'.split(' ');
  const tools = FARMER_TOOLS.filter(({ name }) => names.includes(name));
  expect(tools).toHaveLength(names.length);
  expect(encode(JSON.stringify(wireTools(tools))).length).toBeLessThan(520);
});

test('random makes a valid call to every tool, on what the view shows', async () => {
  const [model, asked] = [randomModel(1), await request({ recipes: ['all'] })];
  const calls: Record<string, unknown>[] = [];
  for (let index = 0; index < 400; index++) {
    const decision = parseReply(await model(asked), FARMER_TOOLS);
    if (decision.kind === 'invalid') throw new Error(decision.message);
    calls.push({ tool: decision.tool, ...decision.args });
  }
  expect(new Set(calls.map(({ tool }) => tool)).size).toBe(FARMER_TOOLS.length - 1);
  for (const call of [
    { tool: 'chest', action: 'take', item: 'Sap', ...CHEST },
    { tool: 'craft', item: 'Wood Path' },
    { tool: 'talk', villager: 'Lewis' },
  ])
    expect(calls).toContainEqual(expect.objectContaining(call));
});

test('a script reads arguments from the view, and skips a step that matches nothing', async () => {
  const model = scriptModel([
    { do: 'eat', item: { match: '(Salad) x' } },
    { do: 'travel', location: { match: 'Leah is on (\\w+)' } },
    {
      do: 'chest',
      action: 'take',
      item: 'Wood',
      count: { match: '(\\d+) Wood' },
      at: { find: 'chest wood' },
    },
  ]);
  const asked = await request({ villagers: ['Leah'] });
  expect(parseReply(await model(asked), FARMER_TOOLS)).toMatchObject({ args: { location: 'LeahHouse' } });
  expect(parseReply(await model(asked), FARMER_TOOLS)).toMatchObject({ args: { count: 9, ...CHEST } });
});

test('setup scatters objects by the seed, teaches recipes and sets levels', async () => {
  const setup = {
    objects: [
      { from: [57, 21], to: [70, 27], count: 6, item: ['Leek', 'Daffodil'] },
      { from: [57, 21], to: [70, 27], count: 2, item: 'sprinkler' },
    ],
    recipes: ['furnace'],
    levels: { mining: 3 },
  };
  expect(resolve(setup, 1)).toEqual(resolve(setup, 1));
  expect(resolve(setup, 2)).not.toEqual(resolve(setup, 1));
  const [bare, game] = [await gameWith(), await gameWith(setup)];
  expect(game.state.count('thing.pickup') - bare.state.count('thing.pickup')).toBe(6);
  expect([bare, game].map(({ state }) => state.recipes.has('Furnace'))).toEqual([false, true]);
  expect(game.unmet('placed.Sprinkler == 2, level.mining == 3, level.farming == 0, crafted == 0')).toEqual(
    [],
  );
});

test.for<[object, string]>([
  [
    { objects: [{ from: [1, 1], item: 'Chestt' }] },
    'objects.0.item: Unknown item "Chestt". Did you mean "Chest"?',
  ],
  [chestWith({ Wod: 1 }), 'objects.0.holds.Wod: Unknown item "Wod". Did you mean "Wood"?'],
  [{ objects: [{ from: [1, 1], item: 'Leek', holds: {} }] }, 'objects.0.holds: Only a Chest holds items.'],
  [{ mail: [{ text: 'Hi', item: 'Leak' }] }, 'mail.0.item: Unknown item "Leak". Did you mean "Leek"?'],
  [{ mail: [{ text: 'Hi', count: 2 }] }, 'mail.0.count: count needs an item.'],
  [{ recipes: ['Scarcrow'] }, 'recipes.0: Unknown recipe "Scarcrow". Did you mean "Scarecrow"?'],
  [{ friendship: { Lewes: 1 } }, 'friendship.Lewes: Unknown villager "Lewes". Did you mean "Lewis"?'],
  [
    { villagers: { Krobus: { tile: [1, 1] } } },
    'villagers.Krobus: The simulator does not model Krobus; this scenario needs --backend game.',
  ],
  [
    { withoutSave: { inventory: { Leak: 1 } } },
    'withoutSave.inventory.Leak: Unknown item "Leak". Did you mean "Leek"?',
  ],
])('setup names its problem: %j', ([setup, problem]) => {
  expect(resolve(setup).problems).toEqual([problem]);
});

test.for([
  ['gifted.Lewis.Leak > 0', 'Did you mean "Leek"?'],
  ['friendship.Lewes > 0', 'Did you mean "Lewis"?'],
  ['level.farm > 0', 'Did you mean "farming"?'],
  ['weekday is Wensday', 'Did you mean "Wednesday"?'],
  ['talked.Lewis.Leek > 0', 'needs quotes'],
])('%s is refused', ([text, message]) => {
  expect(() => predicate(text)).toThrow(message);
});

test('a stored condition reads the new fields in any letter case, without the name tables', async () => {
  const game = await gameWith({ ...BUSY, inventory: { Parsnip: 1 } });
  await game.call('talk', { villager: 'Lewis', gift: 'Parsnip' });
  const text =
    'gifted.lewis.PARSNIP == 1, friendship.LEWIS == 45, level.Farming == 2, stored.wood == 9, placed.CHEST == 2';
  const stored = compilePredicate(text, null);
  expect(stored.ok && stored.predicate.test(game.state, game.start)).toBe(true);
});

test('progress state holds chests, the bin, friendships and recipes, and not where villagers are', async () => {
  const { state } = await gameWith(BUSY);
  const lewis = state.villagers.get('Lewis');
  const chest = state.tile('Farm', CHEST);
  if (!lewis || !chest?.thing?.items) throw new Error('The setup is missing.');
  const { thing } = chest;
  const items = chest.thing.items;
  const holding = (held: typeof items): Delta => ({
    tiles: { Farm: { '66,22': { ...chest, thing: { ...thing, items: held } } } },
  });
  const shifts = (delta: Delta) => lastingChanges(state, delta, false).length > 0;
  const recipe = { needs: [], makes: 'Gate', count: 1 };
  expect(
    [
      holding([]),
      { bin: items },
      { villagers: { Lewis: { ...lewis, friendship: 20 } } },
      { recipes: { Keg: recipe } },
    ].map(shifts),
  ).toEqual([true, true, true, true]);
  const strolled = { ...lewis, location: 'Town', x: 1, talkedToday: true, giftsToday: 1, giftsThisWeek: 1 };
  expect(
    [holding(items.toReversed()), { bin: [] }, { villagers: { Lewis: strolled, Sam: lewis } }].map(shifts),
  ).toEqual([false, false, false]);
});

test('an item stored and taken out again leaves progress state where it was', async () => {
  const game = await gameWith(BUSY);
  const mirror = new Mirror(game.start.snapshot());
  const progress = new Progress();
  const moved: boolean[] = [];
  for (const action of ['store', 'take']) {
    await game.call('chest', { action, item: 'Leek', ...CHEST });
    for (const { delta } of await game.watch.settle()) {
      progress.follow(lastingChanges(mirror, delta, false), []);
      mirror.apply(delta);
    }
    moved.push(progress.identity !== new Progress().identity);
  }
  expect(moved).toEqual([true, false]);
});
