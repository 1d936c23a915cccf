import { beforeAll, expect, test } from 'vitest';
import { errorReply } from '../../../harness/model/testing/endpoint.js';
import { PLANT_ROW, Project, ROW } from '../../testing/cli.js';
import { call, playScripts } from '../../testing/scripted.js';

const sowAll = call('plant', { item: 'Parsnip Seeds', tiles: ROW });
const stand = call('navigate', { x: 64, y: 17 });
const wait = call('wait', { minutes: 10 });

let run: Awaited<ReturnType<typeof playScripts>>;
beforeAll(async () => {
  using project = new Project();
  const scenario = {
    ...PLANT_ROW,
    fail: 'passedOut or (plantedCrops >= 5 and wateredTiles >= 1)',
    limits: { decisions: 30, days: 2 },
  };
  run = await playScripts(project, scenario, {
    sows: [sowAll],
    'wins-and-fails': [call('water', { tiles: [ROW[0]] }), sowAll],
    'stays-up': [call('wait', { minutes: 1200 })],
    boasts: [call('plant', { item: 'Parsnip Seeds', tiles: ROW.slice(1) }), call('stop', { status: 'done' })],
    quits: [call('stop', { status: 'give_up' })],
    stands: [stand],
    'quits-on-the-24th': [...Array(23).fill(stand), call('stop', { status: 'give_up' })],
    dawdles: [...Array(20).fill(wait), call('water', { tiles: [ROW[0]] }), wait],
    'wins-on-the-last': [
      ...Array(20).fill(wait),
      call('till', { tiles: [{ x: 60, y: 22 }] }),
      ...Array(8).fill(wait),
      sowAll,
    ],
    sleeps: [call('sleep')],
    refused: [stand, errorReply(401, 'No such key')],
  });
});

test.each([
  ['sows', 'verified', 'verified', 1],
  ['wins-and-fails', 'failed', 'fail_condition', 2],
  ['stays-up', 'failed', 'fail_condition', 1],
  ['boasts', 'failed', 'false_claim', 2],
  ['quits', 'failed', 'gave_up', 1],
  ['stands', 'failed', 'stalled', 24],
  ['quits-on-the-24th', 'failed', 'gave_up', 24],
  ['dawdles', 'failed', 'limit', 30],
  ['wins-on-the-last', 'verified', 'verified', 30],
  ['sleeps', 'failed', 'limit', 2],
])('%s: %s, %s, after %i calls and no further request', (model, outcome, ending, calls) => {
  expect(run.by[model]).toMatchObject({ outcome, ending, calls, served: calls, costUsd: calls / 1000 });
  expect(run.by[model].falseClaims).toBe(ending === 'false_claim' ? 1 : 0);
});

test('a provider that breaks leaves its episode unscored, says why, and makes the run incomplete', () => {
  expect(run.by.refused).toMatchObject({
    outcome: 'unscored',
    ending: null,
    cause: 'provider',
    costUsd: 0.001,
  });
  expect(run.stdout).toMatch(/refused: 1 episode unscored \(provider\).*No such key/);
  expect(run.code).toBe(3);
});
