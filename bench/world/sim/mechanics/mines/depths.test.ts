import { describe, expect, it } from 'vitest';
import { type Point, tilesOf } from '../../../../../harness/contract/protocol/geometry.js';
import { MONSTERS, NODES } from '../../../../../harness/contract/protocol/mines.js';
import { readSave } from '../../../saves/save.js';
import { toSaveStart } from '../../../saves/start.js';
import { edited } from '../../../saves/testing/saves.js';
import { Driver } from '../../../testing/contract/driver.js';
import {
  approach,
  first,
  floorWith,
  monsters,
  SWORD,
  slayAll,
  things,
} from '../../../testing/contract/exploring.js';
import { itemNamed } from '../../core/bag.js';
import { applyEdits } from '../../core/edits.js';
import { catalogue } from '../../core/items.js';
import { give, simulator, yard } from '../../testing/support.js';
import { newWorld } from '../../worlds.js';
import { harm, wound } from './combat.js';
import { openFloor } from './floors.js';
import { dig } from './rocks.js';
import { floorAt } from './state.js';
import { monsterRules, nodeRules, weaponRules } from './tables.js';

const names = (rows) => rows.map(({ name }) => name);
const below = ({ x, y }: Point) => ({ x, y: y + 1 });

/** Every floor of a few worlds, as it is first entered. */
const FLOORS = [1, 2, 3].flatMap((seed) => {
  const world = newWorld(seed);
  return Array.from({ length: 120 }, (_, above) => {
    const { location } = openFloor(world, above + 1);
    const stock = world.placesWhere(location, () => true).map((place) => world.look(place).tile.thing);
    return { world, location, stock, ...floorAt(world, location) };
  });
});

function floorsWith(name: string): [number, number] {
  const depths = FLOORS.filter(({ stock, monsters }) =>
    names([...stock, ...monsters.map(({ rule }) => rule)]).includes(name),
  ).map(({ depth }) => depth);
  return [Math.min(...depths), Math.max(...depths)];
}

it('the tables have the monsters and nodes that a goal can name, and how every weapon handles', () => {
  expect([names(monsterRules()), names(nodeRules())]).toEqual([MONSTERS, NODES]);
  expect(Object.keys(weaponRules())).toEqual(
    names(catalogue().items.filter(({ kind }) => kind === 'weapon')),
  );
});

describe('the bands', () => {
  it.each([
    ['Copper Node', 2, 39],
    ['Iron Node', 41, 79],
    ['Gold Node', 81, 119],
    ['Frozen Tear', 41, 79],
    ['Duggy', 6, 29],
    ['Cave Fly', 11, 29],
    ['Stone Golem', 31, 39],
    ['Skeleton', 71, 79],
    ['Squid Kid', 91, 119],
  ])('keep a %s to floors %i to %i', (name, top, bottom) => {
    const [highest, lowest] = floorsWith(name);
    expect(top <= highest && highest <= lowest && lowest <= bottom).toBe(true);
  });

  it.each([
    [41, 'Stone', 'Copper Pickaxe', 2],
    [81, 'Stone', 'Gold Pickaxe', 1],
    [41, 'Iron Node', 'Steel Pickaxe', 2],
    [81, 'Gold Node', 'Steel Pickaxe', 3],
    [81, 'Diamond Node', 'Iridium Pickaxe', 2],
  ])('on floor %i give way as a %s does to a %s, in %i hits', async (floor, name, pickaxe, hits) => {
    const game = await yard([
      give(pickaxe),
      ...floorWith(name === 'Stone' ? { stones: 1 } : { nodes: [name] }, floor),
    ]);
    const at = await approach(game, first(things(game, 'stone')));
    let made = 0;
    for (; things(game, 'stone').length > 0; made++) await game.use(pickaxe, at);
    expect(made).toBe(hits);
  });

  it('have a way down from every floor but the last, and a lift on every fifth', () => {
    for (const { world, location, depth, stock, infested } of FLOORS) {
      const way = infested || stock.some(({ kind }) => kind === 'stone' || kind === 'ladder');
      expect([depth, way, 'lift' in world.map(location)]).toEqual([depth, depth < 120, depth % 5 === 0]);
    }
  });

  it('open the ladder of an infested floor with the last kill, and no sooner', () => {
    const infested = FLOORS.filter((floor) => floor.infested && floor.depth % 40 !== 12);
    expect(infested.length).toBeGreaterThan(0);
    for (const { world, location, monsters } of infested) {
      const ladders = monsters.map((beast) => {
        harm(world, undefined, 'Bomb', beast, 999);
        return world.placesWhere(location, ({ thing }) => thing?.kind === 'ladder').length;
      });
      expect(ladders.indexOf(1)).toBe(monsters.length - 1);
    }
  });
});

it('dirt holds a Cave Carrot in 5% of its tiles, and gives each find once', () => {
  const world = newWorld(4);
  let tiles = 0;
  for (let depth = 1; depth <= 60; depth++) {
    const { location } = openFloor(world, depth);
    for (const tile of tilesOf({ from: { x: 0, y: 0 }, to: { x: 33, y: 25 } })) {
      const place = { ...tile, location };
      world.farmer.bag.fill(null);
      dig(world, world.farmer, 'dug', place);
      if (!world.cell(place).soil) continue;
      tiles += 1;
      world.farmer.bag.fill(null);
      world.wipe(place);
      dig(world, world.farmer, 'dug', place);
      expect(world.farmer.bag[0]).toBeNull();
    }
  }
  expect(Math.abs(world.counters.get('dug.Cave Carrot') / tiles - 0.05)).toBeLessThan(0.015);
});

describe('a chest', () => {
  it('is filled once in a game', async () => {
    const game = await yard([{ type: 'floor', floor: 20 }]);
    await game.interact(await approach(game, first(things(game, 'pickup'))));
    await game.night();
    await game.edit({ type: 'floor', floor: 20 });
    expect([game.held('Steel Smallsword'), things(game, 'pickup')]).toEqual([1, []]);
  });

  it('on floor 100 adds 34 stamina for good', async () => {
    const game = await yard([{ type: 'floor', floor: 100 }]);
    await game.interact(await approach(game, first(things(game, 'pickup'))));
    await game.night();
    expect([game.farmer.stamina, game.farmer.maxStamina]).toEqual([304, 304]);
  });
});

describe('gear', () => {
  it("an Obsidian Edge does 30 to 45, less a Metal Head's 8", () => {
    const world = newWorld(1);
    applyEdits(world, floorWith({ monsters: new Array(40).fill('Metal Head') }));
    const blows = floorAt(world, world.farmer.location).monsters.map((beast) => {
      wound(world, world.farmer, itemNamed('Obsidian Edge', 1), beast);
      return 40 - beast.health;
    });
    const plain = blows.filter((blow) => blow < 80);
    expect([Math.min(...plain), Math.max(...plain)]).toEqual([22, 37]);
  });

  it.each([
    ['Rusty Sword', 24],
    ['Cutlass', 19],
    ['Wood Club', 43],
  ])('a %s swings in %i ticks', async (name, ticks) => {
    const game = await yard([give(name), ...floorWith({ monsters: ['Red Sludge'] })]);
    await game.edit({ type: 'place', location: game.farmer.location, ...below(first(monsters(game))) });
    expect((await game.act({ type: 'attack', slot: game.slot(name) })).ticks).toBe(ticks);
  });

  it('boots take their defense off the 15 that a Bomb does to one who stays', async () => {
    const game = await yard([give('Bomb', 2), give('Sneakers'), give('Dark Boots'), ...floorWith({})]);
    const blast = async () => {
      const { health } = game.farmer;
      await game.use('Bomb', below(game.farmer));
      await game.act({ type: 'wait', ticks: 143 });
      expect(game.farmer.health).toBe(health);
      await game.act({ type: 'wait', ticks: 1 });
      return health - game.farmer.health;
    };
    expect(await blast()).toBe(15);
    await game.use('Sneakers', below(game.farmer));
    await game.use('Dark Boots', below(game.farmer));
    expect([await blast(), game.held('Sneakers'), game.held('Dark Boots')]).toEqual([11, 1, 0]);
  });

  it('a bomb and a staircase stay in the bag outside the mines', async () => {
    const game = await yard([give('Bomb'), give('Staircase')]);
    expect(await game.use('Bomb', below(game.farmer))).toMatchObject({ reason: 'no_item' });
    await game.use('Staircase', below(game.farmer));
    expect([game.held('Bomb'), game.held('Staircase')]).toEqual([1, 1]);
  });
});

it('a combat level adds 5 health overnight, but for level 5', async () => {
  const game = await yard([SWORD, ...floorWith({ monsters: new Array(7).fill('Squid Kid') })]);
  await slayAll(game);
  expect([game.farmer.levels.combat, game.farmer.maxHealth]).toEqual([1, 100]);
  await game.night();
  expect([game.farmer.health, game.farmer.maxHealth]).toEqual([105, 105]);
  await game.edit({ type: 'level', skill: 'combat', level: 6 });
  expect(game.farmer.maxHealth).toBe(125);
});

it('a save brings its lowest floor, its emptied chests and its boots', async () => {
  const past = `<deepestMineLevel>150</deepestMineLevel>
    <chestConsumedLevels><item><key><int>10</int></key><value><boolean>true</boolean></value></item></chestConsumedLevels>
    <boots><name>Tundra Boots</name><defenseBonus>2</defenseBonus></boots>`;
  const game = new Driver(
    simulator({ save: toSaveStart(await readSave(edited(['<player>', `<player>${past}`]))) }),
  );
  await game.reset([{ type: 'floor', floor: 10 }], 1, 'save');
  expect(game.farmer).toMatchObject({ lowestFloor: 120, boots: { id: '(B)509', defense: 2 } });
  expect(things(game, 'pickup')).toEqual([]);
  await game.edit({ type: 'floor', floor: 20 });
  expect(names(things(game, 'pickup'))).toEqual(['Steel Smallsword']);
});
