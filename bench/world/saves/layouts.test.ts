import { describe, expect, test } from 'vitest';
import { describeSave, formatSave } from './describe.js';
import { readSave } from './save.js';
import { toSaveStart } from './start.js';
import { edited, fixture, inSimulator } from './testing/saves.js';

describe.each([
  ['desktop-1.6', '1.6.15'],
  ['desktop-1.5', '1.5.2'],
  ['desktop-1.4', '1.4.5'],
  ['mobile', '1.4.5'],
  ['desktop-2016', null],
])('one farm in the %s layout', (name, gameVersion) => {
  test('has the same description', async () => {
    const description = describeSave(await readSave(fixture(name)));
    expect(description).toMatchObject({
      gameVersion,
      farmType: 'Standard',
      year: 2,
      season: 'spring',
      day: 9,
      money: 1234,
      stamina: 250.5,
      maxStamina: 304,
      maxItems: 12,
      farm: {
        tilledTiles: 6,
        wateredTiles: 2,
        liveCrops: 4,
        deadCrops: 1,
        wateredCrops: 1,
        harvestReadyCrops: 1,
        trees: 3,
        matureTrees: 1,
        fruitTrees: 1,
        weeds: 1,
        stones: 1,
        twigs: 1,
      },
    });
    expect(description.inventory[3]).toEqual({ slot: 4, name: 'Parsnip Seeds', stack: 9 });
    const unmodelled = Object.fromEntries(
      description.simulator.unmodelled.map(({ what, count }) => [what, count]),
    );
    expect(unmodelled).toMatchObject({
      animals: 2,
      'crop: Crop 9002': 1,
      'crops in Greenhouse': 1,
      'terrain: Fruit Tree': 1,
    });
    expect(unmodelled).not.toHaveProperty('object: Chest');
    expect(unmodelled['other players']).toBe(gameVersion ? 1 : undefined);
  });

  test('starts the same world', async () => {
    const state = await inSimulator(fixture(name));
    const row = (y: number): unknown[] => [60, 61, 62, 63, 64, 65].map((x) => state.tile('Farm', { x, y }));
    expect(state.farmer).toMatchObject({ mail: 1, health: 90, can: { water: 17 }, levels: { farming: 3 } });
    expect(
      state.farmer.bag.map((item) => item && `${item.id} ${item.name} ${item.kind} ${item.count}`),
    ).toEqual([
      '(T)CopperPickaxe Copper Pickaxe pickaxe 1',
      '(T)WateringCan Watering Can can 1',
      '(W)47 Scythe scythe 1',
      null,
      '(O)472 Parsnip Seeds seed 9',
      // Its number is also a parsnip's.
      '(BC)24 Mayonnaise Machine placeable 2',
      ...Array(6).fill(null),
    ]);
    expect(row(20)).toMatchObject([
      { soil: 'wet' },
      { crop: { name: 'Parsnip', ripe: true } },
      { soil: 'wet', crop: { name: 'Potato', daysLeft: 2 } },
      { blocked: true, crop: { name: 'Green Bean', daysLeft: 2 } },
      { crop: { dead: true, ripe: false } },
      { crop: { name: 'Crop 9002', daysLeft: 4 } },
    ]);
    expect(row(22)).toMatchObject([
      { thing: { name: 'Tree', health: 10 } },
      { thing: { name: 'Stump', health: 3 } },
      { thing: { name: 'Sapling' } },
      { blocked: true, thing: { kind: 'other', name: 'Fruit Tree' } },
      { thing: { kind: 'grass' } },
      { blocked: false, thing: { name: 'Flooring' } },
    ]);
    expect(row(24).slice(0, 5)).toMatchObject(
      ['weeds', 'stone', 'twig', 'other', 'chest'].map((kind) => ({ blocked: true, thing: { kind } })),
    );
    expect(state.tile('Farm', { x: 64, y: 24 })?.thing?.items).toMatchObject([
      { name: 'Stone', count: 50, price: 2 },
    ]);
    expect(state.tile('Farm', { x: 61, y: 27 })).toMatchObject({ blocked: true, thing: { name: 'Boulder' } });
    expect(state.tile('BusStop', { x: 22, y: 21 })?.thing).toEqual({ kind: 'pickup', name: 'Daffodil' });
    expect(state.tile('FarmHouse', { x: 3, y: 7 })?.thing).toEqual({ kind: 'pickup', name: 'Parsnip Seeds' });
    expect(state.maps.get('Farm')?.rows[12]?.slice(24, 53)).toBe(',#######,,............######.');
    expect(toSaveStart(await readSave(fixture(name))).forecast).toEqual(['rain']);
  });
});

test.each([
  ['7', 'Type 7'],
  ['FrontierFarm', 'Frontier'],
])('the modded farm %s is described, and refused for the simulator by name', async (id, name) => {
  const save = await readSave(edited(['<whichFarm>0', `<whichFarm>${id}`]));
  const refusal = `The simulator has no map of the ${name} farm, only of the game's own eight.`;
  expect(describeSave(save)).toMatchObject({ farmType: name, simulator: { playable: false, refusal } });
  expect(formatSave(describeSave(save))).toContain(refusal);
  expect(() => toSaveStart(save)).toThrow(refusal);
});

test("reads today's weather, and drops a forecast for a day whose weather is fixed", async () => {
  const storm = '<isRaining>true</isRaining><isLightning>true</isLightning>';
  const path = edited(['<isRaining>false</isRaining>', storm], ['<dayOfMonth>9', '<dayOfMonth>28']);
  expect(toSaveStart(await readSave(path))).toMatchObject({ weather: 'storm', forecast: [] });
});

test('an object where the bed is is left out and counted', async () => {
  const save = await readSave(edited(['<X>3</X><Y>7</Y>', '<X>9</X><Y>9</Y>']));
  expect(toSaveStart(save).tiles.FarmHouse).toEqual([]);
  expect(describeSave(save).simulator.unmodelled).toContainEqual({
    what: 'objects left out of the house',
    count: 1,
  });
});

test('prints a description for a terminal', async () => {
  const lines = formatSave(describeSave(await readSave(fixture('desktop-2016')))).split('\n');
  expect(lines).toContain('Farm       Standard, game version not recorded');
  expect(lines).toContain('Crops      4 live (1 ripe, 1 watered), 1 dead');
  expect(lines).toContain('     2  animals');
});
