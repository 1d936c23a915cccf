import { expect, test } from 'vitest';
import { bestPlan } from './best-plan.js';
import { searchPlan } from './search-threads.js';
import { SHORT, shortTrial } from './testing/short.js';

const solution = { planner: 'friendship', effort: 4 } as const;
const long = () => shortTrial({ ...SHORT.friendship, limits: { days: 1, decisions: 100 }, solution });

test('a thread finds the plan that this one does', async () => {
  const trial = await long();
  const { plan, score } = await bestPlan({ trial, solution, share: 1 });
  expect(score).toBeGreaterThan(0);
  expect(await searchPlan(trial, solution)).toMatchObject({ plan, score });
});

test("a search on a thread ends with its signal's reason", async () => {
  const stop = new AbortController();
  const searching = searchPlan(await long(), solution, { signal: stop.signal });
  stop.abort(new Error('Stopped.'));
  await expect(searching).rejects.toThrow('Stopped.');
});
