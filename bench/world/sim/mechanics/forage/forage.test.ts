import { describe, expect, it } from 'vitest';
import { parseTileKey } from '../../../../../harness/contract/protocol/geometry.js';
import type { Driver } from '../../../testing/contract/driver.js';
import { date, yard } from '../../testing/support.js';
import { forage } from './tables.js';

/** Without what has rules of its own. */
const wild = (state: Driver['state'], map: string) =>
  [...state.tiles(map)].filter(
    ([, { thing }]) => thing?.kind === 'pickup' && !/Coral|Urchin|Onion/.test(thing.name),
  );

describe('forage', () => {
  const lying = ({ state }: Driver, map: string): string[] =>
    wild(state, map)
      .map(([key, { thing }]) => `${key} ${thing?.name}`)
      .sort();

  it('is of the season, capped, and the same whether the days were played or skipped', async () => {
    const played = await yard([date('spring', 27)]);
    for (let night = 0; night < 5; night++) await played.night();
    const skipped = await yard([date('summer', 4)]);
    for (const [map, { summer }] of Object.entries(forage().maps)) {
      expect(lying(played, map)).toEqual(lying(skipped, map));
      expect(lying(played, map)).toHaveLength(6);
      for (const [, { thing }] of wild(played.state, map)) expect(summer).toContain(thing?.name);
    }
    expect(lying(await yard([date('summer', 4)], 2), 'Forest')).not.toEqual(lying(skipped, 'Forest'));
  });

  it('is gone on Sunday', async () => {
    const game = await yard([date('spring', 6)]);
    const saturday = wild(game.state, 'Forest').map(([key]) => parseTileKey(key));
    await game.night();
    expect(saturday.map((tile) => game.state.tile('Forest', tile))).toEqual(new Array(6).fill(undefined));
  });
});
