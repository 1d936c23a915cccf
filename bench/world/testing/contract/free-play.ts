import { describe, expect, it } from 'vitest';
import type { Edit } from '../../../../harness/contract/protocol/edits.js';
import { COMPANIONS } from '../../../../harness/contract/protocol/state.js';
import { BELOW, crop, type Driver, PARSNIP_SEEDS, STAND, YARD } from './driver.js';
import { SUMMON } from './exploring.js';

const [ONE] = COMPANIONS;
const DONE = { status: 'done' };

/** The live clock and the shortcuts. */
export function freePlayContract(driver: () => Driver): void {
  describe('free play', () => {
    it('turns, and says a line that changes nothing', async () => {
      const game = driver();
      await game.act({ type: 'face', direction: 3 });
      expect(game.farmer).toMatchObject({ ...STAND, facing: 3 });
      const before = game.state.snapshot();
      expect(await game.act({ type: 'say', text: 'Hello' })).toMatchObject(DONE);
      expect(game.state.snapshot()).toEqual(before);
    });

    it('works a distant tile by shortcuts, each only where it applies', async () => {
      const game = driver();
      const far = { location: 'Farm', x: 60, y: 23 };
      const shortcut = (work: 'water' | 'harvest' | 'clear' | 'hoe'): Edit => ({
        type: 'shortcut',
        ...far,
        work,
      });
      await game.edit({ type: 'thing', ...far, kind: 'twig' });
      expect(await game.edit(shortcut('hoe'), shortcut('water'), shortcut('harvest'))).toEqual({});
      await game.edit(shortcut('clear'), shortcut('hoe'), shortcut('water'));
      expect(game.tile(far)).toEqual({ blocked: false, soil: 'wet' });
      await game.edit(crop(far, PARSNIP_SEEDS, 1), shortcut('harvest'), shortcut('clear'));
      expect(game.tile(far)?.crop?.daysLeft).toBe(1);
      await game.edit(crop(far, PARSNIP_SEEDS, 0), shortcut('harvest'));
      expect([game.tile(far)?.crop, game.held('Parsnip'), game.farmer.stamina]).toEqual([undefined, 1, 270]);
    });

    it("cancels one player's command, and reports it without a tick", async () => {
      const game = driver();
      const { bridge } = game;
      await game.edit(SUMMON);
      await bridge.cancel({ player: ONE });
      await expect(bridge.cancel({ player: 'Nobody' })).rejects.toMatchObject({ code: 'bad_request' });
      const id = await game.begin({ type: 'wait', ticks: 100 }, 600, ONE);
      await game.begin({ type: 'wait', ticks: 100 });
      await bridge.advance({ ticks: 30 });
      await bridge.cancel({ player: ONE });
      expect(await bridge.advance({ ticks: 30 })).toEqual({
        ticks: 0,
        ended: [{ id, status: 'interrupted', reason: 'cancelled', ticks: 30 }],
      });
      expect(await game.finish()).toMatchObject({ ...DONE, ticks: 100 });
    });

    it('runs a command in a live world without an advance, until a reset', async () => {
      const game = driver();
      await game.bridge.live({ live: true });
      await game.begin({ type: 'walk', path: [[BELOW.x, BELOW.y]] });
      await expect.poll(async () => (await game.read()) && game.farmer.y, { timeout: 20_000 }).toBe(BELOW.y);
      expect(await game.finish()).toMatchObject(DONE);
      await game.reset(YARD);
      await game.begin({ type: 'wait', ticks: 5000 });
      expect(await game.bridge.advance({ ticks: 7 })).toEqual({ ticks: 7, ended: [] });
    });

    it('cannot attach to a world that it resets', async () => {
      await expect(driver().bridge.attach({})).rejects.toMatchObject({ code: 'unsupported' });
    });
  });
}
