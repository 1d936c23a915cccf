import type { TraceEvent } from '../../../../bench/judge/trace/events.js';
import type { Harnessing } from '../../../../bench/run/episode/episode.js';
import { playInMemory } from '../../../../bench/run/episode/in-memory.js';
import { localSource } from '../../../../bench/run/episode/recorder.js';
import { loadScenario } from '../../../../bench/tasks/scenario/load.js';
import { resolveTrial } from '../../../../bench/tasks/scenario/trial.js';
import { PLANT_ROW, Project } from '../../../../bench/testing/cli.js';
import type { Note } from '../../../contract/session/note.js';
import { toolCallAnswer } from '../../../model/completion.js';
import type { Model, ModelRequest } from '../../../model/types.js';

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
  const { episode, events } = await playInMemory(trial, cycling(actor, sent.actor), undefined, {
    director: director && { source: () => localSource(cycling(director, sent.director)) },
    ...harnessing,
  });
  return { episode, events, sent, notes: notesIn(events) };
}
