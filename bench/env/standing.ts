// Where an episode stands, as every outside agent is told it.
import { type Outcome, outcomeOf } from '../judge/score/episode.js';
import type { Ending, Judge } from '../judge/score/judge.js';

export interface Standing {
  readonly done: boolean;
  readonly outcome: Outcome | null;
  readonly ending: Ending | null;
  readonly score: number | null;
}

export function standingOf(judge: Judge): Standing {
  const { ending = null, points: score } = judge;
  return { done: ending !== null, outcome: ending && outcomeOf(judge, ending), ending, score };
}

/** A call's reward is the rise in this: the score if there is one, and otherwise 1 for a win. */
export function earned({ points, ending }: Judge): number {
  return points ?? Number(ending === 'verified');
}
