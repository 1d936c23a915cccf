import type { Predicate } from '../../contract/predicate/predicate.js';
import { OBJECTIVE_ENDS } from '../../contract/session/note.js';
import type { Briefing, Observation } from '../../contract/session/session.js';
import { wireTools } from '../../model/schema.js';
import { directedTools, renderPrompt } from '../../observe/prompt.js';
import { NOTICES } from '../watchdog/notices.js';
import { Memory } from './memory.js';
import { directorToolsFor, ROOM, vet } from './objective.js';
import { renderDirectorPrompt, renderDirectorView, renderObjective } from './prompt.js';

/** All the wording of the director, the watchdog and the narrowing, for the prompts' fingerprint. */
export function sampleHarness(briefing: Briefing, condition: Predicate, now: Observation): unknown[] {
  const memory = new Memory();
  const objective = { text: 'Sample.', success: condition, expiresOn: 0, calls: 1 };
  memory.keepNotes('Notes.');
  for (const how of OBJECTIVE_ENDS) memory.record(objective, how, now.state.world);
  memory.refuse('Reason.');
  const names = { items: [], crops: [], locations: [], villagers: [] };
  return [
    renderPrompt(briefing, true),
    wireTools([...directedTools(briefing.tools), ...directorToolsFor(briefing)]),
    renderDirectorPrompt(briefing),
    renderDirectorView(briefing, now, [], memory),
    [objective, undefined].map((one) => renderObjective(briefing, one, now)),
    ['day >', 'day > 0', 'x'.repeat(ROOM.success + 1)].map((success) =>
      vet({ objective: '', success }, names, now),
    ),
    { ...NOTICES, stalled: NOTICES.stalled(6), unavailable: NOTICES.unavailable('till') },
  ];
}
