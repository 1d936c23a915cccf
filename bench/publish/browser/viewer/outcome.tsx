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
  verified: 'The game showed that the goal was met.',
  fail_condition: 'It did what the scenario forbids: the fail condition came true.',
  false_claim: 'The agent claimed success, but the game showed that the goal was not met.',
  gave_up: 'The agent gave up.',
  stopped: 'The agent stopped, and kept its score.',
  stalled: 'It was stopped after too many calls in a row that got nothing done.',
};

export function describeEnding({ ending, ranOut }: Result): string {
  if (ranOut?.of === 'days') return `It ran out of days: the limit was ${plural(ranOut.limit, 'day')}.`;
  if (ranOut) return `It ran out of calls: the limit was ${plural(ranOut.limit, 'call')}.`;
  return ending && ending !== 'limit' ? ENDINGS[ending] : '';
}

export function describeOutcome({ outcome, ending, cause, running, ranOut }: Result): string {
  if (running) return 'running';
  if (outcome === 'verified') return outcome;
  return `${outcome}: ${ranOut ? `out of ${ranOut.of}` : (ending ?? cause ?? '').replaceAll('_', ' ')}`;
}

export function Outcome({ result }: { result: Result }): JSX.Element {
  const [mark, tone] = result.running ? ['…', 'plain'] : OUTCOMES[result.outcome];
  return (
    <span class={`badge outcome ${tone}`}>
      {mark} {describeOutcome(result)}
      {result.score !== null && `, score ${amount(result.score)}`}
    </span>
  );
}
