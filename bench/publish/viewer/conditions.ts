import { compilePredicate, type Predicate } from '../../../harness/contract/predicate/predicate.js';
import type { GameState } from '../../../harness/contract/protocol/mirror.js';
import type { Note } from '../../../harness/contract/session/note.js';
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
  #objective: Extract<Note, { kind: 'objective_set' }> | undefined;

  constructor(
    private readonly event: StartEvent,
    private readonly start: GameState,
  ) {}

  note(note: Note): void {
    if (note.kind === 'objective_set') this.#objective = note;
    if (note.kind === 'objective_ended') this.#objective = undefined;
  }

  read(now: GameState): Condition[] {
    const { success, fail, milestones } = this.event;
    const objective = this.#objective;
    const clause = (text: string, holds?: boolean): Clause => {
      const predicate = compile(text);
      const values = predicate?.readings(now, this.start).map(({ field, value }) => `${field} = ${value}`);
      return { text, holds: holds ?? predicate?.test(now, this.start) ?? false, values: values ?? [] };
    };
    const clauses = (whole: string | undefined): Clause[] =>
      (whole === undefined ? undefined : compile(whole))
        ?.clauses(now, this.start)
        .map(({ text, holds }) => clause(text, holds)) ?? [];
    const all: Condition[] = [
      { kind: 'success', clauses: clauses(success) },
      { kind: 'fail', clauses: clauses(fail) },
      { kind: 'milestones', clauses: milestones.map((text) => clause(text)) },
      { kind: 'objective', says: objective?.objective, clauses: clauses(objective?.success) },
    ];
    return all.filter((condition) => condition.clauses.length > 0);
  }
}
