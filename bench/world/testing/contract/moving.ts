import { describe, expect, it } from 'vitest';
import type { Action } from '../../../../harness/contract/protocol/actions.js';
import { BELOW, type Driver, STAND, TO_BED } from './driver.js';

const SOUTH = [20, 21, 22, 23, 24].map((y): [number, number] => [64, y]);

export function movingContract(driver: () => Driver): void {
  describe('walking', () => {
    it('follows a path, through grass too, and faces the way that it went', async () => {
      const game = driver();
      await game.edit({ type: 'thing', ...BELOW, kind: 'grass' });
      const result = await game.walk([64, 20], [64, 21], [63, 21]);
      expect(result.status).toBe('done');
      expect(result.ticks).toBeGreaterThan(0);
      expect(game.farmer).toMatchObject({ location: 'Farm', x: 63, y: 21, facing: 3, free: true });
    });

    it.each(['weeds', 'stone', 'twig', 'tree', 'stump'] as const)('stops before %s', async (kind) => {
      const game = driver();
      await game.edit({ type: 'thing', location: 'Farm', x: 64, y: 22, kind });
      expect(game.tile({ x: 64, y: 22 })).toMatchObject({ blocked: true, thing: { kind } });
      expect(await game.walk(...SOUTH)).toMatchObject({ status: 'blocked', reason: 'obstacle' });
      expect(game.farmer).toMatchObject({ x: 64, y: 21 });
    });

    it('stops before a wall', async () => {
      const game = driver();
      await game.edit({ type: 'place', location: 'Farm', x: 62, y: 17 });
      expect(await game.walk([62, 16])).toMatchObject({ status: 'blocked', reason: 'obstacle' });
      expect(game.farmer).toMatchObject({ x: 62, y: 17 });
    });

    it('stops when the route closes on the way', async () => {
      const game = driver();
      await game.begin({ type: 'walk', path: SOUTH });
      await game.bridge.advance({ ticks: 5 });
      await game.edit({ type: 'thing', location: 'Farm', x: 64, y: 23, kind: 'stone' });
      expect(await game.finish()).toMatchObject({ status: 'blocked', reason: 'obstacle' });
      expect(game.farmer.y).toBe(22);
    });

    it.each<Action>([
      { type: 'walk', path: [[65, 20]] },
      { type: 'use', slot: 1, x: 64, y: 21 },
      { type: 'use', slot: 1, x: STAND.x, y: STAND.y },
      { type: 'interact', x: 65, y: 20 },
      { type: 'sleep' },
    ])('cannot reach for %j', async (action) => {
      const game = driver();
      expect(await game.act(action)).toMatchObject({ status: 'blocked', reason: 'out_of_reach' });
      expect(game.farmer).toMatchObject({ ...STAND, stamina: 270 });
    });

    it('leaves the house on foot, and comes back through the door to the bed', async () => {
      const game = driver();
      const floor = [8, 7, 6, 5, 4, 3].map((x): [number, number] => [x, 9]);
      await game.edit(TO_BED);
      expect(await game.walk(...floor, [3, 10], [3, 11], [3, 12])).toMatchObject({ status: 'done' });
      expect(game.farmer).toMatchObject({ location: 'Farm', x: 64, y: 15, free: true });
      expect(await game.interact({ x: 64, y: 14 })).toMatchObject({ status: 'done' });
      expect(game.farmer).toMatchObject({ location: 'FarmHouse', x: 3, y: 11, free: true });
      expect(await game.walk([3, 10], ...floor.toReversed(), [9, 9])).toMatchObject({ status: 'done' });
      expect(game.farmer).toMatchObject({ x: 9, y: 9, free: true, menu: null });
    });

    it('times out on its budget, part of the way', async () => {
      const game = driver();
      expect(await game.act({ type: 'walk', path: SOUTH }, 25)).toMatchObject({
        status: 'timed_out',
        ticks: 25,
      });
      const { y } = game.farmer;
      expect(y).toBeGreaterThan(19);
      expect(y).toBeLessThan(24);
      await game.act({ type: 'wait', ticks: 60 });
      expect(game.farmer.y).toBe(y);
    });
  });

  describe('menus', () => {
    it('blocks every action but its own until a dialogue is closed', async () => {
      const game = driver();
      await game.edit({ type: 'dialogue', text: 'Hello.', choices: [] });
      expect(game.farmer).toMatchObject({
        free: false,
        menu: { kind: 'dialogue', text: 'Hello.', choices: [] },
      });
      const results = [await game.walk([64, 20]), await game.use('Hoe'), await game.interact()];
      for (const result of results) expect(result).toMatchObject({ status: 'blocked', reason: 'menu' });
      expect(await game.act({ type: 'settle' })).toMatchObject({ status: 'done', ticks: 0 });
      expect(await game.act({ type: 'close' })).toMatchObject({ status: 'done' });
      expect(game.farmer).toMatchObject({ ...STAND, free: true, menu: null });
    });

    it('closes a question only by one of its choices', async () => {
      const game = driver();
      await game.edit({ type: 'dialogue', text: 'Tea?', choices: ['Yes', 'No'] });
      expect(await game.act({ type: 'close' })).toMatchObject({ status: 'blocked', reason: 'no_choice' });
      expect(await game.act({ type: 'choose', index: 2 })).toMatchObject({
        status: 'blocked',
        reason: 'no_choice',
      });
      expect(game.farmer.menu).toEqual({ kind: 'question', text: 'Tea?', choices: ['Yes', 'No'] });
      expect(await game.act({ type: 'choose', index: 1 })).toMatchObject({ status: 'done' });
      expect(game.farmer).toMatchObject({ free: true, menu: null });
    });

    it.each<Action>([{ type: 'close' }, { type: 'choose', index: 0 }])(
      'has nothing to $type',
      async (action) => {
        expect(await driver().act(action)).toMatchObject({ status: 'blocked', reason: 'no_choice' });
      },
    );

    it('interrupts a walk when one opens', async () => {
      const game = driver();
      await game.begin({ type: 'walk', path: SOUTH });
      await game.bridge.advance({ ticks: 15 });
      await game.edit({ type: 'dialogue', text: 'Wait!', choices: [] });
      expect(await game.finish()).toMatchObject({ status: 'interrupted', reason: 'menu' });
      expect(game.farmer.y).toBeLessThan(24);
    });

    it('opens a dialogue at an empty mailbox', async () => {
      const game = driver();
      await game.edit({ type: 'place', location: 'Farm', x: 68, y: 17 });
      expect(game.farmer.mail).toBe(0);
      expect(await game.interact({ x: 68, y: 16 })).toMatchObject({ status: 'done' });
      expect(game.farmer.menu?.kind).toBe('dialogue');
    });
  });
}
