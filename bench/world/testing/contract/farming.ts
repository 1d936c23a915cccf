import { describe, expect, it } from 'vitest';
import { BELOW, crop, type Driver, PARSNIP_SEEDS, soil } from './driver.js';

export function farmingContract(driver: () => Driver): void {
  describe('farming', () => {
    it('tills, plants, waters and harvests a parsnip in four nights', async () => {
      const game = driver();
      await game.edit({ type: 'give', item: PARSNIP_SEEDS, count: 2 });
      expect(await game.use('Hoe')).toMatchObject({ status: 'done' });
      expect(game.tile(BELOW)).toEqual({ blocked: false, soil: 'dry' });
      expect(game.farmer).toMatchObject({ stamina: 268, facing: 2, free: true });
      await game.use('Parsnip Seeds');
      expect(game.held('Parsnip Seeds')).toBe(1);
      for (const daysLeft of [4, 3, 2, 1]) {
        expect(game.tile(BELOW)).toMatchObject({
          soil: 'dry',
          crop: { name: 'Parsnip', daysLeft, ripe: false },
        });
        await game.use('Watering Can');
        expect(game.tile(BELOW)?.soil).toBe('wet');
        await game.night();
      }
      expect(game.farmer.can?.water).toBe(36);
      expect(game.tile(BELOW)?.crop).toMatchObject({ daysLeft: 0, ripe: true });
      expect(await game.interact()).toMatchObject({ status: 'done' });
      expect(game.tile(BELOW)).toEqual({ blocked: false, soil: 'dry' });
      expect(game.held('Parsnip')).toBe(1);
      expect(game.counters()).toEqual({ 'sown.Parsnip': 1, 'harvested.Parsnip': 1 });
    });

    it('ends done even when the motion changes nothing', async () => {
      const game = driver();
      const unripe = { x: 65, y: 19 };
      await game.edit({ type: 'give', item: PARSNIP_SEEDS, count: 1 }, crop(unripe, PARSNIP_SEEDS, 2), {
        type: 'water',
        water: 0,
      });
      const before = game.tile(unripe);
      const results = [
        await game.use('Parsnip Seeds'),
        await game.use('Parsnip Seeds', unripe),
        await game.use('Watering Can', unripe),
        await game.interact(unripe),
      ];
      expect(results.map(({ status }) => status)).toEqual(['done', 'done', 'done', 'done']);
      expect([game.tile(BELOW), game.tile(unripe)]).toEqual([undefined, before]);
      expect([game.held('Parsnip Seeds'), game.farmer.facing, game.counters()]).toEqual([1, 1, {}]);
    });

    it.each([5, 99])('has no item to use in slot %i', async (slot) => {
      const result = await driver().act({ type: 'use', slot, x: BELOW.x, y: BELOW.y });
      expect(result).toMatchObject({ status: 'blocked', reason: 'no_item' });
    });

    it('leaves a ripe crop standing when the bag is full', async () => {
      const game = driver();
      await game.edit(crop(BELOW, PARSNIP_SEEDS, 0), { type: 'give', item: PARSNIP_SEEDS, count: 7 * 999 });
      await game.interact();
      expect([game.tile(BELOW)?.crop?.ripe, game.held('Parsnip'), game.counters()]).toEqual([true, 0, {}]);
    });

    it('grows nothing in dry soil', async () => {
      const game = driver();
      await game.edit(crop(BELOW, PARSNIP_SEEDS, 2));
      await game.night();
      expect(game.tile(BELOW)?.crop).toMatchObject({ daysLeft: 2, dead: false });
    });

    it('wets all soil in the rain, and soil tilled later that day', async () => {
      const game = driver();
      await game.edit(soil({ x: 60, y: 22 }), { type: 'weather', weather: 'rain' });
      await game.use('Hoe');
      expect([game.tile({ x: 60, y: 22 })?.soil, game.tile(BELOW)?.soil]).toEqual(['wet', 'wet']);
    });

    it.each([
      ['weeds', 'Scythe', 'Weeds'],
      ['stone', 'Pickaxe', 'Stone'],
      ['twig', 'Axe', 'Twig'],
    ] as const)('clears %s with the %s, and counts it', async (kind, tool, name) => {
      const game = driver();
      await game.edit({ type: 'thing', ...BELOW, kind });
      expect(game.tile(BELOW)).toEqual({ blocked: true, thing: { kind, name } });
      await game.use(tool);
      expect([game.tile(BELOW), game.counters()]).toEqual([undefined, { [`cleared.${name}`]: 1 }]);
    });

    it('cuts an arc with the scythe, and nothing behind the farmer or beyond it', async () => {
      const game = driver();
      const { x, y } = game.farmer;
      const at = (dx: number, dy: number) => ({ location: 'Farm', x: x + dx, y: y + dy });
      const swept = [at(0, 1), at(-2, 0), at(2, 1), at(1, 2)];
      const spared = [at(0, -1), at(3, 1), at(2, 2), at(0, 3)];
      await game.edit(
        ...[...swept, ...spared].map((tile) => ({ type: 'thing', ...tile, kind: 'weeds' }) as const),
        { type: 'thing', ...at(-1, 1), kind: 'grass' },
        { type: 'thing', ...at(1, 0), kind: 'stone' },
        { type: 'sapling', ...at(1, 1), stage: 2 },
        { type: 'sapling', ...at(-1, 0), stage: 3 },
        crop(at(0, 2), '(O)477', 0),
        crop(at(-1, 2), PARSNIP_SEEDS, 0),
      );
      await game.use('Scythe');
      expect(spared.map((tile) => game.tile(tile)?.thing?.name)).toEqual(Array(4).fill('Weeds'));
      expect(game.counters()).toEqual({
        'cleared.Weeds': 4,
        'cleared.Grass': 1,
        'cleared.Sapling': 1,
        'harvested.Kale': 1,
      });
    });

    it('leaves a stone that is hit with the axe', async () => {
      const game = driver();
      await game.edit({ type: 'thing', ...BELOW, kind: 'stone' });
      expect(await game.use('Axe')).toMatchObject({ status: 'done' });
      expect([game.tile(BELOW)?.thing?.kind, game.counters()]).toEqual(['stone', {}]);
    });

    it('clears a dead crop with the scythe', async () => {
      const game = driver();
      await game.edit({ ...soil(BELOW), crop: { seed: PARSNIP_SEEDS, daysLeft: 0, dead: true } });
      expect(game.tile(BELOW)?.crop).toMatchObject({ dead: true, ripe: false, daysLeft: 0 });
      await game.use('Scythe');
      expect(game.tile(BELOW)).toEqual({ blocked: false, soil: 'dry' });
      expect(game.counters()).toEqual({ 'cleared.Dead Crop': 1 });
    });
  });
}
