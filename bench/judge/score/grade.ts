// The score of an episode, and where it stands between doing nothing and the oracle.
import { compileScore, type Score } from '../../../harness/contract/predicate/score.js';
import type { References } from '../trace/events.js';

export function storedScore(text: string): Score {
  const compiled = compileScore(text, null);
  if (!compiled.ok) throw new Error(`The score "${text}" is not valid: ${compiled.errors[0]?.message}`);
  return compiled.score;
}

/** Null where the oracle is no better than doing nothing, since the world then has no scale. */
export function relativeScore(score: number | null, references: References | undefined): number | null {
  if (score === null || !references || references.oracle <= references.nothing) return null;
  return (score - references.nothing) / (references.oracle - references.nothing);
}
