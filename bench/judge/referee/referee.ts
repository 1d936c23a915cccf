import { z } from 'zod';
import { type Bridge, BridgeError } from '../../../harness/contract/protocol/messages.js';
import type { GamePort } from '../../../harness/contract/protocol/port.js';
import { FARMER } from '../../../harness/contract/protocol/state.js';
import type { Decision } from '../../../harness/contract/session/decision.js';
import { Note } from '../../../harness/contract/session/note.js';
import type { Briefing, Observation, Session } from '../../../harness/contract/session/session.js';
import { refused, type Tool, ToolResult } from '../../../harness/contract/session/tool.js';
import { unknownName } from '../../../harness/contract/text/nearest.js';
import type { Crew, CrewPort } from '../../../harness/tools/companions/crew.js';
import { Halt } from '../../base/halt.js';
import { FaultyPort } from '../../tasks/faults/port.js';
import type { Trial } from '../../tasks/scenario/trial.js';
import type { Judge } from '../score/judge.js';
import type { Trace } from '../score/trace.js';
import { packState } from '../trace/packed-state.js';
import { Watch } from './watch.js';

/** What a referee needs of a trial. A trace's start holds all of it. */
type Terms = Pick<Trial, 'objective' | 'success' | 'milestones' | 'faults' | 'edits'> & {
  readonly fail?: string | undefined;
  readonly scenario: {
    readonly spec: Pick<Trial['scenario']['spec'], 'limits' | 'toolset' | 'shortcuts' | 'show'>;
  };
};

/** The agent's word that a call is well-formed is not taken either. */
function checked(decision: Decision, tools: readonly Tool[]): Decision {
  if (decision.kind === 'invalid') return decision;
  const { repairs } = decision;
  const tool = tools.find(({ name }) => name === decision.tool);
  if (!tool) {
    const names = tools.map(({ name }) => name);
    return {
      kind: 'invalid',
      why: 'unknown_tool',
      message: unknownName('tool', decision.tool, names),
      repairs,
    };
  }
  const args = tool.args.safeParse(decision.args);
  if (args.success) return { ...decision, args: args.data };
  return { kind: 'invalid', why: 'bad_arguments', message: z.prettifyError(args.error), repairs };
}

/** Runs an agent's calls, reads the game itself around each, and calls the episode when the judge does. */
export class Referee implements Session {
  readonly briefing: Briefing;
  readonly #port: GamePort | CrewPort;
  readonly #crew: Crew | undefined;
  #left = false;

  private constructor(
    trial: Terms,
    private readonly tools: readonly Tool[],
    private readonly watch: Watch,
    private readonly judge: Judge,
    private readonly trace: Trace,
  ) {
    const { decisions, days } = trial.scenario.spec.limits;
    const { success, fail } = judge;
    const { toolset, shortcuts = false, show } = trial.scenario.spec;
    const port = new FaultyPort(watch.port, trial.faults, (edits) => watch.inject(edits));
    const crew = toolset === 'companions' ? watch.enlist(shortcuts) : undefined;
    this.#crew = crew;
    this.#port = crew
      ? { crew, act: (action, ticks) => port.act(action, ticks), read: () => port.read() }
      : port;
    this.briefing = { objective: trial.objective, success, fail, limits: { decisions, days }, tools, show };
  }

  /** `bridge` holds the trial's world, just reset. */
  static async open(
    bridge: Bridge,
    trial: Terms,
    tools: readonly Tool[],
    trace: Trace,
    directed = false,
  ): Promise<Referee> {
    const full = await bridge.read({ full: false });
    if (!full.world || !full.players?.[FARMER]) {
      throw new BridgeError('lost', 'The first read after the reset held no world or no farmer.');
    }
    const { objective, success, fail, edits } = trial;
    const { limits, toolset, shortcuts } = trial.scenario.spec;
    const milestones = [...trial.milestones];
    const faults = trial.faults.length > 0 ? [...trial.faults] : undefined;
    trace.add({
      type: 'start',
      objective,
      success,
      fail,
      milestones,
      limits,
      edits,
      faults,
      directed: directed || undefined,
      toolset: toolset === 'companions' ? toolset : undefined,
      shortcuts: shortcuts || undefined,
      state: packState(full),
    });
    const { judge } = trace.scorer;
    if (!judge) throw new Error('The trace has no take.');
    if (judge.success.test(judge.start, judge.start)) {
      throw new Halt('game', 'The success condition held before any call was made.');
    }
    return new Referee(trial, tools, new Watch(bridge, judge.start), judge, trace);
  }

  get ended(): boolean {
    return this.#left || this.judge.ending !== undefined;
  }

  async observe(): Promise<Observation> {
    const decisionsLeft = this.briefing.limits.decisions - this.judge.calls;
    return { state: this.watch.state, start: this.judge.start, decisionsLeft, orders: this.#crew?.orders };
  }

  async call(claimed: Decision): Promise<ToolResult> {
    if (this.ended) return refused('The episode is over.');
    const decision = checked(claimed, this.tools);
    await this.watch.read();
    const result = await this.#run(decision);
    const changes = await this.watch.settle();
    this.trace.add({ type: 'call', decision, result, changes, walks: this.watch.takeWalks() });
    return result;
  }

  note(note: Note): void {
    this.trace.add({ type: 'note', note: Note.parse(note) });
  }

  async end(): Promise<void> {
    this.#left = true;
  }

  async #run(decision: Decision): Promise<ToolResult> {
    if (decision.kind === 'invalid') return refused(decision.message);
    const tool = this.tools.find(({ name }) => name === decision.tool);
    return ToolResult.parse(await tool?.run(decision.args, this.#port));
  }
}
