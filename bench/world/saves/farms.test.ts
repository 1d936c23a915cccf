import { describe, expect, test } from 'vitest';
import { tileKey } from '../../../harness/contract/protocol/geometry.js';
import type { Mirror } from '../../../harness/contract/protocol/mirror.js';
import type { GameMap } from '../../../harness/contract/protocol/state.js';
import { groundAt, isLand, stepsFrom } from '../sim/core/maps.js';
import { describeSave } from './describe.js';
import { readSave } from './save.js';
import { edited, inSimulator } from './testing/saves.js';

const mapIn = (state: Mirror, name: string) => state.maps.get(name) as GameMap;
const unmodelled = async (path: string) =>
  describeSave(await readSave(path)).simulator.unmodelled.map(({ what }) => what);

test.each([
  ['0', 80, 65, '41,64'],
  ['1', 80, 65, '41,64'],
  ['2', 80, 65, '41,64'],
  ['3', 80, 65, '41,64'],
  ['4', 80, 65, '41,64'],
  ['5', 80, 80, '40,64'],
  ['6', 110, 110, '82,103'],
  ['MeadowlandsFarm', 100, 75, '52,74'],
])(
  'a save of farm type %s is played on its own map, with its crops on soil',
  async (id, width, height, gate) => {
    const path = edited(['<whichFarm>0', `<whichFarm>${id}`]);
    expect(describeSave(await readSave(path)).simulator).toMatchObject({ playable: true, refusal: null });
    const state = await inSimulator(path);
    const farm = mapIn(state, 'Farm');
    expect([farm.rows[0]?.length, farm.rows.length]).toEqual([width, height]);
    expect(groundAt(farm, { x: 61, y: 20 })).toBe('.');
    const back = mapIn(state, 'Forest').exits.find(({ to }) => to === 'Farm');
    expect(`${back?.toX},${back?.toY}`).toBe(gate);
  },
);

test('a floor is walked on, even where our map has water', async () => {
  const state = await inSimulator(edited(['<X>65</X><Y>22</Y>', '<X>70</X><Y>30</Y>']));
  expect(isLand(mapIn(state, 'Farm'), { x: 70, y: 30 })).toBe(true);
  expect(state.tile('Farm', { x: 70, y: 30 })).toMatchObject({ blocked: false, thing: { name: 'Flooring' } });
});

test.each([
  ['<name>Stone Fence</name>', true],
  ['<name>Gate</name><gatePosition>0</gatePosition>', true],
  ['<name>Gate</name><gatePosition>88</gatePosition>', false],
])('%s blocks the way: %s', async (xml, blocked) => {
  const state = await inSimulator(edited(['<name>Stone Fence</name>', xml]));
  expect(state.tile('Farm', { x: 63, y: 24 })?.blocked).toBe(blocked);
});

describe('the house', () => {
  const piece = (type: number, x: number, y: number, width: number, height: number) =>
    `<Furniture><furniture_type>${type}</furniture_type><tileLocation><X>${x}</X><Y>${y}</Y></tileLocation>
    <boundingBox><Width>${width * 64}</Width><Height>${height * 64}</Height></boundingBox></Furniture>`;
  const house =
    (upgrades: number, pieces: string[], version = '1.6.15') =>
    () =>
      edited(
        ['<houseUpgradeLevel>0', `<houseUpgradeLevel>${upgrades}`],
        ['<name>FarmHouse</name>', `$&<furniture>${pieces.join('')}</furniture>`],
        [/1\.6\.15/g, version],
      );

  test.each([
    ['whose bed was moved', house(0, [piece(15, 6, 4, 2, 3)]), '6,5', '3,11'],
    ['with a kitchen', house(1, [piece(15, 24, 5, 3, 3)]), '25,6', '9,11'],
    [
      'with a nursery and a cellar',
      house(3, [piece(15, 32, 14, 2, 3), piece(15, 42, 22, 3, 3)]),
      '43,23',
      '27,30',
    ],
    ['with a nursery, from version 1.5', house(2, [piece(15, 27, 12, 3, 3)], '1.5.6'), '43,23', '27,30'],
    ['that lists no bed', house(1, []), '22,4', '9,11'],
  ])('%s has the farmer wake in bed, with a way to the door', async (_, write, bed, doorway) => {
    const path = write();
    const state = await inSimulator(path);
    const map = mapIn(state, 'FarmHouse');
    expect(tileKey(state.farmer)).toBe(bed);
    const door = mapIn(state, 'Farm').exits.find(({ to }) => to === 'FarmHouse');
    expect(`${door?.toX},${door?.toY}`).toBe(doorway);
    expect(stepsFrom(state.farmer, (tile) => isLand(map, tile)).has(doorway)).toBe(true);
    expect(await unmodelled(path)).not.toContain('furniture in the house');
  });

  test('has its furniture as walls, but for rugs', async () => {
    const pieces = [piece(15, 9, 8, 2, 3), piece(11, 5, 6, 2, 1), piece(12, 5, 7, 2, 1)];
    const { rows } = mapIn(await inSimulator(house(0, pieces)()), 'FarmHouse');
    expect(rows.slice(6, 9)).toEqual(['#,,,,##,,,,#', '#,,,,,,,,,,#', '#,,,,,,,,###']);
  });

  test('is furnished as usual, and says so, if its bed cannot be reached on our map', async () => {
    const path = house(2, [piece(15, 3, 3, 3, 3)])();
    expect(tileKey((await inSimulator(path)).farmer)).toBe('43,23');
    expect(await unmodelled(path)).toContain('furniture in the house');
  });
});
