import type { JSX } from 'preact';
import { amount, plural } from '../../../base/format.js';
import type { Episode } from '../../../judge/score/episode.js';
import type { Standing } from '../../viewer/data.js';

type Result = Standing & Pick<Episode, 'outcome' | 'ending' | 'cause' | 'score'>;

const OUTCOMES: Record<Episode['outcome'], readonly [mark: string, tone: string]> = {
  verified: ['✓', 'good'],
  failed: ['✗', 'bad'],
  graded: ['#', 'plain'],
  unscored: ['?', 'muted'],
};

const ENDINGS: Record<Exclude<Episode['ending'], 'limit' | null>, string> = {
  verified: 'A read of the state showed that the goal was met.',
  fail_condition: 'It did what the scenario forbids: the fail condition came true.',
  false_claim: 'The agent claimed success, but a read of the state showed that the goal was not met.',
  gave_up: 'The agent gave up.',
  stopped: 'The agent stopped, and kept its score.',
  stalled: 'It was stopped after too many calls in a row that got nothing done.',
};

/** A season's score has six figures, which are hard to read without separators. */
export function formatScore(score: number): string {
  return Math.abs(score) < 1000 ? amount(score) : Number(amount(score)).toLocaleString('en-US');
}

/** This is how a graded episode is meant to end, so it must not read as a shortfall. */
function playedAllDays({ outcome, ranOut }: Result): boolean {
  return outcome === 'graded' && ranOut?.of === 'days';
}

export function describeEnding(result: Result): string {
  const { ending, ranOut } = result;
  if (ranOut && playedAllDays(result)) return `It played to the end of its ${plural(ranOut.limit, 'day')}.`;
  if (ranOut?.of === 'days') return `It ran out of days: the limit was ${plural(ranOut.limit, 'day')}.`;
  if (ranOut) return `It ran out of calls: the limit was ${plural(ranOut.limit, 'call')}.`;
  return ending && ending !== 'limit' ? ENDINGS[ending] : '';
}

export function describeOutcome(result: Result): string {
  const { outcome, ending, cause, running, ranOut } = result;
  if (running) return 'running';
  if (outcome === 'verified') return outcome;
  if (playedAllDays(result)) return 'graded: played to the end';
  return `${outcome}: ${ranOut ? `out of ${ranOut.of}` : (ending ?? cause ?? '').replaceAll('_', ' ')}`;
}

export function Outcome({ result }: { result: Result }): JSX.Element {
  const [mark, tone] = result.running ? ['…', 'plain'] : OUTCOMES[result.outcome];
  return (
    <span class={`badge outcome ${tone}`}>
      {mark} {describeOutcome(result)}
      {result.score !== null && `, score ${formatScore(result.score)}`}
    </span>
  );
}
