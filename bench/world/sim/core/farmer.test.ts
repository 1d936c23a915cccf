import { describe, expect, it } from 'vitest';
import type { Edit } from '../../../../harness/contract/protocol/edits.js';
import { BELOW, crop, PARSNIP_SEEDS } from '../../testing/contract/driver.js';
import { give, idOf, object, yard } from '../testing/support.js';
import { itemNamed } from './bag.js';

it.each([
  [0, 35, 25],
  [1, 43, 35],
  [2, 52, 45],
  [4, 70, 65],
])('a parsnip of quality %i sells for %i and gives %i stamina', (quality, price, energy) => {
  expect(itemNamed('Parsnip', 1, quality)).toMatchObject({ price, energy });
});

it('food stops at full stamina, and restores the pace of an exhausted farmer but not the night', async () => {
  const game = await yard([give('Leek', 2), { type: 'stamina', stamina: 260 }]);
  await game.act({ type: 'eat', slot: 5 });
  expect(game.farmer.stamina).toBe(270);
  await game.edit({ type: 'stamina', stamina: 0 });
  await game.act({ type: 'eat', slot: 5 });
  expect((await game.walk([64, 20])).ticks).toBe(12);
  await game.night();
  expect(game.farmer.stamina).toBe(135);
});

describe('experience', () => {
  it.each<[string, 'farming' | 'foraging', number, Edit, string]>([
    ['parsnips', 'farming', 13, crop(BELOW, PARSNIP_SEEDS, 0), 'Scarecrow'],
    ['cauliflowers', 'farming', 5, crop(BELOW, idOf('Cauliflower Seeds'), 0), 'Scarecrow'],
    ['leeks', 'foraging', 15, object('Leek', BELOW), 'Field Snack'],
  ])(
    'of %s gives %s 1 after %i, with its recipe and full rest next morning',
    async (_, skill, needed, edit, recipe) => {
      const game = await yard();
      for (let done = 0; done < needed; done++) {
        expect(game.farmer.levels[skill]).toBe(0);
        await game.edit(edit);
        await game.interact();
      }
      expect([game.farmer.levels[skill], game.state.recipes.has(recipe)]).toEqual([1, false]);
      await game.edit({ type: 'stamina', stamina: 0 });
      await game.night();
      expect([game.state.recipes.has(recipe), game.farmer.stamina]).toEqual([true, 270]);
    },
  );
});
