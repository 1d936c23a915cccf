import { z } from 'zod';
import { type Bridge, BridgeError } from '../../../harness/contract/protocol/messages.js';
import { Mirror } from '../../../harness/contract/protocol/mirror.js';
import type { GamePort } from '../../../harness/contract/protocol/port.js';
import { type Delta, FARMER } from '../../../harness/contract/protocol/state.js';
import type { Decision } from '../../../harness/contract/session/decision.js';
import type { Note } from '../../../harness/contract/session/note.js';
import type { Pictured } from '../../../harness/contract/session/observe.js';
import {
  type Briefing,
  type Observation,
  type Session,
  tileCap,
} from '../../../harness/contract/session/session.js';
import {
  checkArgs,
  refused,
  type Tool,
  type ToolResult,
  type ToolSpec,
} from '../../../harness/contract/session/tool.js';
import { unknownName } from '../../../harness/contract/text/nearest.js';
import { describeNight } from '../../../harness/observe/night.js';
import type { Crew, CrewPort } from '../../../harness/tools/companions/crew.js';
import { Halt } from '../../base/halt.js';
import { type Armed, FaultyPort } from '../../tasks/faults/port.js';
import type { Trial } from '../../tasks/scenario/trial.js';
import { Judge, type SavedJudge } from '../score/judge.js';
import type { Trace } from '../score/trace.js';
import type { CallEvent, Change } from '../trace/events.js';
import { type PackedState, packState } from '../trace/packed-state.js';
import { SCORING, type Scoring } from '../trace/scoring.js';
import { Checkpoints } from './checkpoints.js';
import { MailFirst } from './mail-first.js';
import { Watch } from './watch.js';

export const OVER = 'The episode is over.';

/** What a referee needs of a trial. A trace's start holds all of it. */
export type Terms = Pick<Trial, 'objective' | 'milestones' | 'faults' | 'edits'> & {
  readonly success?: string | undefined;
  readonly score?: string | undefined;
  readonly fail?: string | undefined;
  /** Today's, unless a stored episode is played again. */
  readonly scoring?: Scoring | undefined;
  readonly scenario: {
    readonly spec: Pick<Trial['scenario']['spec'], 'limits' | 'toolset' | 'shortcuts' | 'show' | 'mailFirst'>;
  };
};

/** The agent's word that a call is well-formed is not taken either. */
export function checked(decision: Decision, tools: readonly ToolSpec[]): Decision {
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
  const args = checkArgs(tool.args, decision.args);
  if (args.success) return { ...decision, args: args.data };
  return { kind: 'invalid', why: 'bad_arguments', message: z.prettifyError(args.error), repairs };
}

function withinCap(decision: Decision, cap: number): Decision {
  const tiles = decision.kind === 'call' && decision.args.tiles;
  if (!Array.isArray(tiles) || tiles.length <= cap) return decision;
  const message = `${tiles.length} tiles are too many; a call in this episode takes up to ${cap}.`;
  return { kind: 'invalid', why: 'bad_arguments', message, repairs: decision.repairs };
}

/** Any call can end in a night, since the farmer may pass out, so it is here that a result tells of its losses. */
function withNight(result: ToolResult, evening: Mirror | undefined, changes: readonly Change[]): ToolResult {
  const night = changes.find(({ by }) => by === 'night');
  const news = evening && night && describeNight(evening, night.delta);
  return news ? { ...result, text: `${result.text} ${news}` } : result;
}

/** A referee between two calls, as plain JSON. */
export interface SavedReferee {
  readonly changes: Delta;
  readonly judge: SavedJudge;
  readonly faults: readonly Armed[];
  readonly mailFailedOn?: number | undefined;
}

/** Runs an agent's calls, reads the game itself around each, and calls the episode when the judge does. */
export class Referee implements Session {
  readonly briefing: Briefing;
  readonly #port: GamePort | CrewPort;
  readonly #faults: FaultyPort;
  readonly #checkpoints: Checkpoints;
  readonly #crew: Crew | undefined;
  readonly #mail: MailFirst | undefined;
  #left = false;

  private constructor(
    trial: Terms,
    private readonly tools: readonly Tool[],
    private readonly watch: Watch,
    readonly judge: Judge,
    private readonly trace: Trace | undefined,
    observe: Pictured | undefined,
  ) {
    const { decisions, days } = trial.scenario.spec.limits;
    const { success, score, fail } = judge;
    const { toolset, shortcuts = false, show, mailFirst } = trial.scenario.spec;
    this.#checkpoints = new Checkpoints(watch, judge, (trial.scoring ?? SCORING).checkpointActions ?? []);
    const port = new FaultyPort(this.#checkpoints, trial.faults, (edits) => watch.inject(edits));
    const crew = toolset === 'companions' ? watch.enlist(shortcuts) : undefined;
    this.#faults = port;
    this.#crew = crew;
    this.#mail = mailFirst ? new MailFirst() : undefined;
    this.#port = crew
      ? { crew, act: (action, ticks) => port.act(action, ticks), read: () => port.read() }
      : port;
    this.briefing = {
      objective: trial.objective,
      success,
      score,
      fail,
      limits: { decisions, days },
      tools,
      show,
      observe,
    };
  }

  /** `bridge` holds the trial's world, just reset. */
  static async open(
    bridge: Bridge,
    trial: Terms,
    tools: readonly Tool[],
    trace?: Trace,
    directed = false,
    observe?: Pictured,
  ): Promise<Referee> {
    const full = await bridge.read({ full: false });
    if (!full.world || !full.players?.[FARMER]) {
      throw new BridgeError('lost', 'The first read after the reset held no world or no farmer.');
    }
    const { objective, success, score, fail, edits } = trial;
    const { limits, toolset, shortcuts, mailFirst } = trial.scenario.spec;
    const milestones = [...trial.milestones];
    const faults = trial.faults.length > 0 ? [...trial.faults] : undefined;
    const terms = {
      type: 'start' as const,
      objective,
      success,
      score,
      fail,
      milestones,
      limits,
      edits,
      faults,
      directed: directed || undefined,
      toolset: toolset === 'companions' ? toolset : undefined,
      shortcuts: shortcuts || undefined,
      mailFirst: mailFirst || undefined,
      scoring: trial.scoring ?? SCORING,
    };
    const judge = new Judge(terms, new Mirror(full));
    let packed: PackedState | undefined;
    trace?.add(
      {
        ...terms,
        // Packing costs as much as several calls, and a trace that is not stored never asks for it.
        get state() {
          packed ??= packState(full);
          return packed;
        },
      },
      judge,
    );
    if (judge.success?.test(judge.start, judge.start)) {
      throw new Halt('game', 'The success condition held before any call was made.');
    }
    return new Referee(trial, tools, new Watch(bridge, judge.start), judge, trace, observe);
  }

  /** As of the last read. */
  get state(): Mirror {
    return this.watch.state;
  }

  get ended(): boolean {
    return this.#left || this.judge.ending !== undefined;
  }

  async observe(): Promise<Observation> {
    const decisionsLeft = this.briefing.limits.decisions - this.judge.calls;
    return { state: this.watch.state, start: this.judge.start, decisionsLeft, orders: this.#crew?.orders };
  }

  async call(claimed: Decision): Promise<ToolResult> {
    if (this.ended) return refused(OVER);
    const wellFormed = withinCap(checked(claimed, this.tools), tileCap(this.briefing));
    await this.watch.read();
    const decision = this.#mail?.admit(wellFormed, this.state) ?? wellFormed;
    const letters = this.state.farmer.mail;
    const reported = await this.#run(decision);
    const changes = await this.watch.settle();
    const result = withNight(reported, this.watch.takeEvening(), changes);
    this.#mail?.follow(decision, letters, this.state);
    const event: CallEvent = {
      type: 'call',
      decision,
      result,
      changes,
      walks: this.watch.takeWalks(),
      companionWalks: this.watch.takeCompanionWalks(),
    };
    this.trace?.add(event);
    this.judge.add(event);
    return result;
  }

  note(note: Note): void {
    this.trace?.add({ type: 'note', note });
    this.judge.note(note);
  }

  async end(): Promise<void> {
    this.#left = true;
  }

  save(): SavedReferee {
    const changes = this.watch.state.changesSince(this.judge.start);
    return {
      changes,
      judge: this.judge.save(),
      faults: this.#faults.save(),
      mailFailedOn: this.#mail?.failedOn,
    };
  }

  /** The caller puts the world back too. */
  restore(saved: SavedReferee): void {
    const state = this.judge.start.copy();
    state.apply(saved.changes);
    this.judge.restore(saved.judge, state);
    this.watch.restore(state);
    this.#faults.restore(saved.faults);
    if (this.#mail) this.#mail.failedOn = saved.mailFailedOn;
  }

  async #run(decision: Decision): Promise<ToolResult> {
    if (decision.kind === 'invalid') return refused(decision.message);
    const tool = this.tools.find(({ name }) => name === decision.tool) as Tool;
    return this.#checkpoints.during(() => tool.run(decision.args, this.#port));
  }
}
