import type { World } from '../../contract/protocol/state.js';
import type { ObjectiveEnd } from '../../contract/session/note.js';
import { clipLine } from './clip.js';
import { type Objective, ROOM } from './objective.js';

const KEPT = { objectives: 6, refusals: 2 };
const JOURNAL_BYTES = 70;

const OUTCOMES: Record<ObjectiveEnd, string> = {
  completed: 'completed',
  expired: 'expired unmet',
  handed_back: 'handed back unmet',
  stalled: 'dropped, as the farmer had stalled',
};

/** All that the director carries from one request to the next. Its size is bounded, however long the play. */
export class Memory {
  #notes = '';
  #journal: string[] = [];
  #refusals: string[] = [];
  #ended = 0;
  #completed = 0;

  keepNotes(notes: string): void {
    this.#notes = clipLine(notes, ROOM.notes);
  }

  refuse(reason: string): void {
    this.#refusals = [...this.#refusals, reason].slice(-KEPT.refusals);
  }

  accept(): void {
    this.#refusals = [];
  }

  record({ text, success, calls }: Objective, how: ObjectiveEnd, { season, day }: World): void {
    this.#ended++;
    if (how === 'completed') this.#completed++;
    const what = `${clipLine(text, JOURNAL_BYTES)} [${clipLine(success.text, JOURNAL_BYTES)}]`;
    const line = `* ${season} ${day}: ${what} ${OUTCOMES[how]}. Calls: ${calls}.`;
    this.#journal = [...this.#journal, line].slice(-KEPT.objectives);
  }

  lines(): string[] {
    const tally = `Objectives completed: ${this.#completed} of ${this.#ended}. The latest, oldest first:`;
    return [
      ...(this.#notes ? [`Your notes: ${this.#notes}`] : []),
      ...(this.#ended > 0 ? [tally, ...this.#journal] : []),
      ...this.#refusals.map((reason) => `Refused: ${reason}`),
    ];
  }
}
