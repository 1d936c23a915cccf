import { describe, expect, test } from 'vitest';
import { describeGear } from '../../observe/mines.js';
import { monstersHere, thingsHere } from '../paths/mines.js';
import { CLUTTER, gameWith } from './testing/town.js';

const cave = (floor, stock, more = {}, seed = 1) =>
  gameWith({ tile: undefined, floor, stock, ...more }, seed);
const tilesOf = (game, name) =>
  thingsHere(game.state)
    .filter((thing) => thing.name === name)
    .map(({ x, y }) => ({ x, y }));
const monsterAt = (game) => monstersHere(game.state).map(([, { x, y }]) => ({ x, y }))[0];

describe('any tool in the mines', () => {
  test('tells of a ladder that opens, and of a bag that is full', async () => {
    const game = await cave(3, { stones: 1 }, { inventory: CLUTTER });
    const [{ x, y }] = tilesOf(game, 'Stone');
    expect((await game.call('clear', { tiles: [{ x, y }] })).text).toBe(
      `cleared 1 of 1. The bag is full: any drop that fitted no stack was not picked up. A ladder opened at (${x},${y}).`,
    );
  });

  test('tells of wounds, and of what a knock-out cost', async () => {
    const game = await cave(55, { monsters: { Ghost: 1 } }, { money: 4000, inventory: { Wood: 9 } });
    const { text } = await game.call('wait', { minutes: 30 });
    expect(game.state.farmer.health).toBeLessThan(100);
    expect(text).toContain(`Wounds took your health from 100 to ${game.state.farmer.health}.`);
    const fall = await game.call('wait', { minutes: 120 });
    expect(fall.ok).toBe(false);
    expect(fall.text).toContain(
      `You came round on Mine with 10 health and 2 stamina, and lost ${4000 - game.state.farmer.money}g`,
    );
    expect(game.state.farmer.free).toBe(true);
  });
});

describe('descend', () => {
  test('rides the lift from anywhere, to the floors that were reached', async () => {
    const game = await gameWith({ lowestFloor: 47 });
    for (const floor of [50, 42, -5])
      expect((await game.call('descend', { floor })).text).toBe(
        'did not descend: the lift stops at 0 (Mine) and every 5th floor to 45.',
      );
    expect(game.state.farmer.location).toBe('Farm');
    expect(await game.call('descend', { floor: 40 })).toEqual({ ok: true, text: 'now on floor 40.' });
    expect((await game.call('descend', { floor: 10 }, game.ignoring('choose'))).ok).toBe(false);
    await game.call('respond');
    await game.call('descend');
    await game.call('descend', { floor: 10 });
    expect(
      game.unmet('mineLevel == 10 and deepestByLift == 40 and deepest == 41 and lowestFloor == 47'),
    ).toEqual([]);
  });

  test('spends a staircase only where there is no ladder, and no ladder counts as a ride', async () => {
    const game = await cave(9, { stones: 5 }, { inventory: { Staircase: 2 } });
    expect((await game.call('descend', { staircase: true }, game.ignoring('use'))).ok).toBe(false);
    expect((await game.call('descend', { staircase: true })).text).toBe('now on floor 10, by a Staircase.');
    expect((await game.call('descend', { staircase: true })).text).toBe('now on floor 11.');
    expect(game.unmet('inventory.Staircase == 1 and deepestByLift == 0 and lowestFloor == 11')).toEqual([]);
  });
});

test('fight takes the best weapon or the one that is named, and puts on better boots', async () => {
  const inventory = { 'Rusty Sword': 1, Cutlass: 1, Femur: 1, Sneakers: 1, 'Dark Boots': 1 };
  const game = await cave(3, { monsters: { Grub: 2 } }, { inventory });
  expect((await game.call('fight', { ...monsterAt(game), weapon: 'Hoe' })).text).toBe(
    'the bag holds no weapon named "Hoe". Weapons held: Scythe, Rusty Sword, Cutlass, Femur.',
  );
  expect((await game.call('fight', monsterAt(game))).text).toContain('You put on the Dark Boots.');
  await game.call('fight', { ...monsterAt(game), weapon: 'femur' });
  expect(
    game.unmet('slainWith.Cutlass == 1 and slainWith.Femur.Grub == 1 and inventory.Sneakers == 1'),
  ).toEqual([]);
  expect(describeGear(game.state)).toEqual([
    'Damage: Cutlass 9-17, Femur 6-11, Rusty Sword 2-5.',
    'Wearing Dark Boots, defense 4.',
  ]);
});

describe('mine', () => {
  test('goes down several floors in one call, and opens the chest on its way', async () => {
    const game = await cave(8, { stones: 10 }, { inventory: { Cutlass: 1 } });
    const { ok, text } = await game.call('mine', { floors: 3 });
    expect([ok, text]).toEqual([
      true,
      expect.stringMatching(/^broke \d+ stones.*Now on floor 11\. You put on the Leather Boots/),
    ]);
    expect(game.unmet('mineLevel == 11 and foraged.Leather Boots == 1')).toEqual([]);
  });

  test('leaves ore and pickups unless it is asked for them', async () => {
    const game = await cave(43, {
      stones: 4,
      nodes: { 'Jade Node': 2 },
      pickups: { Quartz: 1 },
      ladder: true,
    });
    expect((await game.call('mine', { floors: 0 })).text).toBe('broke 0 stones. Still on floor 43.');
    await game.call('mine', { floors: 0, ore: true });
    expect(
      game.unmet('mined.Jade == 2 and foraged.Quartz == 1 and cleared.Stone == 0 and mineLevel == 43'),
    ).toEqual([]);
  });

  test.each([
    [{ minStamina: 264 }, 'stamina is down to 264'],
    [{ minHealth: 100 }, 'health is down to 100'],
    [{ until: 610 }, 'it is 610'],
  ])('stops at %j', async (orders, why) => {
    const game = await cave(85, { nodes: { 'Gold Node': 9 } });
    const { ok, text } = await game.call('mine', { ore: true, ...orders });
    expect([ok, text]).toEqual([false, expect.stringContaining(`Still on floor 85. Stopped: ${why}.`)]);
  });

  test('breaks no node whose ore would be lost', async () => {
    const game = await cave(43, { nodes: { 'Iron Node': 1 } }, { inventory: CLUTTER });
    expect((await game.call('mine', { ore: true })).text).toContain(
      'the bag has no room for what the Iron Node holds',
    );
  });

  test('believes no swing that changed nothing, and stays out of other maps', async () => {
    const game = await cave(3, { stones: 4 });
    expect(await game.call('mine', {}, game.ignoring('use'))).toEqual({
      ok: false,
      text: 'broke 0 stones. Still on floor 3. Stopped: the game shows no such effect.',
    });
    expect((await (await gameWith()).call('mine')).text).toBe(
      'Farm is not in the mines. Travel to Mine first.',
    );
  });
});

describe('bomb', () => {
  test.each(['Cherry Bomb', 'Bomb', 'Mega Bomb'])(
    'a %s breaks stones for no stamina or health',
    async (item) => {
      for (let seed = 1; seed <= 4; seed++) {
        const game = await cave(85, { stones: 30 }, { inventory: { [item]: 1 } }, seed);
        const { ok, text } = await game.call('bomb', { item });
        const broken = 30 - tilesOf(game, 'Stone').length;
        expect([ok, text]).toEqual([true, expect.stringContaining(`broke ${broken} stones`)]);
        expect(
          game.unmet(`blasted.Stone >= ${broken} and mined == 0 and health == 100 and stamina == 270`),
        ).toEqual([]);
      }
    },
  );

  test('keeps the bomb when it would do nothing', async () => {
    const game = await cave(3, {}, { inventory: { Bomb: 1 } });
    const { x, y } = game.state.farmer;
    expect((await game.call('bomb', { item: 'Bomb', x, y })).text).toContain(
      'would hit no stone and no monster',
    );
    expect((await game.call('bomb', { item: 'Bomb', x })).text).toBe('give both x and y, or neither.');
    expect((await game.call('bomb', { item: 'Axe' })).text).toContain('Bombs held: Bomb.');
    await game.edit({ type: 'stock', stones: 3, copper: 0, monsters: [], ladder: false });
    expect((await game.call('bomb', { item: 'Bomb' }, game.ignoring('use'))).text).toBe(
      'lit no Bomb: it is still in the bag.',
    );
  });
});
