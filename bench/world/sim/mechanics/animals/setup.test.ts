import { expect, test } from 'vitest';
import { gameWith } from '../../../../../harness/tools/farmer/testing/town.js';

const built = (building: string) => ({ buildings: [{ from: [66, 24] as [number, number], building }] });
const bess = { animals: [{ animal: 'Brown Cow', name: 'Bess' }] };

test('a setup that lacks a building says which', async () => {
  await expect(gameWith(bess)).rejects.toThrow('There is no coop or barn named Barn.');
  await expect(gameWith({ ...built('Coop'), incubators: [{ egg: 'Egg' }] })).rejects.toThrow(
    'Only a Big or Deluxe Coop has one.',
  );
});

test('a goal can ask for a petted cow of either colour', async () => {
  const game = await gameWith({ ...built('Barn'), ...bess });
  await game.call('travel', { location: 'Barn' });
  await game.call('tend', { work: 'pet' });
  expect(game.unmet('petted.Cow == 1 and petted.Brown Cow == 1 and petted.White Cow == 0')).toEqual([]);
});
