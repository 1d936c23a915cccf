import { expect, it } from 'vitest';
import { BELOW, type Driver } from './driver.js';

const COOK = { type: 'craft', recipe: 'Sashimi' } as const;

/** Needs Sashimi, a Carp and the Cookout Kit. */
export function cookingContract(driver: () => Driver): void {
  it('a dish is made only beside a fire, from any fish, and counts as cooked', async () => {
    const game = driver();
    await game.edit({ type: 'recipe', recipe: 'Sashimi' }, { type: 'give', item: '(O)142', count: 1 });
    const needs = [{ name: 'Fish (Any)', count: 1 }];
    expect(game.state.recipes.get('Sashimi')).toEqual({ needs, makes: 'Sashimi', count: 1, cooked: true });
    expect(await game.act(COOK)).toMatchObject({ status: 'blocked', reason: 'out_of_reach' });
    await game.edit({ type: 'object', ...BELOW, item: '(O)926', holds: [] });
    await game.act(COOK);
    await game.act(COOK);
    expect([game.held('Carp'), game.held('Sashimi'), game.counters()]).toEqual([
      0,
      1,
      { 'cooked.Sashimi': 1 },
    ]);
  });
}
