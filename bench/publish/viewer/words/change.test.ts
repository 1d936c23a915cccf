import { expect, test } from 'vitest';
import { sampler } from '../../../../harness/observe/picture/testing/sampler.js';
import { describeChange } from './change.js';

const world = { ready: true, day: 5, season: 'spring', year: 1, daysPlayed: 5, time: 600, weather: 'sun' };
const coop = { type: 'coop', x: 3, y: 4, capacity: 4 };
const upgrading = { ...coop, work: { becomes: 'big_coop', due: 7 } };
const bundle = { status: 'open', missing: 1, reward: { name: 'Keg', count: 1 } };
const quest = { status: 'active', objective: 'Catch 2 Carp', have: 1, need: 2 };
const hen = { type: 'White Chicken', home: 'Coop', adult: true, friendship: 0 };

test.each([
  [
    'buildings',
    null,
    { ...coop, work: { becomes: 'coop', due: 8 } },
    ['Robin began to build the Coop at (3,4), ready in 3 days'],
  ],
  ['buildings', coop, upgrading, ['Robin began to upgrade X to the Big Coop, ready in 2 days']],
  ['buildings', upgrading, { ...coop, type: 'big_coop' }, ['Robin finished the Big Coop at (3,4)']],
  ['buildings', coop, { ...coop, x: 9 }, ['X · Place: (3,4) → (9,4)']],
  ['buildings', coop, null, ['The Coop at (3,4) was taken down']],
  ['animals', null, hen, ['X (White Chicken) came to live in Coop']],
  ['animals', hen, { ...hen, friendship: 15, mood: 9 }, ['X (White Chicken) · Friendship: 0 → 15']],
  ['orders', null, { due: 6 }, ['Ordered: X, ready tomorrow']],
  ['orders', { due: 6 }, {}, ['X is ready']],
  ['orders', {}, null, ['X was picked up']],
  [
    'bundles',
    bundle,
    { status: 'done', missing: 0 },
    ['X bundle · Items missing: 1 → 0', 'X bundle · Reward collected: 1 Keg', 'Bundle completed: X'],
  ],
  [
    'museums',
    { pieces: [], rewards: [] },
    { pieces: ['Anchor'], rewards: [] },
    ['Museum · Pieces on show: 0 → 1'],
  ],
  ['quests', null, quest, ['Quest begun: X (Catch 2 Carp)']],
  [
    'quests',
    quest,
    { ...quest, have: 2, status: 'done' },
    ['X · Progress: 1 of 2 → 2 of 2', 'Quest completed: X'],
  ],
  ['professions', null, { chosen: false }, ['Profession on offer tonight: X']],
  ['professions', { chosen: false }, { chosen: true }, ['Profession chosen: X']],
  ['professions', { chosen: false }, null, []],
  ['buffs', null, { effects: { maxStamina: 30 }, until: 1400 }, ['The X buff: max stamina +30, until 14:00']],
])('a change of %s reads plainly, case %#', (part, was, now, lines) => {
  expect(describeChange(sampler({ world, [part]: { X: was } }), { [part]: { X: now } })).toEqual(lines);
});

const tree = (count, daysLeft) => ({
  thing: { name: 'Fruit Tree', fruit: { name: 'Apple', count, daysLeft } },
});
const keg = (machine) => ({ thing: { name: 'Keg', machine } });

test.each([
  [{ soil: 'dry' }, { soil: 'dry', fertilizer: 'Speed-Gro' }, 'dry soil → dry soil with Speed-Gro'],
  [null, tree(0, 28), 'bare ground → Apple tree (grown in 28d)'],
  [tree(3, 0), tree(0, 0), 'Apple tree (3 fruit) → Apple tree (no fruit)'],
  [
    keg({ status: 'empty' }),
    keg({ status: 'working', output: { name: 'Beer' } }),
    'Keg (empty) → Keg (making Beer)',
  ],
])('a change of a tile reads plainly, case %#', (was, now, words) => {
  const at = (tile) => ({ tiles: { Farm: { '9,12': tile } } });
  expect(describeChange(sampler({ world, ...at(was) }), at(now))).toEqual([`Farm (9,12): ${words}`]);
});

test('deeds of one kind share a line', () => {
  const before = sampler({ world, counters: { 'sown.Kale': 5 } });
  expect(describeChange(before, { counters: { 'sown.Kale': 7, 'sown.Potato': 1, lettersRead: 1 } })).toEqual([
    'Sown: +2 Kale (7 in all), +1 Potato',
    'Letters read: 0 → 1',
  ]);
});
