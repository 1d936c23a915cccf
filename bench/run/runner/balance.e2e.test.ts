import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import pLimit from 'p-limit';
import { expect, test } from 'vitest';
import { groupBy } from '../../../harness/base/collections.js';
import { errorReply, startEndpoint } from '../../../harness/model/testing/endpoint.js';
import { isScored } from '../../judge/score/summary.js';
import { Project } from '../../testing/cli.js';
import { Lane, Pace } from './pace.js';
import { FEE, gate, plant, runArgs, writeSuite } from './testing/support.js';

function spread(counts: readonly number[]): number {
  return Math.max(...counts) - Math.min(...counts);
}

test.each([
  { dear: 'fast', priced: false },
  { dear: 'slow', priced: true },
])('a run that the cap stops is balanced when the $dear model is the dear one', async ({ dear, priced }) => {
  using project = new Project();
  writeSuite(project, 3);
  if (priced) {
    const models = { slow: { price: { input: 50, output: 0 } }, fast: { price: { input: 5, output: 0 } } };
    project.write('bench.config.yaml', { models });
  }
  await using endpoint = await startEndpoint(async (request) => {
    const { model } = request.body;
    if (model === 'slow') await sleep(30);
    return plant(request, { cost: model === dear ? 10 * FEE : FEE }, 3);
  });
  const { code } = await project.bench(
    runArgs(endpoint.url, 'fast,slow', 'run', '--trials', '10', '--max-cost', '2.3'),
  );
  expect(code).toBe(3);
  const scored = project.episodes('run').filter(isScored);
  const counts = (key: (episode: (typeof scored)[number]) => string): number[] =>
    [...groupBy(scored, key).values()].map((group) => group.length);
  // The cap pays for ten episodes of each, and part of the next.
  expect(Math.min(...counts(({ model }) => model))).toBe(10);
  expect(spread(counts(({ model }) => model))).toBeLessThanOrEqual(1);
  expect(counts(({ model, scenario }) => model + scenario)).toHaveLength(6);
  expect(spread(counts(({ model, scenario }) => model + scenario))).toBeLessThanOrEqual(1);
});

test('with money to spare, a model finishes while one is silent and another is rate-limited', async () => {
  using project = new Project();
  writeSuite(project, 6);
  project.write('bench.config.yaml', { defaults: { retryDelayMs: 1 } });
  const fastFinished = gate();
  let fastCalls = 0;
  let refusals = 0;
  await using endpoint = await startEndpoint(async (request) => {
    const { model } = request.body;
    if (model === 'limited' && refusals++ < 2) return errorReply(429);
    if (model !== 'fast') await fastFinished.opened;
    else if (++fastCalls === 6) fastFinished.open();
    return plant(request, { cost: FEE }, 5);
  });
  const { code } = await project.bench(
    runArgs(endpoint.url, 'silent,limited,fast', 'run', '--concurrency', '2'),
  );
  expect(code).toBe(0);
});

test('pacing never waits on itself, whatever the costs, the gaps and the order of replies', async () => {
  const model = fc.record({
    places: fc.subarray([0, 1, 2, 3, 4, 5, 6, 7]),
    estimate: fc.constantFrom(undefined, 0, 1, 50),
    cost: fc.constantFrom(undefined, 0, 1, 10),
    stopsAfter: fc.integer({ min: 1, max: 12 }),
  });
  const run = fc.record({
    models: fc.array(model, { maxLength: 4 }),
    left: fc.nat(100),
    width: fc.integer({ min: 1, max: 4 }),
  });
  await fc.assert(
    fc.asyncProperty(fc.scheduler(), run, async (replies, { models, left, width }) => {
      const budget = { left };
      const queues = models.map((one) => {
        const played: number[] = [];
        return {
          ...one,
          played,
          lane: new Lane(one.places, one.estimate, () => played.length >= one.stopsAfter),
        };
      });
      const pace = new Pace(
        budget,
        queues.map(({ lane }) => lane),
      );
      const playing = queues.map(({ places, cost, lane, played }) =>
        pLimit(width).map(places, (place) =>
          pace.inTurn(lane, place, async () => {
            await replies.schedule(Promise.resolve());
            played.push(place);
            budget.left -= cost ?? 0;
            if (cost !== undefined) lane.count(cost);
          }),
        ),
      );
      await replies.waitFor(Promise.all(playing));
      for (const { places, played } of queues) expect(played.toSorted()).toEqual(places);
    }),
    { seed: 1, numRuns: 300 },
  );
});
