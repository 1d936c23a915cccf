// The environment: a scenario that its caller resets and steps.

import type { Delta } from '../../harness/contract/protocol/state.js';
import type { Decision } from '../../harness/contract/session/decision.js';
import type { Pictured } from '../../harness/contract/session/observe.js';
import { refused, type ToolResult } from '../../harness/contract/session/tool.js';
import { repairCall } from '../../harness/model/reply.js';
import { pictureOf } from '../../harness/observe/pictured.js';
import { renderPrompt } from '../../harness/observe/prompt.js';
import { InputError } from '../base/problems.js';
import { checked, OVER } from '../judge/referee/referee.js';
import type { Trace } from '../judge/score/trace.js';
import { resolveTrial, type Scenario, type Trial } from '../tasks/scenario/trial.js';
import type { Backend } from '../world/backend.js';
import { isSimulator, type Simulator } from '../world/sim/simulator.js';
import { type OfferedTool, offeredTools, viewOf } from './offer.js';
import { type HeldRollout, holdRollout } from './rollout.js';
import { type Origin, packSnapshot, type Snapshot, unpackSnapshot } from './snapshot.js';
import { earned, type Standing, standingOf } from './standing.js';

export interface Start {
  readonly objective: string;
  readonly instructions: string;
  readonly tools: readonly OfferedTool[];
  readonly view: string;
  readonly picture?: Uint8Array;
  readonly seed: number;
  readonly trial: number;
}

export interface Step extends Standing {
  readonly ok: boolean;
  readonly text: string;
  readonly view: string;
  readonly picture?: Uint8Array;
  readonly reward: number;
}

/** A call as its caller wrote it, or what could not be read as one. */
export type Claim =
  | { readonly kind: 'call'; readonly tool: string; readonly args: unknown }
  | Extract<Decision, { kind: 'invalid' }>;

interface Episode {
  readonly origin: Origin;
  readonly trial: Trial;
  readonly trace: Trace | undefined;
  rollout: HeldRollout;
  /**
   * A companion's routine is running code, which cannot be saved. So where companions play, the calls are
   * kept, and a restored episode plays them again before its next step.
   */
  calls: Decision[] | undefined;
  mustReplay: boolean;
}

function whole(name: string, value: number, least: number): number {
  if (Number.isSafeInteger(value) && value >= least) return value;
  throw new InputError(`${name} must be a whole number from ${least}.`);
}

export class Environment {
  #episode: Episode | undefined;
  #last = { seed: 1, trial: 0 };
  #closed = false;
  /** Work runs in the order in which it was asked for, whether or not the caller waits. */
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  /** It closes `backend` when it is closed. */
  constructor(
    readonly scenario: Scenario,
    readonly backend: Backend,
    private readonly withView: boolean,
    readonly observe?: Pictured | undefined,
  ) {}

  /** `record` gives the trace in which the referee records the episode. No world is held while it runs. */
  reset(
    options: { readonly seed?: number; readonly trial?: number } = {},
    record?: (trial: Trial) => Promise<Trace>,
  ): Promise<Start> {
    return this.#inTurn(async () => {
      this.#checkOpen();
      const seed = whole('seed', options.seed ?? this.#last.seed, 0);
      const number = whole(
        'trial',
        options.trial ?? (options.seed === undefined ? this.#last.trial + 1 : 1),
        1,
      );
      const { scenario, backend } = this;
      const trial = resolveTrial(scenario, seed, number);
      await this.#leave();
      this.#last = { seed, trial: number };
      const trace = record && (await record(trial));
      const rollout = await holdRollout({ backend, trial, trace, observe: this.observe });
      this.#episode = {
        origin: { scenario: scenario.id, fingerprint: scenario.fingerprint, seed, trial: number },
        trial,
        trace,
        rollout,
        calls: scenario.spec.toolset === 'companions' ? [] : undefined,
        mustReplay: false,
      };
      const { briefing } = rollout.referee;
      return {
        objective: briefing.objective,
        instructions: renderPrompt(briefing),
        tools: offeredTools(briefing),
        view: this.withView ? await viewOf(rollout.referee) : '',
        ...(this.observe && { picture: await this.#draw() }),
        ...this.#last,
      };
    });
  }

  step(tool: string, args: Record<string, unknown> = {}): Promise<Step> {
    return this.decide({ kind: 'call', tool: String(tool), args });
  }

  /** A step whose decision may already be known to be invalid. */
  decide(claimed: Claim): Promise<Step> {
    return this.#inTurn(async () => {
      const episode = this.#current();
      const { ended: wasOver, briefing, judge } = episode.rollout.referee;
      const before = earned(judge);
      const decision = checked(
        claimed.kind === 'call' ? repairCall(claimed.tool, claimed.args, briefing.tools) : claimed,
        briefing.tools,
      );
      const { ok, text } = wasOver ? refused(OVER) : await this.#play(episode, decision);
      const { referee } = episode.rollout;
      return {
        ok,
        text,
        view: this.withView ? await viewOf(referee) : '',
        ...(this.observe && { picture: await this.#draw() }),
        reward: earned(referee.judge) - before,
        ...standingOf(referee.judge),
      };
    });
  }

  picture(): Promise<Uint8Array> {
    return this.#inTurn(() => this.#draw());
  }

  /** The caller's own copy. */
  state(): Delta {
    return structuredClone(this.#atRest('state').rollout.referee.state.snapshot());
  }

  async view(): Promise<string> {
    return this.withView ? viewOf(this.#atRest('view').rollout.referee) : '';
  }

  /** What makes the state from the episode's first one. */
  changes(): Delta {
    const { state, judge } = this.#atRest('changes').rollout.referee;
    return state.changesSince(judge.start);
  }

  snapshot(): Snapshot {
    const { origin, rollout, calls } = this.#atRest('snapshot');
    const simulator = this.#simulatorOf(rollout);
    const world = calls ? { calls } : { state: simulator.snapshot() };
    return packSnapshot(origin, { referee: rollout.referee.save(), world });
  }

  restore(snapshot: unknown): void {
    const episode = this.#atRest('restore');
    const simulator = this.#simulatorOf(episode.rollout);
    const { referee, world } = unpackSnapshot(snapshot, episode.origin);
    episode.rollout.referee.restore(referee);
    if ('calls' in world) Object.assign(episode, { calls: world.calls, mustReplay: true });
    else simulator.restore(world.state);
  }

  close(): Promise<void> {
    return this.#inTurn(async () => {
      this.#closed = true;
      await this.#leave();
      await this.backend.close();
    });
  }

  async #draw(): Promise<Uint8Array> {
    return pictureOf(await this.#current().rollout.referee.observe());
  }

  async #play(episode: Episode, decision: Decision): Promise<ToolResult> {
    try {
      if (episode.mustReplay) await this.#replay(episode);
      episode.calls?.push(decision);
      return await episode.rollout.referee.call(decision);
    } catch (error) {
      this.#episode = undefined;
      await episode.rollout.abandon(error);
      throw error;
    }
  }

  async #replay(episode: Episode): Promise<void> {
    await episode.rollout.release();
    episode.rollout = await holdRollout({
      backend: this.backend,
      trial: episode.trial,
      observe: this.observe,
      trace: episode.trace,
    });
    for (const call of episode.calls ?? []) await episode.rollout.referee.call(call);
    episode.mustReplay = false;
  }

  async #leave(): Promise<void> {
    const rollout = this.#episode?.rollout;
    this.#episode = undefined;
    await rollout?.release();
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#waiting++ === 0 ? work() : this.#queue.then(work, work);
    this.#queue = result.finally(() => this.#waiting--);
    return this.#queue as Promise<T>;
  }

  #checkOpen(): void {
    if (this.#closed) throw new InputError('This environment has been closed.');
  }

  #current(): Episode {
    this.#checkOpen();
    if (!this.#episode) throw new InputError('There is no episode. Call reset() first.');
    return this.#episode;
  }

  #atRest(method: string): Episode {
    if (this.#waiting > 0)
      throw new InputError(`Wait for the last step or reset before calling ${method}().`);
    return this.#current();
  }

  #simulatorOf({ bridge }: HeldRollout): Simulator {
    if (isSimulator(bridge)) return bridge;
    throw new InputError(
      `Only the simulator has snapshots, and this environment is on ${this.backend.label}.`,
    );
  }
}
