import type { GameState } from '../protocol/mirror.js';
import { bounded } from './check.js';
import { compile, type Formula, type Names, type PredicateError } from './predicate.js';

/** A number that is read from the game's state. More is better. */
export interface Score extends Formula {
  value(now: GameState, start: GameState): number;
}

export type CompiledScore = { ok: true; score: Score } | { ok: false; errors: PredicateError[] };

/** With `names` null any name is accepted, as in `compilePredicate`. */
export function compileScore(text: string, names: Names | null): CompiledScore {
  const compiled = compile(text, names, (root, checker) =>
    checker.expect(root, 'number', 'A score is a number, such as money. A condition belongs in "success"'),
  );
  if (!compiled.ok) return compiled;
  const { formula, checked } = compiled;
  if (formula.fields.length === 0)
    return { ok: false, errors: [{ column: 1, message: 'This score reads no field, so it cannot change.' }] };
  return {
    ok: true,
    score: { ...formula, value: (now, start) => bounded(Number(checked.read(now, start))) },
  };
}
