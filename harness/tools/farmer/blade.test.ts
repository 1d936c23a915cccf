import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { crop } from '../../../bench/world/testing/contract/driver.js';
import type { Edit } from '../../contract/protocol/edits.js';
import { type Point, tileKey, tilesOf } from '../../contract/protocol/geometry.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { around, farm, thing } from './testing/farm.js';

const KALE = '(O)477';
const MIDDLE = { x: 64, y: 23 };
const block = (width: number, height: number): Point[] =>
  tilesOf({ from: { x: 61, y: 21 }, to: { x: 60 + width, y: 20 + height } });

describe("a blade's arc", () => {
  test('takes a patch of weeds for no stamina, and reports each tile', async () => {
    const patch = block(4, 3);
    const game = await farm(...patch.map((at) => thing(at, 'weeds')));
    expect(await game.call('clear', { tiles: patch })).toMatchObject({ ok: true });
    expect([game.state.counters.get('cleared.Weeds'), game.state.farmer.stamina]).toEqual([12, 270]);
  });

  test('gives way to the axe for a weed amid grass', async () => {
    const game = await farm(thing(MIDDLE, 'weeds'), ...around(MIDDLE).map((at) => thing(at, 'grass')));
    expect(await game.call('clear', { tiles: [MIDDLE] })).toMatchObject({ ok: true });
    expect([Object.fromEntries(game.state.counters), game.state.farmer.stamina]).toEqual([
      { 'cleared.Weeds': 1 },
      268,
    ]);
  });

  test('is swung from the side that spares a neighbour', async () => {
    const game = await farm(crop(MIDDLE, KALE, 0), crop({ x: 65, y: 23 }, KALE, 0));
    expect(await game.call('harvest', { tiles: [MIDDLE] })).toMatchObject({ ok: true });
    expect(game.state.counters.get('harvested.Kale')).toBe(1);
  });

  test('is not swung where it must take more, and the refusal names what', async () => {
    const game = await farm(...block(7, 5).map((at) => thing(at, 'grass')));
    const { ok, text } = await game.call('clear', { tiles: [MIDDLE] });
    expect([ok, game.state.counters.size]).toEqual([false, 0]);
    expect(text).toMatch(/the Scythe would also cut Grass \(\d+,\d+\).*; ask for those too/);
  });

  test('is reported when the game cuts wider than was planned', async () => {
    const far = { x: 67, y: 22 };
    const game = await farm(thing(MIDDLE, 'weeds'), thing(far, 'weeds'));
    const wider: GamePort = {
      read: game.port.read,
      async act(action, ticks) {
        if (action.type !== 'use') return game.port.act(action, ticks);
        await game.port.act(action, ticks);
        await game.port.act({ type: 'walk', path: [[65, 22]] }, ticks);
        return game.port.act({ ...action, x: 66, y: 22 }, ticks);
      },
    };
    expect((await game.call('clear', { tiles: [MIDDLE] }, wider)).text).toContain('also cut Weeds (67,22).');
  });

  test('never changes a tile that was not asked for, and reports just the tiles that changed', async () => {
    const field = block(6, 5);
    const kinds: ((at: Point) => Edit[])[] = [
      () => [],
      () => [],
      (at) => [thing(at, 'weeds')],
      (at) => [thing(at, 'grass')],
      (at) => [crop(at, KALE, 0)],
      (at) => [{ type: 'sapling', location: 'Farm', ...at, stage: 1 }],
      (at) => [
        {
          type: 'soil',
          location: 'Farm',
          ...at,
          watered: false,
          crop: { seed: KALE, daysLeft: 0, dead: true },
        },
      ],
    ];
    const covers = fc.array(fc.constantFrom(...kinds), { minLength: field.length, maxLength: field.length });
    const check = async (cover: typeof kinds, tiles: Point[], tool: string): Promise<void> => {
      const game = await farm(...field.flatMap((at, index) => cover[index]?.(at) ?? []));
      const before = field.map((at) => game.state.tile('Farm', at));
      const result = await game.call(tool, { tiles });
      const changed = field.filter((at, index) => game.state.tile('Farm', at) !== before[index]);
      expect(changed.map(tileKey)).toEqual(result.tiles?.filter(({ ok }) => ok).map(tileKey));
    };
    const asked = fc.subarray(field, { minLength: 1 });
    await fc.assert(fc.asyncProperty(covers, asked, fc.constantFrom('clear', 'harvest'), check), {
      seed: 1,
      numRuns: 60,
    });
  });
});
