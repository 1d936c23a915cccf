import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../base/paths.js';
import { describeSave } from './describe.js';
import { readSave } from './save.js';
import { inSimulator } from './testing/saves.js';

const shared = (name: string): string => packagePath('..', 'shared', 'saves', name);
const absent = !existsSync(shared('expected.json'));
const WHY = 'The real saves are not part of the project, and ../shared/saves is absent.';

test.for(['cradle-1.6', 'stardojo-new', 'stardojo-farming'])(
  'the real save %s reads as an independent reader found it',
  async (name, { skip }) => {
    skip(absent, WHY);
    const { weather, simulator, ...facts } = describeSave(await readSave(shared(`${name}.xml.gz`)));
    expect(facts).toEqual(JSON.parse(readFileSync(shared('expected.json'), 'utf8'))[name]);
    expect([weather, simulator.playable]).toEqual(['sun', true]);
  },
);

test('a real save starts the simulator with its 16 ripe crops', async ({ skip }) => {
  skip(absent, WHY);
  const state = await inSimulator(shared('stardojo-farming.xml.gz'));
  expect(['ripe', 'tilled', 'crop.parsnip', 'crop.kale'].map((facet) => state.count(facet))).toEqual([
    16, 27, 15, 1,
  ]);
  expect(state.farmer).toMatchObject({ location: 'FarmHouse', money: 50000, can: { water: 40 } });
});
