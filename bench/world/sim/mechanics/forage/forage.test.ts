import { describe, expect, it } from 'vitest';
import { parseTileKey } from '../../../../../harness/contract/protocol/geometry.js';
import type { Driver } from '../../../testing/contract/driver.js';
import { date, yard } from '../../testing/support.js';
import { forage } from './tables.js';

describe('forage', () => {
  const lying = ({ state }: Driver, map: string): string[] =>
    [...state.tiles(map)].map(([key, { thing }]) => `${key} ${thing?.name}`).sort();

  it('is of the season, capped, and the same whether the days were played or skipped', async () => {
    const played = await yard([date('spring', 27)]);
    for (let night = 0; night < 5; night++) await played.night();
    const skipped = await yard([date('summer', 4)]);
    for (const [map, { summer }] of Object.entries(forage().maps)) {
      expect(lying(played, map)).toEqual(lying(skipped, map));
      expect(lying(played, map)).toHaveLength(6);
      for (const { thing } of played.state.tiles(map).values()) expect(summer).toContain(thing?.name);
    }
    expect(lying(await yard([date('summer', 4)], 2), 'Forest')).not.toEqual(lying(skipped, 'Forest'));
  });

  it('is gone on Sunday', async () => {
    const game = await yard([date('spring', 6)]);
    const saturday = [...game.state.tiles('Forest').keys()].map(parseTileKey);
    await game.night();
    expect(saturday.map((tile) => game.state.tile('Forest', tile))).toEqual(new Array(6).fill(undefined));
  });
});
