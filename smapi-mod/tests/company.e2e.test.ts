import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../../bench/base/paths.js';
import { hasDotnet, startTestHost } from '../../bench/testing/test-host.js';
import { BELOW, crop, type Driver, PARSNIP_SEEDS, STAND } from '../../bench/world/testing/contract/driver.js';
import {
  floorWith,
  monsters,
  POLE,
  pathBeside,
  SUMMON,
  tally,
  things,
  toWater,
} from '../../bench/world/testing/contract/exploring.js';
import { type Connection, playSuite } from '../../bench/world/testing/contract/suite.js';
import type { Action } from '../../harness/contract/protocol/actions.js';
import { distance } from '../../harness/contract/protocol/geometry.js';
import { COMPANIONS, MINE_FLOOR } from '../../harness/contract/protocol/state.js';

const [ONE, TWO] = COMPANIONS;
const AT = { x: BELOW.x, y: BELOW.y };
const DONE = { status: 'done' };

function suite(title: string, env: Record<string, string>, tests: (driver: () => Driver) => void): void {
  const open = async (): Promise<Connection> => {
    const host = await startTestHost(env);
    return { bridge: (await host.connect()).bridge, close: host.stop };
  };
  describe.skipIf(!hasDotnet)("the mod's core", () => playSuite(title, open, [tests]));
}

suite('with companions', {}, (driver) => {
  it('counts a deed once, however many players stand near it', async () => {
    const game = driver();
    const bin = { location: 'Farm', x: 71, y: 15 };
    await game.edit(
      SUMMON,
      { type: 'place', ...STAND, player: ONE },
      { type: 'thing', ...BELOW, kind: 'twig' },
    );
    await game.order(ONE, { type: 'use', slot: game.slot('Axe', ONE), ...AT });
    for (let harvests = 0; harvests < 2; harvests++) {
      await game.edit(crop(BELOW, PARSNIP_SEEDS, 0));
      await game.order(ONE, { type: 'interact', ...AT });
    }
    await game.order(ONE, { type: 'eat', slot: game.slot('Parsnip', ONE) });
    await game.edit({ type: 'place', ...bin, player: ONE });
    await game.order(ONE, { type: 'put', slot: game.slot('Parsnip', ONE), count: 1, x: 71, y: 14 });
    expect(game.counters()).toEqual({
      'cleared.Twig': 1,
      'harvested.Parsnip': 2,
      'eaten.Parsnip': 1,
      'shipped.Parsnip': 1,
    });
    expect([game.held('Wood', ONE), game.held('Wood')]).toEqual([1, 0]);
  });

  it('holds a companion to reach, obstacles and the time of a swing', async () => {
    const game = driver();
    await game.edit(
      SUMMON,
      { type: 'place', ...STAND, player: ONE },
      { type: 'thing', ...BELOW, kind: 'stone' },
    );
    const use: Action = { type: 'use', slot: game.slot('Pickaxe', ONE), ...AT };
    expect(await game.order(ONE, { ...use, y: 21 })).toMatchObject({ reason: 'out_of_reach' });
    expect(await game.order(ONE, { type: 'walk', path: [[AT.x, AT.y]] })).toMatchObject({
      reason: 'obstacle',
    });
    expect(await game.order(ONE, use)).toMatchObject({ ...DONE, ticks: 29 });
    expect(await game.order(ONE, { type: 'walk', path: [[AT.x, AT.y]] })).toMatchObject(DONE);
  });

  it("keeps a floor active for a companion alone on it, and counts its kill and another's climb", async () => {
    const game = driver();
    await game.edit(SUMMON, ...floorWith({ monsters: ['Green Slime'] }));
    const [slime = STAND] = monsters(game);
    const near = { location: slime.location, x: slime.x + (slime.x > 9 ? -3 : 3), y: slime.y };
    await game.edit({ type: 'place', ...near, player: ONE }, { type: 'place', ...STAND });
    for (let blows = 0; blows < 5; blows++)
      expect(await game.act({ type: 'attack', slot: game.slot('Rusty Sword', ONE) }, 600, ONE)).toMatchObject(
        DONE,
      );
    await game.edit({ type: 'place', location: 'Mine', x: 23, y: 8, player: TWO });
    await game.order(TWO, { type: 'interact', x: 23, y: 9 });
    expect(game.counters()).toEqual({
      'slain.Green Slime': 1,
      'slainWith.Rusty Sword.Green Slime': 1,
      deepest: 1,
    });
  });

  it('lands every fish of a reeling game that drops a fish left uncovered', async () => {
    const game = driver();
    await game.edit(POLE);
    const cast: Action = { type: 'fish', slot: game.slot('Bamboo Pole'), ...(await toWater(game)) };
    for (let casts = 0; casts < 10; casts++) await game.act(cast);
    expect(tally(game, 'caught')).toEqual({ Carp: 10 });
    expect(await game.act(cast, 200)).toMatchObject({ status: 'timed_out' });
    expect([game.farmer.free, game.held('Carp')]).toEqual([true, 10]);
  });

  it("puts a companion's catch in its own bag", async () => {
    const game = driver();
    const water = await toWater(game);
    await game.edit(SUMMON, { type: 'place', location: 'Farm', x: water.x - 1, y: water.y, player: TWO });
    await game.order(TWO, { type: 'fish', slot: game.slot('Bamboo Pole', TWO), ...water });
    expect([game.held('Carp', TWO), game.player(TWO).stamina, tally(game, 'caught')]).toEqual([
      1,
      262,
      { Carp: 1 },
    ]);
  });
});

suite('with a small floor', {}, (driver) => {
  it('stocks more than can stand apart, and leaves a way to each thing and to the exit', async () => {
    const game = driver();
    await game.edit(SUMMON, { type: 'floor', floor: 1, player: ONE });
    await game.edit({ type: 'place', location: `${MINE_FLOOR}1`, x: 15, y: 12, player: ONE });
    await game.edit(...floorWith({ stones: 70, ladder: true }));
    const found = [...things(game, 'stone'), ...things(game, 'ladder')];
    expect(found).toHaveLength(71);
    const exits = game.state.maps.get(game.farmer.location)?.exits ?? [];
    expect([...found, ...exits].filter((one) => !pathBeside(game, one))).toEqual([]);
    expect(found.filter((one) => distance(one, game.player(ONE)) <= 3)).toEqual([]);
  });
});

suite('with a companion that throws', { TEST_HOST_THROW_IN: ONE }, (driver) => {
  it('ends only its command, and plays on', async () => {
    const game = driver();
    await game.edit(
      SUMMON,
      { type: 'place', ...STAND, player: ONE },
      { type: 'place', ...STAND, player: TWO },
    );
    const hoe: Action = { type: 'use', slot: game.slot('Hoe', ONE), ...AT };
    const ids = [
      await game.begin(hoe, 600, ONE),
      await game.begin(hoe, 600, TWO),
      await game.begin({ type: 'wait', ticks: 99 }),
    ];
    expect(await game.finishAll(...ids)).toMatchObject([{ status: 'blocked', reason: 'error' }, DONE, DONE]);
    expect(game.tile(BELOW)?.soil).toBe('dry');
    expect(await game.order(ONE, hoe)).toMatchObject(DONE);
  });
});

it('ships a 64x128 sprite and portrait for each companion', () => {
  const folder = ['smapi-mod', 'Adapter', 'assets'];
  const sizes = readdirSync(packagePath(...folder)).map((name) => {
    const png = readFileSync(packagePath(...folder, name));
    return `${name} ${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
  });
  expect(sizes.sort()).toEqual(
    COMPANIONS.flatMap((name) => [`${name}_portrait.png 64x128`, `${name}_sprite.png 64x128`]),
  );
});
