import { expect, test } from 'vitest';
import type { ReplyEvent } from '../../judge/trace/events.js';
import type { Manifest } from '../../run/folder/manifest.js';
import { checkBills } from './verify-bills.js';

const settings = { models: [{ name: 'm', endpoint: { price: { input: 1, output: 0, cachedInput: 0 } } }] };
const body = JSON.stringify({
  usage: { prompt_tokens: 1000, completion_tokens: 0, prompt_cache_hit_tokens: 900 },
});

function holds(
  run: object,
  cachedInput: number,
  bill: Pick<ReplyEvent, 'costUsd' | 'headerCostUsd'>,
): boolean {
  const usage = { input: 1000, cachedInput, output: 0, reasoning: 0 };
  const reply = {
    type: 'reply',
    role: 'actor',
    status: 200,
    accepted: true,
    body,
    usage,
    ...bill,
  } as ReplyEvent;
  return checkBills([reply], { settings, ...run } as Manifest, 'm').length === 0;
}

test("a bill that missed a vendor's own field holds only in a run from the release that missed it", () => {
  const runs = [
    { release: '0.1.0' },
    { release: '0.2.0', carriedFrom: { release: '0.1.0' } },
    { release: '0.2.0' },
  ];
  expect(runs.map((run) => holds(run, 0, { costUsd: 0.001 }))).toEqual([true, true, false]);
  expect(runs.map((run) => holds(run, 0, { costUsd: 0.0005 }))).toEqual([false, false, false]);
});

test('a bill from a header holds if the header is recorded', () => {
  const bills = [{ costUsd: 0.0001 }, { costUsd: 2, headerCostUsd: 2 }, { costUsd: 2 }];
  expect(bills.map((bill) => holds({ release: '0.2.0' }, 900, bill))).toEqual([true, true, false]);
});
