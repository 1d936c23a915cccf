import { describe, expect, it } from 'vitest';
import type { Edit } from '../../../../../harness/contract/protocol/edits.js';
import { distance, parseTileKey } from '../../../../../harness/contract/protocol/geometry.js';
import { type Driver, STAND } from '../../../testing/contract/driver.js';
import {
  approach,
  breakRock,
  climb,
  first,
  floorWith,
  monsters,
  pathsOf,
  SWORD,
  slayAll,
  succumb,
  tally,
  things,
} from '../../../testing/contract/exploring.js';
import { itemNamed } from '../../core/bag.js';
import { applyEdits } from '../../core/edits.js';
import type { SimWorld } from '../../core/world.js';
import { date, give, idOf, yard } from '../../testing/support.js';
import { newWorld } from '../../worlds.js';
import { wound } from './combat.js';
import { hitRock } from './rocks.js';
import { floorAt } from './state.js';

const AT_THE_MOUTH: Edit = { type: 'place', location: 'Mountain', x: 54, y: 5 };

/** For odds, which take more trials than are worth walking to. */
function* days(count: number, stock: Parameters<typeof floorWith>[0]): Generator<SimWorld> {
  const world = newWorld(1);
  for (let day = 1; day <= count; day++) {
    world.daysPlayed = day;
    applyEdits(world, floorWith(stock));
    yield world;
  }
}

function hasLadder(world: SimWorld): number {
  return Number(world.placesWhere(world.farmer.location, ({ thing }) => thing?.kind === 'ladder').length > 0);
}

describe('the entrance', () => {
  it('is shut until spring 5, and arms the farmer once', async () => {
    const game = await yard([date('spring', 4), AT_THE_MOUTH]);
    expect(await game.walk([54, 4])).toMatchObject({ reason: 'closed' });
    await game.edit(date('spring', 5));
    await game.walk([54, 4]);
    expect([game.farmer.location, game.held('Rusty Sword')]).toEqual(['Mine', 1]);
    await game.edit({ type: 'take', item: idOf('Rusty Sword') });
    await game.walk([18, 14]);
    await game.walk([54, 4]);
    expect([game.farmer.location, game.held('Rusty Sword')]).toEqual(['Mine', 0]);
  });

  it('gives no second sword', async () => {
    const game = await yard([date('spring', 1, 2), AT_THE_MOUTH, SWORD]);
    await game.walk([54, 4]);
    expect([game.farmer.location, game.held('Rusty Sword')]).toEqual(['Mine', 1]);
  });
});

describe('a floor', () => {
  it.each([1, 2, 3])('of seed %i is joined up, with copper from 2 and no stone on 10', async (seed) => {
    const game = await yard([], seed);
    const copper: number[] = [];
    for (let floor = 1; floor <= 5; floor++) {
      await game.edit({ type: 'floor', floor });
      const rocks = things(game, 'stone');
      const ground = game.state.maps.get(game.farmer.location)?.rows.join('').replaceAll('#', '').length;
      const reached = [...pathsOf(game).keys()].map(parseTileKey);
      expect(reached.length + rocks.length + things(game, 'pickup').length).toBe(ground);
      expect(rocks.filter((rock) => !reached.some((tile) => distance(tile, rock) === 1))).toEqual([]);
      expect([rocks.length >= 24, monsters(game).length >= 2]).toEqual([true, true]);
      copper.push(rocks.filter(({ name }) => name === 'Copper Node').length);
    }
    expect([copper[0], Math.max(...copper) > 0]).toEqual([0, true]);
    await game.edit({ type: 'floor', floor: 10 });
    expect([things(game, 'stone'), monsters(game)]).toEqual([[], []]);
    await climb(game);
    expect(game.farmer.location).toBe('UndergroundMine11');
    await expect(game.edit({ type: 'floor', floor: 121 })).rejects.toThrow('floors 1 to 120, not 121');
  });

  it('is the same whatever was visited first, and is gone by morning', async () => {
    const seen = (game: Driver): unknown => [things(game, 'stone'), monsters(game)];
    const game = await yard([
      { type: 'floor', floor: 2 },
      { type: 'floor', floor: 3 },
    ]);
    const today = seen(game);
    expect(seen(await yard([{ type: 'floor', floor: 3 }]))).toEqual(today);
    await game.night();
    expect([game.state.maps.has('UndergroundMine3'), game.state.monsters.size]).toEqual([false, 0]);
    await game.expectMirrorToMatch();
    await game.edit({ type: 'floor', floor: 3 });
    expect(seen(game)).not.toEqual(today);
  });

  it.each([
    ['Pickaxe', 3],
    ['Copper Pickaxe', 2],
    ['Steel Pickaxe', 1],
  ])('gives copper to a %s in %i hits', async (name, hits) => {
    const game = await yard([
      { type: 'take', item: idOf('Pickaxe') },
      give(name),
      ...floorWith({ copper: 1 }),
    ]);
    const at = await approach(game, first(things(game, 'stone')));
    for (let hit = 0; hit < hits; hit++) {
      expect(game.held('Copper Ore')).toBe(0);
      await game.use(name, at);
    }
    expect([1, 2, 3]).toContain(game.held('Copper Ore'));
  });

  it('has one ladder however many rocks are broken, and 20 nodes make a level', async () => {
    const game = await yard(floorWith({ copper: 20 }));
    for (const rock of things(game, 'stone')) {
      expect(game.farmer.levels.mining).toBe(0);
      expect(await breakRock(game, rock)).toBe(3);
    }
    expect([things(game, 'ladder').length, game.farmer.levels.mining]).toEqual([1, 1]);
  });

  it('hides the ladder under the first of 6 rocks 26% of the time', () => {
    let ladders = 0;
    for (const world of days(300, { stones: 6 })) {
      const { location } = world.farmer;
      const place = first(world.placesWhere(location, () => true));
      hitRock(world, world.farmer, itemNamed('Pickaxe', 1), { kind: 'stone' }, place);
      ladders += hasLadder(world);
    }
    expect(ladders / 300).toBeCloseTo(0.26, 1);
  });
});

describe('monsters', () => {
  it.each([
    ['Green Slime', 24, 5],
    ['Bug', 1, 8],
    ['Duggy', 40, 8],
    ['Rock Crab', 30, 5],
  ])('a %s has %i health and does %i damage', async (name, health, damage) => {
    const game = await yard([SWORD, ...floorWith({ monsters: [name] })]);
    const { location, x, y, maxHealth } = first(monsters(game));
    await game.edit({ type: 'place', location, x, y });
    for (let beat = 0; beat < 200 && game.farmer.health === 100; beat++)
      await game.act({ type: 'wait', ticks: 12 });
    expect([maxHealth, game.farmer.health]).toEqual([health, 100 - damage]);
    await game.act({ type: 'wait', ticks: 60 });
    expect(game.farmer.health).toBe(100 - damage);
    await slayAll(game);
    expect(tally(game, 'slain')).toEqual({ [name]: 1 });
  });

  it('take 2 to 5 a blow or rarely triple, less their defence, and a slime leaves Slime, a ladder and experience by the odds', () => {
    const blows: number[] = [];
    let [ladders, slime, experience] = [0, 0, 0];
    for (const world of days(300, { monsters: ['Green Slime'] })) {
      const { farmer } = world;
      const beast = first(floorAt(world, farmer.location)?.monsters ?? []);
      while (beast.health > 0) {
        const before = beast.health;
        wound(world, farmer, itemNamed('Rusty Sword', 1), beast);
        blows.push(before - beast.health);
      }
      ladders += hasLadder(world);
      slime = farmer.bag.find((item) => item?.name === 'Slime')?.count ?? 0;
      experience = farmer.experience.combat;
    }
    expect([...new Set(blows)].sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 8, 11, 14]);
    expect(Math.abs(blows.filter((blow) => blow > 4).length / blows.length - 0.02)).toBeLessThan(0.01);
    expect(ladders / 300).toBeCloseTo(0.15, 1);
    expect(Math.abs(slime / 300 - 0.8)).toBeLessThan(0.08);
    expect(experience).toBe(900);
  });

  it('stand still in a menu, and on a floor with no player', async () => {
    const game = await yard([
      ...floorWith({ monsters: ['Bug'] }),
      { type: 'dialogue', text: 'Hm.', choices: [] },
    ]);
    const run = async (): Promise<boolean> => {
      await game.bridge.advance({ ticks: 100 });
      return (await game.read()).monsters !== undefined;
    };
    expect(await run()).toBe(false);
    await game.act({ type: 'close' });
    expect(await run()).toBe(true);
    await game.edit({ type: 'place', ...STAND });
    expect(await run()).toBe(false);
  });

  it('take 2.5 to 12.5% of the gold in hundreds up to 15,000g, all but 2 stamina, and at most 3 stacks but no tool', async () => {
    const goods = ['Wood', 'Stone', 'Sap', 'Coal', 'Clay'];
    const lost = new Set<number>();
    for (let seed = 1; seed <= 10; seed++) {
      const money = seed === 1 ? 1_000_000 : 4000;
      const game = await yard(
        [
          { type: 'money', money },
          give('Galaxy Sword'),
          give('Bamboo Pole'),
          ...goods.map((name) => give(name)),
          ...floorWith({ monsters: ['Green Slime'] }),
        ],
        seed,
      );
      await succumb(game);
      const fee = money - game.farmer.money;
      expect(seed === 1 ? [15_000] : [100, 200, 300, 400]).toContain(fee);
      expect(game.farmer.stamina).toBe(2);
      expect([game.farmer.health, game.farmer.bag.slice(0, 7).includes(null)]).toEqual([10, false]);
      lost.add(goods.filter((name) => game.held(name) === 0).length);
    }
    expect(Math.max(...lost)).toBe(3);
  });
});
