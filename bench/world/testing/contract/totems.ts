import { expect, it } from 'vitest';
import { type Driver, TO_BED } from './driver.js';
import { give } from './edits.js';

const HOME = 'Warp Totem: Farm';

/** Needs the Farm's totem and the Rain Totem. */
export function totemContract(driver: () => Driver): void {
  it('a totem works before its action ends, leaves no menu, and counts only if it was raised', async () => {
    const game = driver();
    await game.edit({ type: 'date', season: 'summer', day: 7, year: 1 });
    await game.edit(give(HOME, 3), give('Rain Totem'), { type: 'forecast', days: ['sun'] }, TO_BED);
    await game.succeed('discard', { item: HOME, count: 1 });
    for (const item of [HOME, 'Rain Totem']) await game.succeed('use_totem', { item });
    expect(game.farmer).toMatchObject({ location: 'Farm', free: true, menu: null });
    expect([game.world.tomorrow, game.held(HOME)]).toEqual(['rain', 1]);
    expect(game.counters()).toEqual({ [`activated.${HOME}`]: 1, 'activated.Rain Totem': 1 });
  });
}
