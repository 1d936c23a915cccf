import { describe, expect, it } from 'vitest';
import type { Edit } from '../../../../../harness/contract/protocol/edits.js';
import { tilesOf } from '../../../../../harness/contract/protocol/geometry.js';
import type { Season } from '../../../../../harness/contract/protocol/state.js';
import { BELOW, crop, type Driver, PARSNIP_SEEDS, soil } from '../../../testing/contract/driver.js';
import { give, idOf, yard } from '../../testing/support.js';
import { cropTable } from './tables.js';

const FIELD = tilesOf({ from: { x: 10, y: 20 }, to: { x: 59, y: 39 } });

function date(season: Season, day = 1): Edit {
  return { type: 'date', season, day, year: 1 };
}

async function harvestField(seed: string, farming: number): Promise<Driver> {
  const game = await yard([
    { type: 'clear', location: 'Farm', x: 10, y: 19, width: 50, height: 21 },
    { type: 'level', skill: 'farming', level: farming },
    ...FIELD.map((tile) => crop(tile, seed, 0)),
  ]);
  for (const tile of FIELD) {
    await game.edit({ type: 'place', location: 'Farm', x: tile.x, y: tile.y - 1 });
    await game.interact(tile);
  }
  return game;
}

describe('crops', () => {
  it.each(cropTable().crops)('$name is ripe after $days watered nights', async (rule) => {
    const rain: Edit = { type: 'forecast', days: Array.from({ length: rule.days }, () => 'rain') };
    const game = await yard([
      date(rule.seasons[0] ?? 'spring'),
      rain,
      soil(BELOW, true),
      give(rule.seedName),
    ]);
    await game.use(rule.seedName);
    expect(game.tile(BELOW)?.blocked).toBe(rule.trellis);
    for (let night = 0; night < rule.days; night++) {
      expect(game.tile(BELOW)?.crop?.ripe).toBe(false);
      await game.night();
    }
    // The wrong way comes first, and must leave the crop.
    await (rule.scythe ? game.interact() : game.use('Scythe'));
    expect(game.tile(BELOW)?.crop).toMatchObject({ ripe: true, scythe: rule.scythe });
    await (rule.scythe ? game.use('Scythe') : game.interact());
    expect(game.held(rule.name)).toBeGreaterThanOrEqual(rule.count);
    expect(game.counters()[`harvested.${rule.name}`]).toBe(game.held(rule.name));
    expect(game.tile(BELOW)?.crop?.daysLeft).toBe(rule.regrowDays);
  });

  it('plants nothing out of season', async () => {
    const game = await yard([soil(BELOW), give('Melon Seeds')]);
    await game.use('Melon Seeds');
    expect([game.tile(BELOW)?.crop, game.held('Melon Seeds')]).toEqual([undefined, 1]);
  });

  it('grows Mixed Seeds into a crop of the season, and into none in winter', async () => {
    const game = await yard([date('winter'), soil(BELOW), give('Mixed Seeds')]);
    await game.use('Mixed Seeds');
    expect(game.held('Mixed Seeds')).toBe(1);
    await game.edit(date('spring'));
    await game.use('Mixed Seeds');
    expect(['Parsnip', 'Potato', 'Cauliflower']).toContain(game.tile(BELOW)?.crop?.name);
    expect(game.farmer.bag[5]).toBeNull();
  });

  it('keeps a two-season crop into fall, and a dead trellis no longer blocks', async () => {
    const hops = { x: 60, y: 22 };
    const game = await yard([
      date('summer', 28),
      crop(BELOW, idOf('Corn Seeds'), 5, true),
      crop(hops, idOf('Hops Starter'), 5),
    ]);
    await game.night();
    expect(game.tile(BELOW)?.crop).toMatchObject({ dead: false, daysLeft: 4 });
    expect(game.tile(hops)).toMatchObject({ blocked: false, crop: { dead: true } });
  });

  it('loses a crop to the pickaxe, and then the soil', async () => {
    const game = await yard([crop(BELOW, PARSNIP_SEEDS, 2)]);
    await game.use('Hoe');
    expect(game.tile(BELOW)?.crop?.daysLeft).toBe(2);
    await game.use('Pickaxe');
    expect(game.tile(BELOW)).toEqual({ blocked: false, soil: 'dry' });
    await game.use('Pickaxe');
    expect([game.tile(BELOW), game.counters()]).toEqual([undefined, {}]);
  });

  it('at Farming 10, gives about 21% gold and 33% silver, in stacks of their own', async () => {
    const { farmer } = await harvestField(PARSNIP_SEEDS, 10);
    const stack = (quality: number): number =>
      farmer.bag.find((item) => item?.name === 'Parsnip' && item.quality === quality)?.count ?? 0;
    expect(stack(0) + stack(1) + stack(2)).toBe(1000);
    expect(Math.abs(stack(2) - 210)).toBeLessThan(45);
    expect(Math.abs(stack(1) - 332)).toBeLessThan(45);
  });

  it('gives 1.25 potatoes a plant on average', async () => {
    const game = await harvestField(idOf('Potato Seeds'), 0);
    expect(Math.abs(game.held('Potato') - 1250)).toBeLessThan(55);
  });

  it('reverts about a tenth of empty soil overnight, and none under a crop', async () => {
    const planted = tilesOf({ from: { x: 10, y: 41 }, to: { x: 59, y: 42 } });
    const game = await yard([
      ...FIELD.map((tile) => soil(tile)),
      ...planted.map((tile) => crop(tile, PARSNIP_SEEDS, 4)),
    ]);
    await game.night();
    expect(game.state.count('planted')).toBe(100);
    expect(Math.abs(game.state.count('tilled') - 100 - 900)).toBeLessThan(30);
  });
});
