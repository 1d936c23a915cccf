import type { Note, ObjectiveEnd } from '../../../harness/contract/session/note.js';
import { plural } from '../../base/format.js';

const OBJECTIVE_ENDS: Record<ObjectiveEnd, string> = {
  completed: 'was completed',
  expired: 'expired',
  handed_back: 'was handed back',
  stalled: 'stalled',
};

/** These are about the call before them. The others lead up to the next. */
export function followsCall({ kind }: Note): boolean {
  return kind === 'watchdog' || kind === 'objective_ended';
}

export function describeNote(note: Note): string {
  switch (note.kind) {
    case 'objective_set':
      return `The director set an objective: ${note.objective}`;
    case 'objective_refused':
      return `The director's proposal was refused: ${note.reason}`;
    case 'objective_ended':
      return `The objective ${OBJECTIVE_ENDS[note.how]} after ${plural(note.calls, 'call')}.`;
    case 'director_gave_up':
      return `The director gave up: ${note.reason}`;
    case 'actor_wrote':
      return `The actor wrote in its notes: ${note.text}`;
    case 'watchdog':
      return `The watchdog ${note.action === 'warn' ? 'warned' : 'asked for a new plan'} after ${plural(note.calls, 'call')} without progress.`;
    case 'tools_narrowed':
      return `The tools were narrowed to ${note.tools.join(', ')}.`;
    case 'tools_released':
      return `All tools are offered again: ${note.why === 'stuck' ? 'the narrowed ones led nowhere' : 'nothing is due any more'}.`;
  }
}
