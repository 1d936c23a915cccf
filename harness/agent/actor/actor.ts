import type { Decision } from '../../contract/session/decision.js';
import type { Agent, Briefing } from '../../contract/session/session.js';
import { isLong } from '../../contract/session/session.js';
import type { ToolSpec } from '../../contract/session/tool.js';
import { parseReply } from '../../model/reply.js';
import type { Model, ModelRequest } from '../../model/types.js';
import { pictureOf } from '../../observe/pictured.js';
import { directedTools, renderPrompt } from '../../observe/prompt.js';
import { Recent } from '../../observe/recent.js';
import { renderView } from '../../observe/view.js';
import { type Direction, Director } from '../director/director.js';
import type { Objective } from '../director/objective.js';
import { renderObjective } from '../director/prompt.js';
import { MailNarrowing } from '../watchdog/narrowing.js';
import { NOTICES } from '../watchdog/notices.js';
import { WATCHDOG_RULES, type WatchdogRules } from '../watchdog/rules.js';
import { type Alarm, Watchdog } from '../watchdog/watchdog.js';
import { NOTES_RULES, Notebook, splitNote, withNoteArg } from './notebook.js';
import { DEFAULT_HARNESS, type HarnessSettings, keepsNotes } from './settings.js';
import { withTilesAsText } from './terse.js';

interface ActorOptions {
  readonly settings?: HarnessSettings | undefined;
  readonly watchdogRules?: WatchdogRules | undefined;
  /** The session must know that the episode is directed, or the actor's `stop` will end the whole episode. */
  readonly director?: Direction | undefined;
  /** The actor must read any waiting mail before it does other work. */
  readonly mailFirst?: boolean | undefined;
}

/** Makes the view list the tiles that the director's objective names, ahead of those of the scenario's goal. */
function withAreasOf(objective: Objective | undefined, briefing: Briefing): Briefing {
  if (!objective) return briefing;
  const key = briefing.success ? 'success' : 'score';
  const goal = briefing[key];
  return { ...briefing, [key]: { ...goal, areas: [...objective.success.areas, ...(goal?.areas ?? [])] } };
}

function within(offered: readonly ToolSpec[], decision: Decision): Decision {
  if (decision.kind === 'invalid' || offered.some(({ name }) => name === decision.tool)) return decision;
  const { tool, repairs } = decision;
  return { kind: 'invalid', why: 'unknown_tool', message: NOTICES.unavailable(tool), repairs };
}

/** The built-in agent: one fresh, stateless request per decision. */
export function createActor(model: Model, options: ActorOptions = {}): Agent {
  const { settings = DEFAULT_HARNESS, watchdogRules = WATCHDOG_RULES, mailFirst } = options;
  return async (session) => {
    const { briefing } = session;
    const director = options.director && new Director(session, options.director);
    const notebook = keepsNotes(settings, briefing) ? new Notebook() : undefined;
    const described = director ? directedTools(briefing.tools) : briefing.tools;
    const noting = notebook ? described.map(withNoteArg) : described;
    const all = isLong(briefing) ? noting.map(withTilesAsText) : noting;
    const system = renderPrompt(briefing, director !== undefined, {
      instructions: settings.instructions?.text,
      rules: notebook ? [NOTES_RULES] : [],
    });
    const narrowing =
      mailFirst && settings.narrowing ? new MailNarrowing(session, all, settings.selfRelease) : undefined;
    const watchdog = settings.watchdog
      ? new Watchdog(await session.observe(), briefing, watchdogRules)
      : undefined;
    const recent = new Recent(settings.history);
    let alarm: Alarm | undefined;
    let decision: Decision | undefined;

    while (!session.ended) {
      await director?.plan(recent.lines());
      if (session.ended) return;
      const objective = director?.objective;
      const before = await session.observe();
      const tools = narrowing?.offer(before.state, decision) ?? all;
      const stalledFor = watchdog?.stalledFor;
      const notices = [
        ...(notebook?.lines() ?? []),
        ...(director ? renderObjective(briefing, objective, before) : []),
        ...(stalledFor ? [NOTICES.stalled(stalledFor)] : []),
        ...(alarm?.action === 'replan' && !objective
          ? [briefing.success ? NOTICES.replan : NOTICES.replanForScore]
          : []),
        ...(tools === all ? [] : [NOTICES.narrowed]),
        ...(narrowing?.gaveUp(before.state) ? [NOTICES.released] : []),
      ];
      const viewFor = (shown: Briefing): string =>
        [renderView(withAreasOf(objective, shown), before, recent.lines()), ...notices].join('\n');
      const request: ModelRequest = {
        system,
        tools,
        user: viewFor(briefing),
        structured: { briefing, observation: before },
        ...(briefing.observe && {
          picture: await pictureOf(before),
          inWords: () => viewFor({ ...briefing, observe: undefined }),
        }),
      };

      const { note, decision: bare } = splitNote(parseReply(await model(request), all));
      notebook?.write(note);
      if (note) session.note({ kind: 'actor_wrote', text: note });
      decision = within(tools, bare);
      recent.add(decision, await session.call(decision));

      const after = await session.observe();
      alarm = session.ended ? undefined : watchdog?.check(after, objective?.success);
      if (alarm) session.note({ kind: 'watchdog', ...alarm });
      director?.review(decision, after, alarm?.action === 'replan');
    }
  };
}
