// A stored rollout as turns: what the agent had before it, and the call that the referee judged.
import type { Briefing } from '../../../harness/contract/session/session.js';
import type { Show } from '../../../harness/contract/session/show.js';
import { wireTools } from '../../../harness/model/schema.js';
import { pictureFor } from '../../../harness/observe/pictured.js';
import { renderPrompt } from '../../../harness/observe/prompt.js';
import { Recent } from '../../../harness/observe/recent.js';
import { renderView } from '../../../harness/observe/view.js';
import { InputError } from '../../base/problems.js';
import { earned } from '../../env/standing.js';
import type { CallClass } from '../../judge/score/classes.js';
import { Judge } from '../../judge/score/judge.js';
import { StandingOrders } from '../../judge/score/orders.js';
import type { CallEvent, StartEvent, TakeEvent, TraceEvent } from '../../judge/trace/events.js';
import { mirrorOf } from '../../judge/trace/packed-state.js';
import { picturePath, readPicture } from '../../judge/trace/pictures.js';
import { toolsOf } from '../../tasks/scenario/toolset.js';

interface Asked {
  readonly system: string;
  readonly tools: readonly unknown[];
  readonly view: string;
  readonly picture?: Uint8Array | undefined;
}

export interface Turn extends Asked, Pick<CallEvent, 'decision' | 'result'> {
  readonly class: CallClass;
  readonly reward: number;
  /** After the call. */
  readonly score: number | null;
}

export interface StoredRollout {
  readonly file: string;
  readonly events: readonly TraceEvent[];
  /** The scenario's, which a trace does not hold. */
  readonly show: Show | undefined;
  readonly withPictures: boolean;
}

interface Asker {
  /** What the agent had before its next call. */
  asked(): Promise<Asked>;
  follow(event: TraceEvent): void;
}

/** The built-in agent's requests are in the trace, as they were sent. */
function recordedAsker({ file, withPictures }: StoredRollout): Asker {
  let prompt: Pick<Asked, 'system' | 'tools'> = { system: '', tools: [] };
  let request: { user: string; picture?: string | undefined } = { user: '' };
  return {
    follow(event) {
      if (event.type === 'prompt' && event.role === 'actor') prompt = event;
      if (event.type === 'request' && event.role === 'actor') request = event;
    },
    async asked() {
      const hash = withPictures ? request.picture : undefined;
      const picture = hash === undefined ? undefined : readPicture(file, hash);
      if (hash !== undefined && !picture)
        throw new InputError({
          file: picturePath(file, hash),
          message: 'This picture is missing or damaged.',
        });
      return { system: prompt.system, tools: prompt.tools, view: request.user, picture };
    },
  };
}

/** An outside agent's prompts are its own, if it has any. So it is given the built-in agent's, for the recorded states. */
function renderedAsker(
  rollout: StoredRollout,
  { observe }: TakeEvent,
  start: StartEvent,
  judge: Judge,
): Asker {
  const { objective, limits, toolset } = start;
  const { success, score, fail } = judge;
  const tools = toolsOf({ toolset });
  const briefing: Briefing = { objective, success, score, fail, limits, tools, show: rollout.show, observe };
  const prompt = { system: renderPrompt(briefing), tools: wireTools(tools) };
  const recent = new Recent();
  return {
    follow(event) {
      if (event.type === 'call') recent.add(event.decision, event.result);
    },
    async asked() {
      const { state } = judge;
      const orders = toolset && new StandingOrders(judge.save().orders).of(state.players.keys());
      const now = { state, start: judge.start, decisionsLeft: limits.decisions - judge.calls, orders };
      const picture = rollout.withPictures ? await pictureFor(briefing, now) : undefined;
      return { ...prompt, view: renderView(briefing, now, recent.lines()), picture };
    },
  };
}

/** The referee got the call without its note, and a model should learn to write both. */
function asWritten(decision: CallEvent['decision'], note: string | undefined): CallEvent['decision'] {
  return note && decision.kind === 'call' ? { ...decision, args: { ...decision.args, note } } : decision;
}

export async function turnsOf(rollout: StoredRollout): Promise<Turn[]> {
  const [header, start] = rollout.events;
  if (header?.type !== 'take' || start?.type !== 'start') return [];
  const judge = new Judge(start, mirrorOf(start.state));
  const asker = header.outside ? renderedAsker(rollout, header, start, judge) : recordedAsker(rollout);
  const turns: Omit<Turn, 'class'>[] = [];
  let note: string | undefined;
  for (const event of rollout.events) {
    if (event.type === 'note') judge.note(event.note);
    if (event.type === 'note' && event.note.kind === 'actor_wrote') note = event.note.text;
    if (event.type === 'call') {
      const [asked, before] = [await asker.asked(), earned(judge)];
      judge.add(event);
      const { result } = event;
      const decision = asWritten(event.decision, note);
      note = undefined;
      turns.push({ ...asked, decision, result, reward: earned(judge) - before, score: judge.points });
    }
    asker.follow(event);
  }
  // A call's class may depend on the calls after it.
  const classes = judge.classes();
  return turns.map((turn, index) => ({ ...turn, class: classes[index] as CallClass }));
}
