import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Action } from '../../../../../harness/contract/protocol/actions.js';
import { DIRECTIONS, distance } from '../../../../../harness/contract/protocol/geometry.js';
import { COMPANIONS, FARMER } from '../../../../../harness/contract/protocol/state.js';
import { BELOW, Driver, STAND, soil, YARD } from '../../../testing/contract/driver.js';
import { floorWith, POLE, SUMMON, SWORD, toWater } from '../../../testing/contract/exploring.js';
import { applyEdits } from '../../core/edits.js';
import { Engine } from '../../core/engine.js';
import type { Clock } from '../../core/live.js';
import { isLand } from '../../core/maps.js';
import { createSimulator } from '../../simulator.js';
import { give, yard } from '../../testing/support.js';
import { newWorld } from '../../worlds.js';

const [ONE, TWO] = COMPANIONS;
const PLAYERS = [FARMER, ONE, TWO];

class HandClock implements Clock {
  ms = 0;
  now(): number {
    return this.ms;
  }
  async sleep(ms: number): Promise<void> {
    this.ms += ms;
  }
}

async function timed(seed = 1): Promise<[Driver, HandClock]> {
  const clock = new HandClock();
  const game = new Driver(createSimulator(() => Promise.reject(new Error('No saves.')), clock));
  await game.reset(YARD, seed);
  return [game, clock];
}

describe('companions', () => {
  it.each<[string, Action]>([
    ['as it starts', { type: 'attack', slot: 0 }],
    ['as it takes effect', { type: 'use', slot: 1, x: BELOW.x, y: BELOW.y }],
  ])("a command that throws %s does not stop another's", (when, action) => {
    const world = newWorld(1);
    applyEdits(world, [...YARD, SUMMON, { type: 'place', ...STAND, player: ONE }]);
    Object.defineProperty(world.actors.get(ONE), when === 'as it starts' ? 'bag' : 'levels', {
      get() {
        throw new Error('broken');
      },
    });
    const engine = new Engine(world);
    engine.begin({ id: 1, player: ONE, ticks: 99, action });
    engine.begin({ id: 2, player: TWO, ticks: 99, action: { type: 'wait', ticks: 50 } });
    engine.play(99);
    expect(engine.report()).toMatchObject([
      { id: 1, status: 'blocked', reason: 'error', detail: 'Error: broken' },
      { id: 2, status: 'done', ticks: 50 },
    ]);
  });

  it('are not shut inside a trellis', async () => {
    const game = await yard([
      give('Bean Starter'),
      soil(BELOW),
      SUMMON,
      { type: 'place', ...BELOW, player: ONE },
    ]);
    await game.use('Bean Starter');
    expect([game.tile(BELOW)?.crop, game.held('Bean Starter')]).toEqual([undefined, 1]);
  });

  it("settle through the farmer's collapse, which is not theirs", async () => {
    const game = await yard([SUMMON, { type: 'time', time: 2550 }]);
    expect(await game.order(ONE, { type: 'wait', ticks: 9999 })).toMatchObject({
      reason: 'night',
      ticks: 420,
    });
    await game.order(ONE, { type: 'settle' });
    expect([game.world.day, game.farmer.money]).toEqual([2, 450]);
    expect(game.player(ONE)).toMatchObject({ passedOut: false, stamina: 270, free: true });
  });
});

describe('a live world', () => {
  it('keeps real time between requests, until it is stepped again', async () => {
    const [game, clock] = await timed();
    clock.ms += 60_000;
    await game.bridge.live({ live: true });
    const times: number[] = [];
    for (const ms of [6999, 1, 35_000]) {
      clock.ms += ms;
      await game.read();
      times.push(game.world.time);
    }
    await game.bridge.live({ live: false });
    clock.ms += 60_000;
    await game.read();
    expect([...times, game.world.time]).toEqual([600, 610, 700, 700]);
  });

  it('waits in an advance, and reports a command that ended unseen', async () => {
    const [game, clock] = await timed();
    await game.bridge.live({ live: true });
    const id = await game.begin({ type: 'wait', ticks: 90 });
    expect(await game.bridge.advance({ ticks: 60 })).toEqual({ ticks: 60, ended: [] });
    expect(clock.ms).toBeGreaterThanOrEqual(1000);
    clock.ms += 5000;
    expect(await game.bridge.advance({ ticks: 60 })).toEqual({
      ticks: 0,
      ended: [{ id, status: 'done', ticks: 90 }],
    });
  });

  it('ends a wait when the world is reset or a command is cancelled', async () => {
    const [game] = await timed();
    const { bridge } = game;
    await bridge.live({ live: true });
    await game.begin({ type: 'wait', ticks: 9000 });
    const [cancelled] = await Promise.all([
      bridge.advance({ ticks: 9000 }),
      bridge.cancel({ player: FARMER }),
    ]);
    expect(cancelled.ended).toMatchObject([{ reason: 'cancelled' }]);
    const [cut] = await Promise.all([bridge.advance({ ticks: 9000 }), game.reset()]);
    expect(cut.ticks).toBeLessThan(100);
  });

  it('lets a farmer who is left alone collapse', async () => {
    const [game, clock] = await timed();
    await game.bridge.live({ live: true });
    clock.ms += 120 * 7000 + 2000;
    await game.read();
    expect([game.world.day, game.world.time, game.farmer.passedOut, game.farmer.money]).toEqual([
      2,
      600,
      true,
      450,
    ]);
  });
});

const Turn = fc.record({
  player: fc.constantFrom(...PLAYERS, FARMER, ONE, FARMER, ONE),
  kind: fc.constantFrom(
    'walk',
    'hunt',
    'hunt',
    'attack',
    'attack',
    'mine',
    'mine',
    'fish',
    'interact',
    'wait',
  ),
  direction: fc.constantFrom(...DIRECTIONS),
  ticks: fc.constantFrom(8, 12, 30, 150),
});
type Turn = typeof Turn extends fc.Arbitrary<infer T> ? T : never;
const Turns = fc.array(Turn, { minLength: 80, maxLength: 100 });

function actionOf(game: Driver, { player, kind, direction }: Turn): Action {
  const me = game.player(player);
  const ahead = { x: me.x + direction.x, y: me.y + direction.y };
  const slot = (name: string): number => game.slot(name, player);
  if (player === TWO && kind !== 'walk')
    return { type: 'fish', slot: slot('Bamboo Pole'), x: me.x + 1, y: me.y };
  // A knock-out can cost the farmer the sword.
  const armed = me.bag.some((item) => item?.kind === 'weapon');
  if (kind === 'attack') return { type: kind, slot: slot(armed ? 'Rusty Sword' : 'Scythe') };
  if (kind === 'fish') return { type: kind, slot: slot('Bamboo Pole'), ...ahead };
  if (kind === 'mine') return { type: 'use', slot: slot('Pickaxe'), ...ahead };
  if (kind === 'interact') return { type: kind, ...ahead };
  if (kind === 'wait') return { type: kind, ticks: 50 };
  const [prey] = [...game.state.monsters.values()].sort((a, b) => distance(a, me) - distance(b, me));
  const way =
    kind === 'hunt' && prey
      ? prey.y === me.y
        ? { x: Math.sign(prey.x - me.x), y: 0 }
        : { x: 0, y: Math.sign(prey.y - me.y) }
      : direction;
  return { type: 'walk', path: [1, 2, 3, 4, 5].map((steps) => [me.x + steps * way.x, me.y + steps * way.y]) };
}

/** Two fight in a crowded cave and one fishes, late in the day. Each turn replaces a command and lets time pass. */
async function play(
  seed: number,
  turns: Turn[],
  live: boolean,
  check?: (game: Driver) => void,
): Promise<unknown[]> {
  const [game, clock] = await timed(seed);
  const { bridge } = game;
  await toWater(game);
  const { location, x, y } = game.farmer;
  const monsters = ['Green Slime', 'Bug', 'Duggy', 'Rock Crab'].flatMap((name) => [name, name, name]);
  await game.edit(
    SWORD,
    POLE,
    { type: 'time', time: 2100 },
    ...floorWith({ stones: 30, copper: 10, monsters }),
    SUMMON,
    { type: 'place', location, x, y, player: TWO },
  );
  await bridge.live({ live });
  const log: unknown[] = [];
  const ended: number[] = [];
  const ids: number[] = [];
  for (const turn of turns) {
    await bridge.cancel({ player: turn.player });
    ids.push(await game.begin(actionOf(game, turn), 2000, turn.player));
    // Three ticks are a whole number of milliseconds.
    clock.ms += turn.ticks * 50;
    for (let left = live ? 0 : turn.ticks * 3; left > 0; ) {
      const step = await bridge.advance({ ticks: left });
      expect(step.ended.filter(({ reason }) => reason === 'error')).toEqual([]);
      ended.push(...step.ended.map(({ id }) => id));
      left -= step.ticks;
    }
    log.push(await game.read());
    check?.(game);
  }
  await game.expectMirrorToMatch();
  if (live) return log;
  for (const player of PLAYERS) await bridge.cancel({ player });
  ended.push(...(await bridge.advance({ ticks: 1 })).ended.map(({ id }) => id));
  expect(ended.sort((a, b) => a - b)).toEqual(ids);
  return log;
}

describe('under random play by three', () => {
  it('each command ends once, nobody is inside anything, counters only rise, and the mirror holds', async () => {
    const deeds = new Set<string>();
    const property = fc.asyncProperty(fc.nat(), Turns, async (seed, turns) => {
      let before: Record<string, number> = {};
      await play(seed, turns, false, (game) => {
        const { state } = game;
        const misplaced = [...state.players.values(), ...state.monsters.values()].filter((one) => {
          const map = state.maps.get(one.location);
          const stuck = 'bag' in one && state.tile(one.location, one)?.blocked;
          return !map || !isLand(map, one) || stuck || one.health < 1 || one.health > one.maxHealth;
        });
        const counters = game.counters();
        expect([
          misplaced,
          Object.entries(before).filter(([name, count]) => (counters[name] ?? 0) < count),
        ]).toEqual([[], []]);
        before = counters;
        for (const name of Object.keys(counters)) deeds.add(name.replace(/\..*/, ''));
        if (game.player(ONE).passedOut) deeds.add('knock-out');
        if (game.world.day > 1) deeds.add('night');
      });
    });
    await fc.assert(property, { seed: 8, numRuns: 12 });
    // The play must reach the rules, or the checks above hold of nothing.
    expect([...deeds]).toEqual(expect.arrayContaining(['slain', 'caught', 'cleared', 'knock-out', 'night']));
  });

  it('a live world gives the reads of a stepped one with the same seed', async () => {
    const property = fc.asyncProperty(fc.nat(), Turns, async (seed, turns) => {
      expect(JSON.stringify(await play(seed, turns, true))).toBe(
        JSON.stringify(await play(seed, turns, false)),
      );
    });
    await fc.assert(property, { seed: 8, numRuns: 4 });
  });
});
