import type { GameState } from '../protocol/mirror.js';
import { foldName } from '../text/nearest.js';
import { Checker, type PredicateError } from './check.js';
import type { Area, Names, Value } from './fields/table.js';
import { type Node, parse } from './parse.js';
import type { FieldName } from './resolve.js';
import { PredicateSyntaxError } from './tokens.js';

export type { Area, Names, PredicateError };

/** What a condition and a score have in common. `start` is the state as it was after setup. */
export interface Formula {
  readonly text: string;
  /** It reads day, season, year or daysPlayed, other than through `start.`. */
  readonly readsDate: boolean;
  /** The fields that it reads, now or through `start.`. */
  readonly fields: readonly FieldName[];
  /** The tiles and areas that it names. */
  readonly areas: Area[];
  /** Each distinct field that it reads. */
  readings(now: GameState, start: GameState): { field: string; value: Value }[];
}

/** A condition on the game's state. */
export interface Predicate extends Formula {
  test(now: GameState, start: GameState): boolean;
  /** The parts that `and` joins at the top level. */
  clauses(now: GameState, start: GameState): { text: string; holds: boolean }[];
}

type Refused = { ok: false; errors: PredicateError[] };
export type Compiled = { ok: true; predicate: Predicate } | Refused;

/** Parses `text`, and lets `check` say what type it must have. */
export function compile<Checked>(
  text: string,
  names: Names | null,
  check: (root: Node, checker: Checker) => Checked,
): { ok: true; formula: Formula; checked: Checked } | Refused {
  let root: Node;
  try {
    root = parse(text);
  } catch (error) {
    if (!(error instanceof PredicateSyntaxError)) throw error;
    return { ok: false, errors: [{ column: error.offset + 1, message: error.message }] };
  }
  const checker = new Checker(text, names);
  const checked = check(root, checker);
  if (checker.errors.length > 0) {
    return { ok: false, errors: checker.errors.toSorted((a, b) => a.column - b.column) };
  }
  const readings = distinct(checker.readings, ({ field }) => field);
  const areas = readings.flatMap(({ area }) => area ?? []);
  const formula: Formula = {
    text,
    readsDate: readings.some(({ isDate }) => isDate),
    fields: readings.map(({ word, member }) => ({ word, member })),
    areas: distinct(areas, (area) => JSON.stringify(area)),
    readings: (now, start) => readings.map(({ field, read }) => ({ field, value: read(now, start) })),
  };
  return { ok: true, formula, checked };
}

/** With `names` null any name is accepted, so that a trace can be scored without the rules it ran under. */
export function compilePredicate(text: string, names: Names | null): Compiled {
  const compiled = compile(text, names, (root, checker) =>
    conjuncts(root).map((node) => ({
      text: text.slice(node.start, node.end).replace(/\s+/g, ' '),
      read: checker.expect(node, 'boolean').read,
    })),
  );
  if (!compiled.ok) return compiled;
  const { formula, checked: clauses } = compiled;
  const predicate: Predicate = {
    ...formula,
    test: (now, start) => clauses.every(({ read }) => read(now, start)),
    clauses: (now, start) => clauses.map(({ text, read }) => ({ text, holds: read(now, start) === true })),
  };
  return { ok: true, predicate };
}

/** A condition or a score, for a caller that only asks what it reads. */
export function compileFormula(text: string, names: Names | null): Formula | undefined {
  const compiled = compile(text, names, (root, checker) => checker.check(root));
  return compiled.ok ? compiled.formula : undefined;
}

function conjuncts(node: Node): Node[] {
  return node.kind === 'and' ? node.operands.flatMap(conjuncts) : [node];
}

function distinct<T>(items: readonly T[], nameOf: (item: T) => string): T[] {
  return [...new Map(items.map((item) => [foldName(nameOf(item)), item])).values()];
}
