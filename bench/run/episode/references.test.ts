import { expect, test } from 'vitest';
import { tempFile } from '../../base/input/testing/files.js';
import { loadScenario } from '../../tasks/scenario/load.js';
import { resolveTrial } from '../../tasks/scenario/trial.js';
import { SHIP_PARSNIPS } from '../../testing/graded.js';
import type { Backend } from '../../world/backend.js';
import { SIM } from '../../world/embedded/backend.js';
import { referencesOf } from './references.js';

const load = (keys: object) => loadScenario(tempFile(JSON.stringify({ ...SHIP_PARSNIPS, ...keys })), 'sim');

test('a world is played for its references once, however many models ask, and follows what its seed draws', async () => {
  const scenario = await load({
    version: 2,
    vary: { count: { from: 2, to: 9 } },
    objective: 'Ship $count.',
    solution: [{ do: 'ship', item: 'Parsnip', count: '$count' }, { do: 'sleep' }],
  });
  let worlds = 0;
  const backend: Backend = {
    ...SIM,
    withWorld(...args) {
      worlds++;
      return SIM.withWorld(...args);
    },
  };
  for (const number of [1, 2, 1, 1, 2]) {
    const trial = resolveTrial(scenario, 1, number);
    const count = Number(/\d+/.exec(trial.objective));
    expect(await referencesOf(trial, backend)).toMatchObject({ nothing: 100, oracle: 100 + 35 * count });
  }
  expect(worlds).toBe(4);
});

test.each([
  ['money + 1000 * daysPlayed - 1000 * start.daysPlayed', 2100],
  ['money - 1000 * daysPlayed + 1000 * start.daysPlayed', 100],
])('doing nothing for %s stops on its best morning', async (score, nothing) => {
  const trial = resolveTrial(await load({ score }), 1, 1);
  expect(await referencesOf(trial, SIM)).toMatchObject({ nothing });
});
