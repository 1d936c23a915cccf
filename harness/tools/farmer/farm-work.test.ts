import { describe, expect, test } from 'vitest';
import { give, idOf } from '../../../bench/world/sim/testing/support.js';
import { crop, PARSNIP_SEEDS, STAND, soil, TO_BED } from '../../../bench/world/testing/contract/driver.js';
import type { Edit } from '../../contract/protocol/edits.js';
import type { GamePort } from '../../contract/protocol/port.js';
import type { ToolResult } from '../../contract/session/tool.js';
import { countOf } from './bag.js';
import { around, farm, thing } from './testing/farm.js';

const [A, B, C, D] = [
  { x: 64, y: 20 },
  { x: 65, y: 20 },
  { x: 66, y: 20 },
  { x: 67, y: 20 },
] as const;
const QUESTION: Edit = { type: 'dialogue', text: 'Well?', choices: ['Yes', 'No'] };
const notes = ({ tiles }: ToolResult) => tiles?.map(({ note }) => note);
const refusal = (text: string) => ({ ok: false, text: expect.stringContaining(text) });

describe('work on tiles', () => {
  test('till gives a reason for each tile, and takes a repeated one once', async () => {
    const game = await farm(soil(B), thing(C, 'stone'));
    const result = await game.call('till', { tiles: [A, A, B, C, { x: 70, y: 28 }, { x: 99, y: 0 }] });
    expect(notes(result)).toEqual([
      'tilled',
      'already tilled',
      'Stone is on it',
      'this ground cannot be tilled',
      'outside Farm, the map you are on',
    ]);
    expect(result).toMatchObject(refusal('tilled 1 of 5.'));
    expect(game.state.tile('Farm', A)?.soil).toBe('dry');
  });

  test('clear rests at minStamina, and still cuts what costs none', async () => {
    const weeds = { x: 62, y: 24 };
    const game = await farm(thing(A, 'stone'), thing(B, 'stone'), thing(weeds, 'weeds'));
    const left = game.state.farmer.stamina - 2;
    const result = await game.call('clear', { tiles: [A, B, weeds], minStamina: left });
    expect(notes(result)).toEqual(['cleared', `stamina is down to ${left}`, 'cleared']);
    expect(game.state.farmer.stamina).toBe(left);
    expect(game.state.tile('Farm', B)?.thing?.kind).toBe('stone');
  });

  test.each([
    ['till', [], 'tilled'],
    ['water', [soil(A), soil(B)], 'watered'],
  ])('%s rests at minStamina', async (tool, edits, verb) => {
    const game = await farm(...edits);
    const left = game.state.farmer.stamina - 2;
    const result = await game.call(tool, { tiles: [A, B], minStamina: left });
    expect(notes(result)).toEqual([verb, `stamina is down to ${left}`]);
  });

  test('clear takes up only the placed item that it is given', async () => {
    const placed = (at: typeof A | typeof B, name: string) =>
      ({ type: 'object', location: 'Farm', ...at, item: idOf(name), holds: [] }) as const;
    const game = await farm(placed(A, 'Sprinkler'), placed(B, 'Scarecrow'), thing(C, 'stone'));
    expect(notes(await game.call('clear', { tiles: [A] }))).toEqual(['Sprinkler cannot be cleared']);
    const result = await game.call('clear', { tiles: [A, B, C], takeUp: 'sprinkler' });
    expect(notes(result)).toEqual(['took up', 'it is not there', 'that is debris']);
    expect(countOf(game.state.farmer, 'Sprinkler')).toBe(1);
    expect([A, B, C].map((at) => game.state.tile('Farm', at)?.thing?.name)).toEqual([
      undefined,
      'Scarecrow',
      'Stone',
    ]);
  });

  test('plant sows until the seeds run out', async () => {
    const game = await farm(give('Parsnip Seeds'), crop(B, PARSNIP_SEEDS, 2), soil(C), soil(D));
    const result = await game.call('plant', { item: 'parsnip seeds', tiles: [A, B, C, D] });
    expect(notes(result)).toEqual(['not tilled', 'Parsnip grows there', 'planted', 'no Parsnip Seeds left']);
    expect(game.state.tile('Farm', C)?.crop?.name).toBe('Parsnip');
  });

  test('plant keeps a seed that is out of season, and names the seeds held', async () => {
    const game = await farm(give('Melon Seeds'), soil(A));
    expect(await game.call('plant', { item: 'Melon Seeds', tiles: [A] })).toMatchObject(
      refusal('out of season'),
    );
    expect(countOf(game.state.farmer, 'Melon Seeds')).toBe(1);
    expect(await game.call('plant', { item: 'Hoe', tiles: [A] })).toMatchObject(refusal('held: Melon Seeds'));
  });

  test('water stops at an empty can, which refill fills', async () => {
    const game = await farm({ type: 'water', water: 1 }, soil(A, true), soil(B), soil(C));
    const result = await game.call('water', { tiles: [A, B, C, D] });
    expect(notes(result)).toEqual(['already wet', 'watered', 'the can is empty', 'not tilled']);
    expect(await game.call('refill')).toEqual({ ok: true, text: 'the can holds 40.' });
    expect(await game.call('refill')).toMatchObject(refusal('already full'));
    expect(await (await farm({ type: 'water', water: 0 }, TO_BED)).call('refill')).toMatchObject({
      ok: true,
    });
  });

  test('harvest picks by hand or with the scythe, and leaves what is unripe', async () => {
    const game = await farm(
      crop(A, PARSNIP_SEEDS, 0),
      crop(B, idOf('Kale Seeds'), 0),
      crop(C, PARSNIP_SEEDS, 1),
    );
    const result = await game.call('harvest', { tiles: [A, B, C, D] });
    expect(notes(result)).toEqual(['harvested', 'harvested', 'not ripe', 'no crop']);
    expect(result.text).toContain('+1 Parsnip, +1 Kale');
  });

  test('harvest leaves the crop when the bag is full', async () => {
    const game = await farm(give('Wood', 7 * 999), crop(A, PARSNIP_SEEDS, 0));
    expect(notes(await game.call('harvest', { tiles: [A] }))).toEqual(['the bag is full']);
    expect(game.state.tile('Farm', A)?.crop?.ripe).toBe(true);
  });

  test('clear takes a tree down to the ground, and spares a live crop', async () => {
    const game = await farm(thing(A, 'tree'), thing(B, 'grass'), crop(C, PARSNIP_SEEDS, 1));
    const result = await game.call('clear', { tiles: [A, B, C, D] });
    expect(notes(result)).toEqual(['cleared', 'cleared', 'Parsnip is a live crop', 'nothing to clear']);
    expect(game.state.farmer.stamina).toBe(240);
  });

  test('clear names the tool that is missing', async () => {
    const game = await farm({ type: 'take', item: idOf('Pickaxe') }, thing(A, 'stone'));
    expect(notes(await game.call('clear', { tiles: [A] }))).toEqual(['you have no pickaxe']);
  });

  test('a tile is tried again once later work has opened a way to it', async () => {
    const middle = { x: 64, y: 23 };
    const tiles = [middle, ...around(middle)];
    const game = await farm(...tiles.map((at) => thing(at, 'twig')));
    expect(await game.call('clear', { tiles })).toMatchObject({ ok: true });
  });

  test('passing out ends the batch, and only tiles that were tilled are reported so', async () => {
    const game = await farm({ type: 'stamina', stamina: -12 });
    const result = await game.call('till', { tiles: [A, B, C, D] });
    expect(notes(result)?.[0]).toBe('tilled');
    expect(notes(result)?.at(-1)).toBe('not tried, as you passed out');
    expect(game.state.farmer).toMatchObject({ passedOut: true, location: 'FarmHouse' });
    expect([C, D].map((at) => game.state.tile('Farm', at))).toEqual([undefined, undefined]);
  });
});

describe('walking', () => {
  test('navigate arrives, or says what the target is', async () => {
    const game = await farm(thing(A, 'stone'));
    expect(await game.call('navigate', D)).toEqual({ ok: true, text: 'now at Farm (67,20).' });
    expect(await game.call('navigate', A)).toMatchObject(refusal('taken by Stone'));
    expect(await game.call('navigate', { x: 70, y: 28 })).toMatchObject(refusal('is water'));
    expect(await game.call('navigate', { x: 64, y: 14 })).toMatchObject(refusal('use travel'));
    expect(await game.call('navigate', { x: -5, y: 3 })).toMatchObject(refusal('outside Farm'));
  });

  test.each([
    ['navigate', D],
    ['travel', { location: 'BusStop' }],
    ['sleep', {}],
    ['refill', {}],
  ])('a blocked %s names the debris', async (tool, args) => {
    const game = await farm({ type: 'water', water: 0 }, ...around(STAND).map((at) => thing(at, 'twig')));
    expect(await game.call(tool, args)).toMatchObject(refusal('in the way: Twig (6'));
  });

  test('travel crosses several maps, and suggests a name', async () => {
    const game = await farm(TO_BED);
    expect(await game.call('travel', { location: 'busstop' })).toMatchObject({ ok: true });
    expect(game.state.farmer.location).toBe('BusStop');
    expect(await game.call('travel', { location: 'Farn' })).toMatchObject(refusal('"Farm"'));
  });
});

test('wait rounds up to ten minutes, and sleep walks home', async () => {
  const game = await farm();
  expect(await game.call('wait', { minutes: 61 })).toEqual({ ok: true, text: 'the time is 710.' });
  expect(await game.call('sleep')).toEqual({ ok: true, text: 'woke on spring 2.' });
  const late = await farm({ type: 'time', time: 2550 });
  expect(await late.call('wait', { minutes: 60 })).toMatchObject(refusal('passed out'));
});

test.each([
  [10, 610],
  [180, 900],
  [1140, 2500],
])('wait %i goes by the clock when ten minutes take 438 ticks, as in the game', async (minutes, time) => {
  const game = await farm();
  const slow: GamePort = {
    read: game.port.read,
    act: (action, budget) =>
      game.port.act(
        action.type === 'wait' ? { ...action, ticks: Math.floor((action.ticks * 420) / 438) } : action,
        budget,
      ),
  };
  expect(await game.call('wait', { minutes }, slow)).toEqual({ ok: true, text: `the time is ${time}.` });
});

test('inspect lists what stands around a tile', async () => {
  const game = await farm(thing({ x: 75, y: 20 }, 'stump'));
  expect((await game.call('inspect', { x: 70, y: 22 })).text).toMatch(/- Stump: .*\(75,20\)/);
  expect(await game.call('inspect', { x: 200 })).toMatchObject(refusal('outside Farm'));
});

test('an open menu stops work until respond answers it', async () => {
  const game = await farm(QUESTION);
  for (const [tool, args] of [
    ['till', { tiles: [A] }],
    ['navigate', D],
    ['sleep', {}],
  ] as const) {
    expect(await game.call(tool, args)).toMatchObject(refusal('a menu is open'));
  }
  expect(await game.call('respond', { choice: 'Maybe' })).toMatchObject(refusal('Yes | No'));
  expect(await game.call('respond', { choice: 'no' })).toEqual({ ok: true, text: 'chose "No".' });
  expect(await game.call('respond')).toMatchObject(refusal('no menu'));
});

test.each<[string, object, Edit[]]>([
  ['navigate', D, []],
  ['travel', { location: 'BusStop' }, []],
  ['travel', { location: 'FarmHouse' }, [{ type: 'place', location: 'Farm', x: 64, y: 15 }]],
  ['till', { tiles: [A] }, []],
  ['plant', { item: 'Parsnip Seeds', tiles: [A] }, [soil(A), give('Parsnip Seeds')]],
  ['water', { tiles: [A] }, [soil(A)]],
  ['harvest', { tiles: [A] }, [crop(A, PARSNIP_SEEDS, 0)]],
  ['clear', { tiles: [A] }, [thing(A, 'weeds')]],
  [
    'refill',
    {},
    [
      { type: 'water', water: 0 },
      { type: 'place', location: 'Farm', x: 70, y: 27 },
    ],
  ],
  ['wait', { minutes: 10 }, []],
  ['sleep', {}, [TO_BED]],
  ['respond', { choice: 'Yes' }, [QUESTION]],
])('%s %j fails when the game says done and changes nothing', async (tool, args, edits) => {
  const game = await farm(...edits);
  let acts = 0;
  const hollow: GamePort = {
    read: game.port.read,
    act: async () => ({ id: ++acts, status: 'done', ticks: 1 }),
  };
  expect(await game.call(tool, args, hollow)).toMatchObject({ ok: false });
  expect(acts).toBeGreaterThan(0);
  expect(await game.call(tool, args)).toMatchObject({ ok: true });
});
