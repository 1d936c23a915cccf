// The marks of a row. The page reads this, so it may import only types.
import type { Evidence } from '../../analysis/verify/evidence.js';

/** The strongest first. */
export const EVIDENCE_WORDS: Record<Evidence, string> = {
  'played-again': 'played again',
  'recorded-states': 'checked against recorded states',
  carried: 'carried from an older version',
  'self-reported': 'self-reported',
};

export const EVIDENCE_MEANINGS: Record<Evidence, string> = {
  'played-again': 'Every call was sent to a fresh world, and gave the recorded states and figures.',
  'recorded-states': 'The figures follow from the recorded states, but not all of those were played again.',
  carried: 'The model played an older version. Its calls reach the same results in this one.',
  'self-reported':
    'Its traces are missing or have not been verified, so its figures are as the run gives them.',
};
