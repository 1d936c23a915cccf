import { expect, it } from 'vitest';
import { type Driver, TO_BED } from './driver.js';

/** Needs a television that shows the Weather Report. */
export function televisionContract(driver: () => Driver): void {
  it('a channel counts once a day, however often it is watched', async () => {
    const game = driver();
    await game.edit(TO_BED);
    for (const tool of ['watch_tv', 'watch_tv', 'sleep', 'watch_tv']) await game.succeed(tool);
    expect(game.counters()).toEqual({ 'watched.Weather Report': 2 });
  });
}
