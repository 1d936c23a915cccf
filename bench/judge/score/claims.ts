import { compilePredicate, type Predicate } from '../../../harness/contract/predicate/predicate.js';
import type { GameState } from '../../../harness/contract/protocol/mirror.js';
import type { Note } from '../../../harness/contract/session/note.js';

/**
 * What a `done` claims from this note on. An objective that does not parse, or is already true, is no
 * objective: a claim is then about the episode's own goal, so no note can make a false one pass.
 */
export function claimAfter(
  note: Note,
  current: Predicate | undefined,
  state: GameState,
  start: GameState,
): Predicate | undefined {
  if (note.kind === 'objective_ended') return undefined;
  if (note.kind !== 'objective_set') return current;
  const compiled = compilePredicate(note.success, null);
  return compiled.ok && !compiled.predicate.test(state, start) ? compiled.predicate : undefined;
}
