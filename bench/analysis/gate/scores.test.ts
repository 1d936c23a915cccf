import { expect, test } from 'vitest';
import { tempFile } from '../../base/input/testing/files.js';
import { VERSIONS } from '../../base/versions.js';
import { playOracle } from '../../run/episode/in-memory.js';
import { loadScenario } from '../../tasks/scenario/load.js';
import { resolveTrial } from '../../tasks/scenario/trial.js';
import { SHIP_PARSNIPS } from '../../testing/graded.js';
import { type Baseline, entryOf } from './baseline.js';
import { judgeGate } from './judge.js';

test('the gate fails when a score falls, and only notes a rise', async () => {
  const scenario = await loadScenario(tempFile(JSON.stringify(SHIP_PARSNIPS)), 'sim');
  const played = await playOracle(resolveTrial(scenario, 1, 1));
  const entry = entryOf({ scenario: 'ship', agent: 'oracle', source: '' }, played);
  const today = { versions: VERSIONS, prompts: '' };
  const after = (score: number) => {
    const baseline = { header: today, entries: [{ ...entry, score }] } as unknown as Baseline;
    return judgeGate(baseline, [{ entry, calls: [], broke: null }], today).episodes[0];
  };
  expect(after(380).status).toBe('same');
  expect(after(400)).toMatchObject({ status: 'failed', reasons: ['its score fell from 400 to 380'] });
  expect(after(300)).toMatchObject({ status: 'differs', reasons: ['score went from 300 to 380'] });
});
