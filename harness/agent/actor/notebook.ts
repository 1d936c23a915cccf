// The actor's own memory. It writes through an optional argument that every tool gets, so a note costs no call.
import { z } from 'zod';
import type { Decision } from '../../contract/session/decision.js';
import type { ToolSpec } from '../../contract/session/tool.js';
import { foldName } from '../../contract/text/nearest.js';

/** In characters: about 500 tokens. */
export const NOTES_ROOM = 2000;
const DROPPED_NAMED = 6;
const TOPIC_SHOWN = 40;

export const NOTES_RULES = `You remember nothing between messages but your last few calls and your notes. Any call may carry a note, at no cost: lines of "topic: text". Each replaces your earlier line on that topic, and "topic:" alone erases it. Notes hold ${NOTES_ROOM} characters; past that, the oldest lines go. Keep plans and what you find out there.`;

const NoteArg = { note: z.string().optional() };
const noting = new WeakMap<ToolSpec, ToolSpec>();

export function withNoteArg(tool: ToolSpec): ToolSpec {
  const { name, description, args } = tool;
  const extended = noting.get(tool) ?? { name, description, args: args.safeExtend(NoteArg) };
  noting.set(tool, extended);
  return extended;
}

/** Takes the note off a call. The referee never sees it, so a changed note cannot make a repeated call look new. */
export function splitNote(decision: Decision): { decision: Decision; note: string } {
  if (decision.kind !== 'call' || !('note' in decision.args)) return { decision, note: '' };
  const { note, ...args } = decision.args;
  return { decision: { ...decision, args }, note: String(note ?? '').trim() };
}

/** Providers refuse a request that holds half of an emoji. */
function cut(text: string, room: number): string {
  return text.slice(0, room).replace(/[\ud800-\udbff]$/, '');
}

export class Notebook {
  /** Lines by their folded topic, the least recently written first. */
  readonly #lines = new Map<string, string>();
  /** The topics that the latest note pushed out, and whether one of its own lines was too long to keep whole. */
  #dropped: string[] = [];
  #wasCut = false;

  /** Called once for each call, with an empty note if it had none. */
  write(note: string): void {
    this.#dropped = [];
    this.#wasCut = false;
    const written = new Set<string>();
    for (const typed of note.split(/[\n\r]+/)) {
      // A model may copy the bullet that it is shown.
      const line = typed
        .replace(/\s+/g, ' ')
        .trim()
        .replace(/^[*-] /, '');
      // The colon in a time such as 9:30 ends no topic.
      const colon = line.search(/(?<!\d):|:(?!\d)/);
      const topic = foldName(colon < 0 ? line : line.slice(0, colon));
      const text = line.slice(colon + 1).trim();
      // Two lines of one note on the same topic are both meant.
      const whole = written.has(topic) && colon >= 0 ? `${this.#lines.get(topic)}; ${text}` : line;
      this.#lines.delete(topic);
      written.delete(topic);
      if (text === '') continue;
      this.#wasCut ||= whole.length > NOTES_ROOM;
      this.#lines.set(topic, cut(whole, NOTES_ROOM));
      written.add(topic);
    }
    let used = this.#used();
    for (const [topic, line] of this.#lines) {
      if (used <= NOTES_ROOM) break;
      this.#lines.delete(topic);
      this.#dropped.push(cut(topic, TOPIC_SHOWN));
      used -= line.length + 1;
    }
  }

  /** The notes themselves, the least recently written first. */
  get kept(): string[] {
    return [...this.#lines.values()];
  }

  lines(): string[] {
    if (this.#lines.size === 0) return ['Your notes are empty.'];
    const more = this.#dropped.length > DROPPED_NAMED ? ', and more' : '';
    return [
      `Your notes, ${this.#used()} of ${NOTES_ROOM} characters:`,
      ...this.kept.map((line) => `* ${line}`),
      ...(this.#dropped.length > 0
        ? [`Dropped for lack of room: ${this.#dropped.slice(0, DROPPED_NAMED).join(', ')}${more}.`]
        : []),
      ...(this.#wasCut ? ['A line was too long, and was cut.'] : []),
    ];
  }

  #used(): number {
    return this.kept.join('\n').length;
  }
}
