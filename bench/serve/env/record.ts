// One episode as the referee records it: the state's changes for the client, and the trace for a run.

import type { Delta } from '../../../harness/contract/protocol/state.js';
import type { Pictured } from '../../../harness/contract/session/observe.js';
import type { Episode } from '../../judge/score/episode.js';
import { Trace } from '../../judge/score/trace.js';
import type { References, TraceEvent } from '../../judge/trace/events.js';
import type { PackedState } from '../../judge/trace/packed-state.js';
import { takeOf } from '../../run/episode/episode.js';
import { referencesOf } from '../../run/episode/references.js';
import { rowName } from '../../run/folder/manifest.js';
import { solutionCalls } from '../../run/runner/play-slot.js';
import type { Trial } from '../../tasks/scenario/trial.js';
import type { Backend } from '../../world/backend.js';

/** What a client needs to follow the state: a new first state if there is one, and the changes after it. */
export interface StateUpdate {
  start?: PackedState;
  deltas: Delta[];
}

export class EpisodeRecord {
  readonly trace: Trace;
  /** Empty unless the episode is to be stored. */
  readonly events: TraceEvent[] = [];
  #update: StateUpdate = { deltas: [] };
  #result: Episode | undefined;
  #references: References | undefined;

  constructor(
    readonly trial: Trial,
    private readonly backend: Backend,
    model: string,
    private readonly keep: boolean,
    observe: Pictured | undefined,
  ) {
    const write = (event: TraceEvent): void => {
      if (keep) this.events.push(event);
      if (event.type === 'start') this.#update = { start: event.state, deltas: [] };
      if (event.type === 'call') for (const { delta } of event.changes) this.#update.deltas.push(delta);
    };
    this.trace = new Trace({ write, flush: async () => {} });
    this.trace.add(takeOf({ backend, trial, model: rowName(model, observe), observe }, true));
  }

  /** The game has one world to lend, so a stored episode's references are played before it is taken. */
  async prepare(): Promise<void> {
    if (this.keep && this.backend.label !== 'sim')
      this.#references = await referencesOf(this.trial, this.backend);
  }

  get calls(): number {
    return this.trace.scorer.judge?.calls ?? 0;
  }

  get isFinished(): boolean {
    return this.#result !== undefined;
  }

  /** All that has changed since this was last asked. */
  takeUpdate(): StateUpdate {
    const update = this.#update;
    this.#update = { deltas: [] };
    return update;
  }

  /** Scores the episode as it stands. If the referee has not called it, the agent has given up. */
  async finish(): Promise<Episode> {
    if (this.#result) return this.#result;
    const { trace, trial, backend } = this;
    const ending = trace.scorer.judge?.ending;
    const left = ending ? undefined : 'The agent left before the episode had ended.';
    const oracleCalls =
      ending === 'verified' && backend.label === 'sim' ? await solutionCalls(trial) : undefined;
    if (backend.label === 'sim') this.#references ??= await referencesOf(trial, backend);
    trace.add({ type: 'end', left, oracleCalls, references: this.#references });
    this.#result = trace.scorer.result();
    return this.#result;
  }

  /** After a restore, the episode goes on. */
  reopen(): void {
    this.#result = undefined;
  }
}
