import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Action } from '../../../harness/contract/protocol/actions.js';
import type { Edit } from '../../../harness/contract/protocol/edits.js';
import { DIRECTIONS, tilesOf } from '../../../harness/contract/protocol/geometry.js';
import { BELOW, crop, type Driver, PARSNIP_SEEDS, STAND, soil, TO_BED } from '../testing/contract/driver.js';
import { isLand } from './core/maps.js';
import { give, idOf, yard } from './testing/support.js';

const RUNS = { seed: 20, numRuns: 20 };

const Move = fc.record({
  kind: fc.constantFrom(
    'walk',
    'walk',
    'use',
    'use',
    'use',
    'interact',
    'interact',
    'wait',
    'close',
    'sleep',
    'settle',
  ),
  direction: fc.constantFrom(...DIRECTIONS),
  amount: fc.integer({ min: 0, max: 6 }),
  budget: fc.constantFrom(7, 100_000, 100_000, 100_000),
});
type Move = typeof Move extends fc.Arbitrary<infer T> ? T : never;
const Moves = fc.array(Move, { minLength: 80, maxLength: 120 });
const Seed = fc.nat();

const GARDEN: Edit[] = [
  give('Bean Starter', 20),
  give('Parsnip Seeds', 20),
  ...tilesOf({ from: { x: 60, y: 18 }, to: { x: 68, y: 24 } }).map((tile): Edit => {
    if ((tile.x + tile.y) % 3 === 0) return crop(tile, PARSNIP_SEEDS, 0);
    return (tile.x * tile.y) % 5 === 0
      ? { type: 'thing', location: 'Farm', ...tile, kind: 'weeds' }
      : soil(tile);
  }),
];

function actionOf({ farmer }: Driver, { kind, direction, amount }: Move): Action {
  const ahead = (steps: number): [number, number] => [
    farmer.x + steps * direction.x,
    farmer.y + steps * direction.y,
  ];
  const [x, y] = ahead(1);
  if (kind === 'walk')
    return { type: kind, path: Array.from({ length: amount }, (_, step) => ahead(step + 1)) };
  if (kind === 'use') return { type: kind, slot: amount, x, y };
  if (kind === 'interact') return { type: kind, x, y };
  return kind === 'wait' ? { type: kind, ticks: 1 + amount * 2000 } : { type: kind };
}

/** Plays in the garden, and returns every result and read. */
async function play(
  seed: number,
  moves: Move[],
  check?: (game: Driver) => void,
): Promise<[Driver, unknown[]]> {
  const game = await yard(GARDEN, seed);
  const log: unknown[] = [game.state.snapshot()];
  for (const move of moves) {
    const result = await game.act(actionOf(game, move), move.budget);
    expect(result.ticks).toBeLessThanOrEqual(move.budget);
    expect(result.reason).not.toBe('error');
    log.push(result, game.farmer, game.world);
    check?.(game);
  }
  return [game, [...log, game.state.snapshot()]];
}

function holdsUndefined(value: unknown): boolean {
  return (
    value === undefined || (typeof value === 'object' && Object.values(value ?? {}).some(holdsUndefined))
  );
}

describe('under random play', () => {
  it('the farmer is never inside anything, counters only rise, and the mirror holds', async () => {
    const deeds = new Set<string>();
    const property = fc.asyncProperty(Seed, Moves, async (seed, moves) => {
      let before: Record<string, number> = {};
      const [game] = await play(seed, moves, (now) => {
        const { farmer, state } = now;
        const map = state.maps.get(farmer.location);
        expect(map && isLand(map, farmer) && !state.tile(farmer.location, farmer)?.blocked).toBe(true);
        const counters = now.counters();
        for (const [name, count] of Object.entries(before))
          expect(counters[name]).toBeGreaterThanOrEqual(count);
        expect(now.held('Parsnip')).toBe(counters['harvested.Parsnip'] ?? 0);
        expect(now.held('Bean Starter')).toBe(20 - (counters['sown.Green Bean'] ?? 0));
        expect(farmer.money).toBeLessThanOrEqual(500);
        before = counters;
      });
      await game.expectMirrorToMatch();
      expect(holdsUndefined(await game.bridge.read({ full: true }))).toBe(false);
      for (const name of Object.keys(before)) deeds.add(name);
      if (game.farmer.passedOut) deeds.add('collapse');
    });
    await fc.assert(property, RUNS);
    // The play must reach the rules, or the checks above hold of nothing.
    expect([...deeds]).toEqual(
      expect.arrayContaining(['harvested.Parsnip', 'sown.Green Bean', 'cleared.Weeds', 'collapse']),
    );
  });

  it('the same seed gives the same reads', async () => {
    const property = fc.asyncProperty(Seed, Moves, async (seed, moves) => {
      expect(JSON.stringify((await play(seed, moves))[1])).toBe(JSON.stringify((await play(seed, moves))[1]));
    });
    await fc.assert(property, { ...RUNS, numRuns: 8 });
  });

  it('what was done before shifts no later draw', async () => {
    const row = tilesOf({ from: { x: 10, y: 30 }, to: { x: 40, y: 30 } });
    async function luck(game: Driver): Promise<unknown[]> {
      await game.act({ type: 'settle' });
      await game.act({ type: 'close' });
      await game.edit(
        { type: 'date', season: 'fall', day: 2, year: 5 },
        { type: 'time', time: 600 },
        { type: 'stamina', stamina: 270 },
        { type: 'forecast', days: [] },
        { type: 'clear', ...STAND, width: 1, height: 1 },
        { type: 'place', ...STAND },
        ...['Wood', 'Fiber', 'Stone', 'Mixed Seeds', 'Parsnip'].map(
          (name): Edit => ({ type: 'take', item: idOf(name) }),
        ),
        { type: 'thing', ...BELOW, kind: 'stump' },
        ...row.map((tile) => soil(tile)),
      );
      for (let hit = 0; hit < 5; hit++) await game.use('Axe');
      await game.edit(TO_BED);
      const seen: unknown[] = [game.held('Wood')];
      for (let night = 0; night < 6; night++) {
        await game.act({ type: 'sleep' });
        seen.push(
          game.world.weather,
          row.map((tile) => game.tile(tile)),
        );
      }
      return seen;
    }
    const property = fc.asyncProperty(Seed, Moves, async (seed, moves) => {
      const [busy] = await play(seed, moves);
      expect(await luck(busy)).toEqual(await luck(await yard([], seed)));
    });
    await fc.assert(property, { ...RUNS, numRuns: 8 });
  });
});

describe('a read', () => {
  it('shares nothing with the world', async () => {
    const game = await yard([
      { type: 'dialogue', text: 'Tea?', choices: ['Yes'] },
      crop(BELOW, PARSNIP_SEEDS, 2),
    ]);
    const scribble = (value: unknown): void => {
      if (typeof value !== 'object' || value === null) return;
      for (const [key, inner] of Object.entries(value)) {
        scribble(inner);
        Reflect.set(value, key, 0);
      }
    };
    scribble(await game.bridge.read({ full: true }));
    expect(await game.read()).toEqual({});
    await game.expectMirrorToMatch();
  });

  it('leaves out a tile that was changed and changed back', async () => {
    const game = await yard();
    expect(await game.edit(soil(BELOW), { type: 'clear', ...BELOW, width: 1, height: 1 })).toEqual({});
  });
});
