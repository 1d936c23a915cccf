import {
  compilePredicate,
  type Formula,
  type Predicate,
} from '../../../harness/contract/predicate/predicate.js';
import type { Score } from '../../../harness/contract/predicate/score.js';
import type { GameState } from '../../../harness/contract/protocol/mirror.js';
import type { Note } from '../../../harness/contract/session/note.js';
import { storedScore } from '../../judge/score/grade.js';
import type { StartEvent } from '../../judge/trace/events.js';
import type { Clause, Condition } from './data.js';

/** A run has few predicates, and each is read in many episodes. */
const COMPILED = new Map<string, Predicate | undefined>();

/** A note is the harness's word, so its condition may not compile. */
function compile(text: string): Predicate | undefined {
  if (!COMPILED.has(text)) {
    const compiled = compilePredicate(text, null);
    COMPILED.set(text, compiled.ok ? compiled.predicate : undefined);
  }
  return COMPILED.get(text);
}

/** Reads an episode's predicates, clause by clause. */
export class Conditions {
  readonly #score: Score | undefined;
  #objective: Extract<Note, { kind: 'objective_set' }> | undefined;

  constructor(
    private readonly event: StartEvent,
    private readonly start: GameState,
    /** For each milestone that has been reached, by its place in the scenario, the call that reached it. */
    private readonly reached: ReadonlyMap<number, number>,
  ) {
    this.#score = event.score === undefined ? undefined : storedScore(event.score);
  }

  note(note: Note): void {
    if (note.kind === 'objective_set') this.#objective = note;
    if (note.kind === 'objective_ended') this.#objective = undefined;
  }

  /** `calls` have been made so far. */
  read(now: GameState, calls: number): Condition[] {
    const { success, fail, milestones } = this.event;
    const objective = this.#objective;
    const valuesOf = (formula: Formula | undefined): string[] =>
      formula?.readings(now, this.start).map(({ field, value }) => `${field} = ${value}`) ?? [];
    const clause = (text: string, holds: boolean): Clause => ({
      text,
      holds,
      values: valuesOf(compile(text)),
    });
    const clauses = (whole: string | undefined): Clause[] =>
      (whole === undefined ? undefined : compile(whole))
        ?.clauses(now, this.start)
        .map(({ text, holds }) => clause(text, holds)) ?? [];
    const milestone = (text: string, place: number): Clause => {
      const at = this.reached.get(place);
      return at !== undefined && at <= calls ? { ...clause(text, true), reachedAt: at } : clause(text, false);
    };
    const all: Condition[] = [
      { kind: 'success', clauses: clauses(success) },
      {
        kind: 'score',
        clauses: this.#score
          ? [
              {
                text: this.#score.text,
                score: this.#score.value(now, this.start),
                values: valuesOf(this.#score),
              },
            ]
          : [],
      },
      { kind: 'fail', clauses: clauses(fail) },
      { kind: 'milestones', clauses: milestones.map(milestone) },
      { kind: 'objective', says: objective?.objective, clauses: clauses(objective?.success) },
    ];
    return all.filter((condition) => condition.clauses.length > 0);
  }
}
