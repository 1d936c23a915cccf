import { describe, expect, it } from 'vitest';
import { parseTileKey, tilesOf } from '../../../harness/contract/protocol/geometry.js';
import { GROUND } from '../../../harness/contract/protocol/state.js';
import { BELOW, Driver, PARSNIP_SEEDS, STAND } from '../testing/contract/driver.js';
import { groundAt, maps } from './core/maps.js';
import type { SaveStart, StartTile } from './core/start.js';
import { simulator, yard } from './testing/support.js';
import { newFarm } from './worlds.js';

function saveWith(tiles: StartTile[], rest: Partial<SaveStart> = {}): SaveStart {
  return { ...newFarm(1), tiles: { Farm: tiles }, ...rest };
}

async function load(save: SaveStart): Promise<Driver> {
  const game = new Driver(simulator({ save }));
  await game.reset([{ type: 'place', ...STAND }], 1, 'save');
  return game;
}

describe('a new farm', () => {
  it('has the maps that maps() gives, with a field that can be dug', async () => {
    const { state } = await yard();
    expect(state.maps).toEqual(maps());
    const sizes = [...maps()].map(([name, { rows }]) => `${name} ${rows[0]?.length}x${rows.length}`);
    expect(sizes.slice(0, 22)).toEqual([
      'FarmHouse 12x12',
      'Farm 80x65',
      'BusStop 65x30',
      'Town 130x110',
      'SeedShop 48x32',
      'Forest 120x120',
      'Backwoods 50x40',
      'Mountain 135x41',
      'Mine 68x19',
      'Beach 104x50',
      'ManorHouse 25x12',
      'HaleyHouse 25x25',
      'Saloon 46x25',
      'LeahHouse 14x10',
      'ScienceHouse 32x25',
      'Tent 5x6',
      'FishShop 12x10',
      'Blacksmith 16x20',
      'AnimalShop 34x20',
      'Hospital 24x20',
      'JojaMart 30x30',
      'AdventureGuild 14x20',
    ]);
    const field = tilesOf({ from: { x: 10, y: 18 }, to: { x: 68, y: 46 } });
    expect(field.filter(({ x, y }) => maps().get('Farm')?.rows[y]?.[x] !== GROUND.diggable)).toEqual([]);
  });

  it.each([1, 2, 3])('on seed %i is overgrown as a real one is, and only in the field', async (seed) => {
    const game = new Driver(simulator());
    await game.reset([], seed);
    // The means of two real new farms.
    for (const [kind, real] of Object.entries({ weeds: 540, stone: 310, twig: 160, grass: 425, tree: 135 })) {
      expect(Math.abs(game.state.count(`thing.${kind}`) / real - 1), kind).toBeLessThan(0.3);
    }
    const farm = game.state.maps.get('Farm');
    const grounds = [...game.state.tiles('Farm').keys()].map(
      (key) => farm && groundAt(farm, parseTileKey(key)),
    );
    expect(new Set(grounds)).toEqual(new Set([GROUND.diggable]));
  });

  it('differs by seed', () => {
    expect(newFarm(1).tiles.Farm).not.toEqual(newFarm(2).tiles.Farm);
  });
});

describe('a save', () => {
  it('brings its date, farmer and crops, and is not changed by play', async () => {
    const ripe: StartTile = {
      x: 64,
      y: 20,
      soil: 'wet',
      crop: { seed: PARSNIP_SEEDS, name: 'Parsnip', daysLeft: 0, dead: false },
    };
    const farmer = { ...newFarm(1).farmer, money: 9000, water: 7, mail: 1 };
    const save = saveWith([ripe], { date: { season: 'spring', day: 9, year: 3 }, farmer });
    const before = structuredClone(save);
    const game = await load(save);
    expect(game.world).toMatchObject({ day: 9, year: 3, daysPlayed: 233 });
    expect(game.farmer).toMatchObject({ money: 9000, can: { water: 7 } });
    await game.interact();
    await game.use('Watering Can');
    await game.edit(
      { type: 'level', skill: 'farming', level: 5 },
      { type: 'place', location: 'Farm', x: 68, y: 17 },
    );
    await game.interact({ x: 68, y: 16 });
    expect(game.farmer).toMatchObject({ mail: 0, menu: { kind: 'letter' } });
    expect(game.held('Parsnip')).toBe(1);
    expect(save).toEqual(before);
  });

  it.each<Omit<StartTile, 'x' | 'y'>>([
    { thing: { kind: 'other', name: 'Chest', blocked: true } },
    { soil: 'dry', thing: { kind: 'other', name: 'Sprinkler', blocked: true } },
    { soil: 'dry', crop: { seed: '(O)885', name: 'Fiber', daysLeft: 3, dead: false } },
    { soil: 'dry', crop: { seed: '(O)885', name: 'Fiber', daysLeft: 0, dead: false } },
  ])('never changes %j', async (tile) => {
    const game = await load(
      saveWith([{ ...BELOW, ...tile }], { date: { season: 'fall', day: 28, year: 1 } }),
    );
    const before = game.tile(BELOW);
    for (const tool of ['Axe', 'Hoe', 'Pickaxe', 'Scythe', 'Watering Can']) await game.use(tool);
    await game.interact();
    await game.night();
    expect([game.tile(BELOW), game.counters()]).toEqual([before, {}]);
  });

  it('chops a sapling, which leaves no stump', async () => {
    const game = await load(saveWith([{ ...BELOW, thing: { kind: 'tree', stage: 4 } }]));
    for (let hit = 0; hit < 5; hit++) await game.use('Axe');
    expect([game.tile(BELOW), game.held('Wood'), game.counters()]).toEqual([
      undefined,
      4,
      { 'cleared.Sapling': 1 },
    ]);
  });

  it('walls its buildings in, and moves the door, mailbox and bin with them', async () => {
    const buildings = [
      { type: 'Farmhouse', x: 20, y: 30, width: 9, height: 5 },
      { type: 'Shipping Bin', x: 40, y: 30, width: 2, height: 1 },
      { type: 'Silo', x: 64, y: 20, width: 3, height: 3 },
    ];
    const game = await load(saveWith([], { buildings }));
    expect(await game.walk([64, 20])).toMatchObject({ reason: 'obstacle' });
    const farm = game.state.maps.get('Farm');
    expect(farm?.spots).toEqual([
      { kind: 'mailbox', x: 29, y: 34 },
      { kind: 'bin', x: 40, y: 30 },
    ]);
    expect(farm?.rows[13]?.[64]).toBe(GROUND.firm);
    await game.edit({ type: 'place', location: 'FarmHouse', x: 3, y: 11 });
    await game.walk([3, 12]);
    expect(game.farmer).toMatchObject({ location: 'Farm', x: 25, y: 33 });
    await game.interact({ x: 25, y: 32 });
    expect(game.farmer.location).toBe('FarmHouse');
  });

  it('has the usual house and bin when it lists neither', async () => {
    const game = await load(saveWith([], { buildings: [] }));
    expect(game.state.maps.get('Farm')?.spots).toEqual(maps().get('Farm')?.spots);
  });

  it('closes an exit that would arrive inside a building', async () => {
    const game = await load(
      saveWith([], { buildings: [{ type: 'Silo', x: 77, y: 15, width: 3, height: 3 }] }),
    );
    await game.edit({ type: 'place', location: 'BusStop', x: 10, y: 23 });
    expect(await game.walk([9, 23])).toMatchObject({ status: 'blocked', reason: 'closed' });
  });

  it('that cannot be read is refused with the cause, and the last world stays', async () => {
    const game = await yard([{ type: 'money', money: 7 }]);
    await expect(game.reset([], 1, 'gone')).rejects.toMatchObject({
      code: 'bad_save',
      message: 'No save is named gone.',
    });
    await game.expectMirrorToMatch();
  });
});
