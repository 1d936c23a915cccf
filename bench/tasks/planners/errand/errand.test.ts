import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { KIT_NAMES } from '../../../../harness/tools/farmer/toolset.js';
import { refusal, tempFile } from '../../../base/input/testing/files.js';
import { packagePath } from '../../../base/paths.js';
import { BASELINES } from '../../../run/baselines/baselines.js';
import { playInMemory, playOracle } from '../../../run/episode/in-memory.js';
import { loadScenario } from '../../scenario/load.js';
import { resolveTrial } from '../../scenario/trial.js';

function load(success: string, errands: object[], keys: object = {}) {
  const solution = { planner: 'errand', with: { errands } };
  const file = { version: 2, objective: 'Do it.', save: 'new', kits: KIT_NAMES, success, solution, ...keys };
  return loadScenario(tempFile(JSON.stringify({ limits: { decisions: 60 }, ...file })), 'sim');
}

async function outcome(...args: Parameters<typeof load>): Promise<string> {
  return (await playOracle(resolveTrial(await load(...args), 1, 1))).episode.outcome;
}

const RICH = { money: 20_000, date: { season: 'spring', day: 5 } };
const YARD = {
  ...RICH,
  clear: [{ location: 'Farm' }],
  buildings: [{ from: [57, 21], building: 'Coop', doorOpen: true }],
  animals: [
    { animal: 'White Chicken', name: 'Hen', mood: 200 },
    { animal: 'Cat', name: 'Miso' },
  ],
};

test.for<[string, object, object]>([
  [
    'crafted.Sprinkler >= 1',
    { do: 'make', target: 'Sprinkler' },
    { ...RICH, recipes: ['Sprinkler', 'Furnace'] },
  ],
  [
    'collected.Refined Quartz >= 1',
    { do: 'produce', target: 'Refined Quartz' },
    { ...RICH, inventory: { Furnace: 1, Coal: 1, 'Rusty Sword': 1 } },
  ],
  ['harvested.Parsnip >= 2', { do: 'gather', target: 'Parsnip', count: 2 }, RICH],
  ['planted.Cherry Sapling >= 2', { do: 'plant', target: 'Cherry Sapling', count: 2 }, RICH],
  ['foraged.Leek >= 1', { do: 'gather', target: 'Leek' }, RICH],
  ['dug.Cave Carrot >= 1', { do: 'dig', target: 'Cave Carrot' }, RICH],
  ['slain.Grub >= 1', { do: 'slay', target: 'Grub' }, { floor: 9, inventory: { Cutlass: 1 } }],
  ['friendship.Harvey >= 40', { do: 'befriend', target: 'Harvey', count: 40 }, RICH],
  ['requestsDone >= 1', { do: 'helpOut' }, RICH],
  ['inside.Barn >= 1', { do: 'go', target: 'Barn' }, RICH],
  ['doorsClosed.Coop == 1 and doorOpen.Coop == 0', { do: 'closeDoors', target: 'Coop' }, YARD],
  ['bowlsFilled >= 2', { do: 'fillBowls', count: 2 }, YARD],
  ['fullBenches == 1 and hayPlaced == 4', { do: 'fillBenches' }, YARD],
  ['delightedAnimals == 1 and fondness.Cat >= 24', { do: 'care' }, YARD],
])('an errand gets what it needs and reaches %s', async ([success, errand, setup]) => {
  const trial = resolveTrial(await load(success, [errand], { setup }), 1, 1);
  expect((await playOracle(trial)).episode.outcome).toBe('verified');
  expect((await playInMemory(trial, BASELINES.liar())).episode.outcome).toBe('failed');
});

test('rain fills no bowl as a deed, and opening a door closes none', async () => {
  const setup = { ...YARD, buildings: [{ from: [57, 21], building: 'Coop' }], forecast: ['rain'] };
  const errands = [{ do: 'openDoors', target: 'Coop' }, { do: 'sleep' }];
  const success = 'fullPetBowls == 1 and doorOpen.Coop == 1 and bowlsFilled + doorsClosed.Coop == 0';
  expect(await outcome(success, errands, { setup })).toBe('verified');
});

test('an errand that cannot be done ends with its episode', async () => {
  expect(
    await outcome('bought >= 1', [{ do: 'sow', target: 'Ancient Seeds' }], { limits: { decisions: 4 } }),
  ).toBe('failed');
});

test('an unknown errand is a problem of the file', async () => {
  expect(await refusal(load('money > 500', [{ do: 'juggle' }]))).toEqual([
    expect.stringContaining('"sleep"'),
  ]);
});

test('on a real save the animals are fed, petted and milked', async ({ skip }) => {
  const save = packagePath('..', 'shared', 'saves', 'stardojo-farming.xml.gz');
  skip(!existsSync(save), 'The real saves are not part of the project, and ../shared/saves is absent.');
  const success =
    'start.hungryAnimals == 7 and hungryAnimals == 0 and petted == 8 and produce.Milk + produce.Goat Milk == 2 and day == start.day';
  const errands = [
    { do: 'fillBenches', count: 2 },
    { do: 'pet', count: 8 },
    { do: 'gather', target: 'Milk' },
  ];
  expect(await outcome(success, errands, { save })).toBe('verified');
});
