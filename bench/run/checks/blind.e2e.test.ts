import { expect, test } from 'vitest';
import { PLANT_ROW, Project } from '../../testing/cli.js';
import type { Validation } from './validate.js';

const BUY = {
  objective: 'Buy $count $crop Seeds.',
  difficulty: 'hard',
  save: 'new',
  setup: { location: 'SeedShop', time: 1000 },
  success: 'bought.$crop Seeds == $count',
  solution: [{ do: 'buy', item: '$crop Seeds', count: '$count' }],
};

/** A row that only moves about a small yard. */
const YARD = {
  ...PLANT_ROW,
  version: 2,
  difficulty: 'hard',
  layout: { row: { from: [58, 19], to: [68, 26], size: [5, 1] } },
  setup: { ...PLANT_ROW.setup, clear: [{ from: [57, 17], to: [69, 27] }], soil: [{ at: '$row' }] },
  limits: { decisions: 6 },
};

async function validate(files: Record<string, object>, trials: number) {
  using project = new Project();
  for (const [id, content] of Object.entries(files)) project.write(`suite/${id}.yaml`, content);
  const { code, stdout } = await project.bench(['validate', 'suite', '--trials', `${trials}`, '--json']);
  const scenarios: Validation[] = JSON.parse(stdout).scenarios;
  return { code, by: Object.fromEntries(scenarios.map((one) => [one.id, one])) };
}

test('validate fails a hard scenario that a list of calls wins, and only reports an easier one', async () => {
  const fixed = { ...BUY, vary: { crop: 'Kale', count: 3 } };
  const varied = { ...BUY, vary: { crop: ['Kale', 'Potato', 'Jazz'], count: { from: 1, to: 7 } } };
  const { code, by } = await validate(
    { fixed, easy: { ...fixed, difficulty: 'easy' }, varied, yard: YARD },
    2,
  );
  expect(code).toBe(1);
  expect(by).toMatchObject({
    fixed: { ok: false, blind: { trials: 7, parrot: 7, sweep: 7 } },
    easy: { ok: true, blind: { trials: 2, parrot: 2, sweep: 2 } },
    varied: { ok: true },
    yard: { problems: [expect.stringContaining('sweep wins 7 of 7')] },
  });
});

test('validate warns of an item that nothing can produce, and of no other', async () => {
  const goal = (success: string, setup = {}) => ({ objective: 'Get it.', save: 'new', success, setup });
  const { code, by } = await validate(
    {
      gem: goal('inventory.Pearl >= 1 and inventory.Wood >= 1'),
      recipe: goal('crafted.Life Elixir >= 1'),
      desert: goal('caught.Sandfish >= 1'),
      unfound: goal('inventory.Golden Mask >= 1'),
      bought: goal('caught.Carp >= 1'),
      smelted: goal('inventory.Copper Bar >= 1 and harvested.Melon >= 1 and foraged.Leek >= 1'),
      mailed: goal('inventory.Pearl >= 1', { mail: [{ text: 'Yours.', item: 'Pearl' }] }),
      either: goal('inventory.Pearl >= 1 or money > 900'),
      without: goal('inventory.Pearl == 0 and money > 900'),
    },
    1,
  );
  const needed = Object.values(by).flatMap(({ id, warnings }) =>
    warnings.flatMap(
      (text) =>
        /^success needs (.+?),/
          .exec(text)
          ?.slice(1)
          .map((item) => `${id}: ${item}`) ?? [],
    ),
  );
  expect([code, needed]).toEqual([
    0,
    ['desert: Sandfish', 'gem: Pearl', 'recipe: Life Elixir', 'unfound: Golden Mask'],
  ]);
});

test('wake-rested is lost by tilling six unrelated tiles and sowing the old soil', async () => {
  using project = new Project();
  const play = async (...calls: string[]) =>
    (await project.bench(['play', 'wake-rested'], { input: `${calls.join('\n')}\n` })).stdout;
  const view = await play();
  const [, seeds] = /Sow 6 (\w+ Seeds)/.exec(view) ?? [];
  const [, food] = /^Stamina from eating one: (\w+)/m.exec(view) ?? [];
  const sow = (tiles: string) =>
    play(`eat {item: ${food}}`, 'till (72,22)-(74,23)', `plant {item: ${seeds}} ${tiles}`, 'sleep');
  const [old, fresh] = await Promise.all([sow('(72,19)-(74,20)'), sow('(72,22)-(74,23)')]);
  expect(old).toMatch(/planted 6 of 6.*Outcome on sim: failed/s);
  expect(fresh).toContain('Outcome on sim: verified');
});
