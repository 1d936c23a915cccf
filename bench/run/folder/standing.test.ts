import { expect, test } from 'vitest';
import { cheapestAdequate } from '../../analysis/report/adequate.js';
import { each, runOf } from '../../testing/runs.js';
import { standingTable, withStandings } from './standing.js';

function standings(...args: Parameters<typeof runOf>) {
  const { summary, manifest, episodes } = runOf(...args);
  const ids = manifest.scenarios.map(({ id }) => id);
  return withStandings(summary, ids, episodes).models;
}

test('pass@k, pass^k and flaky scenarios', () => {
  const models = standings({ a: [5, 5, 4, 3, 0, 0, 1, 5, 2, 5] });
  expect(models[0]).toMatchObject({ k: 5, passAtK: 0.8, passAllK: 0.4 });
  expect(models[0].flaky.map(({ scenario }) => scenario)).toEqual(['s2', 's3', 's6', 's8']);
  expect(standingTable(models)).toMatch(/a +1 +5 +80% +40% +s2, s3 and 2 more/);
});

test('k falls to what every scenario has', () => {
  const edit = ({ scenario, trial }) => (scenario === 's0' && trial > 2 ? null : {});
  const [model] = standings({ a: [5, 1] }, { edit });
  expect([model.k, model.passAtK, model.passAllK]).toEqual([2, expect.closeTo(0.7), 0.5]);
});

test('baselines are not ranked, nor is a model with over a tenth of its episodes unplayed', () => {
  const passes = { oracle: each(10, 5), a: each(10, 5), b: [...each(9, 5), 4], c: each(10, 0) };
  expect(standings(passes).map(({ rank }) => rank)).toEqual([null, 1, 1, 3]);
  const edit = ({ model, scenario }) => (model === 'c' && scenario > 's2' ? null : {});
  expect(standings(passes, { edit }).map(({ rank }) => rank)).toEqual([null, 1, 1, null]);
});

const COSTS = { oracle: 0, dear: 0.05, cheap: 0.01, shaky: 0.001, unpriced: 0 };
const priced = ({ model }) => ({ costUsd: COSTS[model], unpricedCalls: model === 'unpriced' ? 1 : 0 });
const adequate = (passes, edit = priced) => cheapestAdequate(runOf(passes, { edit }).summary, 0.8);
const ALL = each(30, 5);

test('the cheapest adequate model is no baseline, and has a known cost', () => {
  const found = adequate({ oracle: ALL, dear: ALL, cheap: ALL, shaky: each(30, 4), unpriced: ALL });
  expect(found).toMatchObject({ verdict: 'found', model: 'cheap' });
  expect(found.reason).toMatch(/88%.*not ruled out: shaky.*unknown cost: unpriced/);
  expect(adequate({ unpriced: ALL })).toMatchObject({ verdict: 'undecided', model: null });
});

test('a replay names no cheapest model', () => {
  const { summary } = runOf({ dear: ALL, cheap: ALL }, { edit: () => ({ costUsd: 0 }) });
  const replay = { ...summary, replayOf: { createdAt: '2026-01-01T00:00:00Z' } };
  expect(cheapestAdequate(replay, 0.8)).toMatchObject({ verdict: 'undecided', model: null });
});

test('adequacy is undecided on too little, and none when ruled out', () => {
  expect(adequate({ cheap: each(10, 5) }).reason).toContain('none could on 10 scenarios');
  expect(adequate({ cheap: ALL }, ({ trial }) => (trial > 3 ? null : {})).verdict).toBe('undecided');
  expect(adequate({ cheap: each(30, 1) }).verdict).toBe('none');
});
