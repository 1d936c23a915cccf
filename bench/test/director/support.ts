import { toolCallAnswer } from '../../../harness/model/completion.js';
import type { Model, ModelRequest } from '../../../harness/model/types.js';
import type { Note } from '../../../harness/note.js';
import type { Harnessing } from '../../run/episode.js';
import { localSource } from '../../run/recorder.js';
import { rehearse } from '../../run/rehearse.js';
import { loadScenario } from '../../scenario/load.js';
import { resolveTrial } from '../../scenario/trial.js';
import type { TraceEvent } from '../../trace/events.js';
import { PLANT_ROW, Project } from '../support/cli.js';

export type Move = readonly [tool: string, args?: object];

export function notesIn(events: readonly TraceEvent[]): Note[] {
  return events.flatMap((event) => (event.type === 'note' ? [event.note] : []));
}

/** Plays its moves round and round, and keeps what it was sent. */
function cycling(moves: readonly Move[], sent: ModelRequest[]): Model {
  return async (request) => {
    const [tool, args = {}] = moves[(sent.push(request) - 1) % moves.length];
    return toolCallAnswer(tool, args);
  };
}

/** Plays a variant of `PLANT_ROW` in this process, through the real actor, director and referee. */
export async function play(changes: object, actor: Move[], director?: Move[], harnessing: Harnessing = {}) {
  using project = new Project();
  const file = project.write('a.yaml', { ...PLANT_ROW, limits: { decisions: 60 }, ...changes });
  const trial = resolveTrial(await loadScenario(project.path(file), 'sim'), 1, 1);
  const sent = { actor: [] as ModelRequest[], director: [] as ModelRequest[] };
  const { episode, events } = await rehearse(trial, cycling(actor, sent.actor), undefined, {
    director: director && { source: () => localSource(cycling(director, sent.director)) },
    ...harnessing,
  });
  return { episode, events, sent, notes: notesIn(events) };
}
