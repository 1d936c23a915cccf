import { expect, test } from 'vitest';
import { packagePath } from '../../base/paths.js';
import { scoreEvents } from '../../run/folder/folder.js';
import { readTrace } from '../trace/file.js';
import { scoringOf } from '../trace/scoring.js';
import { rescored } from './rescore.js';

const FILE = packagePath('fixtures/releases/0.1.0/runs/scripted/traces/scripted/potato-bed.1.jsonl');
const { events } = readTrace(FILE);
const impatient = { ...scoringOf({}), stallCalls: 1 };

test('a scorer that ends an episode sooner drops the later calls, and keeps what they cost', () => {
  const before = scoreEvents(events, FILE);
  const after = scoreEvents(events, FILE, impatient);
  expect([before.ending, after.ending]).toEqual(['false_claim', 'stalled']);
  expect(after.calls).toBeLessThan(before.calls);
  expect(after.costUsd).toBe(before.costUsd);
});

test('a scorer that would have let an episode go on leaves it unscored, and not given up', () => {
  expect(scoreEvents(rescored(events, impatient), FILE, scoringOf({}))).toMatchObject({
    outcome: 'unscored',
    detail: expect.stringContaining('would have let it go on'),
  });
});
