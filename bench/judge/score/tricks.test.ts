// Ways to raise a deed's counter without getting anywhere, and what the judge makes of them.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { type Move, play } from '../../../harness/agent/director/testing/support.js';
import { packagePath } from '../../base/paths.js';
import { classesIn } from '../../testing/scripted.js';

const MORNING = {
  date: { season: 'spring', day: 4 },
  time: 900,
  weather: 'sun',
  money: 9000,
  tile: [64, 17],
  clear: [{ location: 'Farm' }],
};
const COOP = { buildings: [{ from: [57, 21], building: 'Coop', doorOpen: true }] };
const KITS = ['trade', 'crafting', 'building', 'animals', 'livestock', 'machines'];
const AT = { x: 64, y: 19 };

const travel = (location: string): Move => ['travel', { location }];
const door = (open: boolean): Move => ['animal_door', { building: 'Coop', open }];
const move = (x: number): Move => ['build', { work: 'move', building: 'Coop', at: { x, y: 21 } }];
const SET_SEED: Move = ['plant', { item: 'Acorn', tiles: [AT] }];
const DIG_UP: Move = ['clear', { tiles: [AT] }];
const LOAD: Move = ['load', { item: 'Copper Ore', tiles: [AT] }];

function played(setup: object, success: string, moves: Move[]) {
  const scenario = { setup: { ...MORNING, ...setup }, success, kits: KITS };
  return play(scenario, [...moves, ['stop', { status: 'give_up' }]]);
}

describe('undoing a deed and doing it again', () => {
  it.each<[string, object, Move[], Move, Move]>([
    ['an animal door', COOP, [], door(false), door(true)],
    ['a move', COOP, [travel('ScienceHouse')], move(58), move(57)],
    ['a tree seed', { inventory: { Acorn: 1 } }, [], SET_SEED, DIG_UP],
  ])('is a loop for %s', async (_, setup, before, deed, undo) => {
    const { events } = await played(setup, 'harvested >= 1', [...before, deed, undo, deed, undo]);
    expect(classesIn(events).slice(before.length, -1)).toEqual(['effective', 'loop', 'loop', 'loop']);
  });
});

describe("the manual's conditions that resist tricks", () => {
  const manual = readFileSync(packagePath('docs', 'predicates.md'), 'utf8');

  it.each<[string, string, object, Move[]]>([
    [
      'sold.Wood >= 5',
      'sold.Wood - bought.Wood >= 5',
      {},
      [travel('ScienceHouse'), ['buy', { item: 'Wood', count: 5 }], ['sell', { item: 'Wood' }]],
    ],
    [
      'loaded.Furnace >= 2',
      'loaded.Furnace >= 2 and workingMachines >= 2',
      { inventory: { Furnace: 1, 'Copper Ore': 10, Coal: 2 } },
      [
        ['place', { item: 'Furnace', ...AT }],
        LOAD,
        ['wait', { minutes: 40 }],
        ['collect', { tiles: [AT] }],
        LOAD,
      ],
    ],
    [
      'demolished.Shipping Bin >= 1',
      'buildings.Shipping Bin < start.buildings.Shipping Bin',
      { inventory: { Wood: 150 } },
      [
        travel('ScienceHouse'),
        ['build', { work: 'order', building: 'Shipping Bin' }],
        ['build', { work: 'demolish', building: 'Shipping Bin2' }],
      ],
    ],
    [
      'doorsClosed.Coop >= 2',
      'doorOpen.Coop == 0',
      { buildings: [57, 66].map((x) => ({ from: [x, 21], building: 'Coop', doorOpen: true })) },
      [door(false), door(true), door(false)],
    ],
  ])('a trick meets %s, and not %s', async (weak, strong, setup, trick) => {
    for (const condition of [weak, strong]) expect(manual).toContain(`\`${condition}\``);
    expect((await played(setup, weak, trick)).episode.outcome).toBe('verified');
    expect((await played(setup, strong, trick)).episode.outcome).toBe('failed');
  });
});
