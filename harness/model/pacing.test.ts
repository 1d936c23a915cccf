import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Limiter, type Slot } from './limiter.js';
import { readRefusal } from './refusal.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Asks for slots, and returns the list that they join as they are granted. */
async function queue(limiter: Limiter, count: number, delayMs = 0): Promise<Slot[]> {
  const granted: Slot[] = [];
  for (let i = 0; i < count; i++) {
    void limiter.acquire(new AbortController().signal, delayMs).then((slot) => granted.push(slot));
  }
  await vi.advanceTimersByTimeAsync(0);
  return granted;
}

it('holds 20 a minute', async () => {
  const granted = await queue(new Limiter(null, 20), 50);
  await vi.advanceTimersByTimeAsync(59_999);
  expect(granted).toHaveLength(20);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(granted).toHaveLength(40);
});

it('halves once for a wave of 429s, and recovers to the ceiling', async () => {
  const limiter = new Limiter(8, null);
  for (const slot of await queue(limiter, 8)) {
    limiter.throttle(slot, 0);
    slot.release();
  }
  const granted = await queue(limiter, 20);
  expect(granted).toHaveLength(4);
  for (let reply = 0; reply < 100; reply++) limiter.recover();
  granted.shift()?.release();
  await vi.advanceTimersByTimeAsync(0);
  expect(granted).toHaveLength(8);
});

it('holds every request while told to wait', async () => {
  const limiter = new Limiter(null, null);
  for (const slot of await queue(limiter, 1)) {
    limiter.throttle(slot, 5000);
    slot.release();
  }
  const granted = await queue(limiter, 1);
  await vi.advanceTimersByTimeAsync(4999);
  expect(granted).toHaveLength(0);
  await vi.advanceTimersByTimeAsync(1);
  expect(granted).toHaveLength(1);
});

it('lets others pass a call that is backing off', async () => {
  const limiter = new Limiter(2, null);
  const late = await queue(limiter, 1, 1000);
  expect([(await queue(limiter, 1)).length, late.length]).toEqual([1, 0]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(late).toHaveLength(1);
});

const NOW = Date.UTC(2027, 0, 1);
it.each<[Record<string, string>, number | undefined]>([
  [{ 'retry-after': '7' }, NOW + 7000],
  [{ 'retry-after': '7', 'retry-after-ms': '250' }, NOW + 250],
  [{ 'retry-after': 'Fri, 01 Jan 2027 00:00:30 GMT' }, NOW + 30_000],
  [{ 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(NOW + 9000) }, NOW + 9000],
  [{ 'x-ratelimit-remaining': '5', 'x-ratelimit-reset': String(NOW + 9000) }, undefined],
  [{ 'retry-after': 'soon' }, undefined],
  [{ 'retry-after': '9'.repeat(30) }, undefined],
])('reads when to retry from %o', (headers, retryAt) => {
  expect(readRefusal({ status: 429, headers, body: '' }, undefined, NOW).retryAt).toBe(retryAt);
});
