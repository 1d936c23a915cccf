import { expect, test } from 'vitest';
import { refusal, tempFile } from '../base/input/testing/files.js';
import { createEnv, runAgent } from '../index.js';
import { FIRST_SPRING, SHIP_PARSNIPS } from '../testing/graded.js';

const fileOf = (keys: object = {}) => tempFile(JSON.stringify({ ...SHIP_PARSNIPS, ...keys }));

async function started(scenario: string) {
  const env = await createEnv({ scenario });
  return { env, ...(await env.reset()) };
}

test('a file with only a score states it, and a sleeper is graded on the last morning', async () => {
  const { env, instructions, view } = await started(tempFile(FIRST_SPRING));
  expect(instructions).toContain('(more is better): money');
  expect(instructions).not.toMatch(/success condition/i);
  expect(view).toContain('Score now: 500.');
  for (let night = 1; night < 28; night++) expect((await env.step('sleep')).done).toBe(false);
  expect(await env.step('sleep')).toMatchObject({
    outcome: 'graded',
    ending: 'limit',
    score: 500,
    reward: 0,
  });
});

test('rewards add up to the rise in score, also after a snapshot is restored', async () => {
  const { env } = await started(fileOf({ score: 'money + 2 * inventory.Parsnip' }));
  const saved = JSON.parse(JSON.stringify(env.snapshot()));
  for (const count of [10, 4]) {
    env.restore(saved);
    const steps = [
      await env.step('ship', { item: 'Parsnip', count }),
      await env.step('sleep'),
      await env.step('stop', { status: 'done' }),
      await env.step('sleep'),
    ];
    expect(steps.map(({ reward }) => reward)).toEqual([-2 * count, 35 * count, 0, 0]);
    expect(steps[2]).toMatchObject({ outcome: 'graded', ending: 'stopped', score: 120 + 33 * count });
  }
});

test.each([
  ['money', 100],
  ['-money', -450],
])('a fail condition forfeits a gain in %s, and keeps a loss', async (score, kept) => {
  const { env } = await started(fileOf({ score, fail: 'money > 400' }));
  await env.step('ship', { item: 'Parsnip' });
  expect(await env.step('sleep')).toMatchObject({ outcome: 'graded', ending: 'fail_condition', score: kept });
});

test('with both keys, success ends the episode and the score is read then', async () => {
  const { env, view } = await started(fileOf({ success: 'money > 200' }));
  expect(view).toContain('Not yet met. Now: money = 100\nScore now: 100.');
  await env.step('ship', { item: 'Parsnip', count: 4 });
  expect(await env.step('sleep')).toMatchObject({ outcome: 'verified', score: 240, reward: 140 });
});

test('a score may name a place of the layout', async () => {
  const layout = { plot: { from: [60, 20], to: [70, 24], size: [3, 1] } };
  const { instructions } = await started(fileOf({ layout, score: '10 * area($plot).tilledTiles' }));
  expect(instructions).toMatch(/10 \* area\(\d+,\d+,\d+,\d+\)/);
});

test('an agent that leaves or stalls keeps the score that the state shows', async () => {
  const scenarios = [fileOf({ limits: { decisions: 99 } })];
  for (const [ending, stays] of [
    ['gave_up', false],
    ['stalled', true],
  ] as const) {
    const results = await runAgent(
      async (game) => {
        await game.call('ship', { item: 'Parsnip', count: 2 });
        await game.call('sleep');
        while (stays && !game.ended) await game.call('dance');
      },
      { scenarios, trials: 1 },
    );
    expect(results).toMatchObject([{ outcome: 'graded', ending, score: 170 }]);
  }
});

test.each([
  ['money > 5', /"money > 5" is true or false. A score is a number/],
  ['location', /is the name of a location. A score is a number/],
  ['2 * 3', /reads no field/],
  ['money / 2', /no division/],
  ['mony', /money/],
  [undefined, /needs "success" \(a condition\), "score" \(a number\) or both/],
])('the score %s is refused', async (score, why) => {
  expect(await refusal(createEnv({ scenario: fileOf({ score }) }))).toEqual([expect.stringMatching(why)]);
});
