import type { JSX } from 'preact';
import type { Episode } from '../../../judge/score/episode.js';

type Result = Pick<Episode, 'outcome' | 'ending' | 'cause' | 'score'>;

const OUTCOMES: Record<Episode['outcome'], readonly [mark: string, tone: string]> = {
  verified: ['✓', 'good'],
  failed: ['✗', 'bad'],
  graded: ['#', 'plain'],
  unscored: ['?', 'muted'],
};

export const ENDINGS: Record<NonNullable<Episode['ending']>, string> = {
  verified: 'The state met the success condition.',
  fail_condition: 'The state met the fail condition.',
  false_claim: 'The agent claimed success, and the state did not bear it out.',
  gave_up: 'The agent gave up.',
  stopped: 'The agent stopped, and kept its score.',
  stalled: 'Too many calls in a row changed nothing new.',
  limit: 'It ran out of calls or days.',
};

export function describeOutcome({ outcome, ending, cause }: Result): string {
  return outcome === 'verified' ? outcome : `${outcome}: ${(ending ?? cause ?? '').replaceAll('_', ' ')}`;
}

export function Outcome({ result }: { result: Result }): JSX.Element {
  const [mark, tone] = OUTCOMES[result.outcome];
  return (
    <span class={`badge outcome ${tone}`}>
      {mark} {describeOutcome(result)}
      {result.score !== null && `, score ${result.score}`}
    </span>
  );
}
