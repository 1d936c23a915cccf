import { existsSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Backend } from '../backend.js';
import { scriptModel } from '../baselines/script.js';
import type { Halt } from '../referee/halt.js';
import { resolveTrial, type Scenario, type Trial } from '../scenario/trial.js';
import type { Episode } from '../score/episode.js';
import { sum } from '../score/spend.js';
import { isScored } from '../score/summary.js';
import { readTrace, TraceFile } from '../trace/file.js';
import { Trace } from '../trace/trace.js';
import { Budget } from './budget.js';
import type { Contestant } from './contestants.js';
import { playEpisode } from './episode.js';
import type { RunFolder, Slot } from './folder.js';
import { Pace } from './pace.js';
import { Recording, type Watchers } from './recorder.js';
import { rehearse } from './rehearse.js';
import type { Stop } from './stop.js';
import { StorageError } from './storage.js';

export interface Progress {
  update(status: { finished: number; total: number; costUsd: number }): void;
  warn(message: string): void;
}

export interface RunJob {
  readonly folder: RunFolder;
  readonly scenarios: readonly Scenario[];
  readonly contestants: readonly Contestant[];
  readonly backend: Backend;
  /** What the folder's traces already hold. */
  readonly earlier: readonly Episode[];
  readonly stop: Stop;
  readonly progress: Progress;
}

function keyOf({ model, scenario, trial }: Slot): string {
  return JSON.stringify([model, scenario, trial]);
}

/** Plays every episode of a run that is missing or unscored, each model at its own pace. */
export class Runner {
  readonly budget: Budget;
  /** Set if the folder could not be written, which stops the run. */
  storageError: StorageError | undefined;
  readonly #episodes: Map<string, Episode>;
  readonly #scenarios: ReadonlyMap<string, Scenario>;
  readonly #par = new Map<string, Promise<number | undefined>>();
  readonly #total: number;
  #finished: number;

  constructor(private readonly job: RunJob) {
    const { folder, earlier, scenarios, contestants, progress } = job;
    const { settings } = folder.manifest;
    const spent = sum(earlier, (episode) => episode.costUsd ?? 0);
    this.budget = new Budget(settings, spent, (message) => progress.warn(message));
    this.#episodes = new Map(earlier.map((episode) => [keyOf(episode), episode]));
    this.#scenarios = new Map(scenarios.map((scenario) => [scenario.id, scenario]));
    this.#total = contestants.length * scenarios.length * settings.trials;
    this.#finished = earlier.filter(isScored).length;
  }

  /** All of the run's episodes, old and new, in the folder's order. */
  async run(): Promise<Episode[]> {
    const { folder, contestants, backend } = this.job;
    const pace = new Pace(this.budget);
    const concurrency = Math.min(folder.manifest.settings.concurrency, backend.capacity);
    const lanes = contestants.map((contestant) => {
      const pending = [...folder.slots(contestant.name).entries()].filter(
        ([, slot]) => !this.#isScored(slot),
      );
      return { contestant, pending, lane: contestant.costs && pace.addLane(pending.map(([place]) => place)) };
    });
    this.#report();
    await Promise.all(
      lanes.map(({ contestant, pending, lane }) =>
        pLimit(concurrency).map(pending, async ([place, slot]) => {
          const play = (): Promise<number | undefined> => this.#attempt(contestant, slot);
          await (lane ? pace.inTurn(lane, place, play) : play());
        }),
      ),
    );
    return folder.allSlots().flatMap((slot) => this.#episodes.get(keyOf(slot)) ?? []);
  }

  #isScored(slot: Slot): boolean {
    const episode = this.#episodes.get(keyOf(slot));
    return episode !== undefined && isScored(episode);
  }

  #report(): void {
    this.job.progress.update({ finished: this.#finished, total: this.#total, costUsd: this.budget.spent });
  }

  #halt({ name, costs }: Contestant): Halt | undefined {
    return this.job.stop.reason ?? (costs ? this.budget.refusal(name) : undefined);
  }

  /** The episode's cost, or undefined if it was not played. */
  async #attempt(contestant: Contestant, slot: Slot): Promise<number | undefined> {
    // Baselines never wait on I/O, and would otherwise starve signals and other models' replies.
    await setImmediate();
    const scenario = this.#scenarios.get(slot.scenario);
    if (!scenario || contestant.stopped || this.#halt(contestant)) return undefined;
    try {
      const episode = await this.#play(
        contestant,
        slot,
        resolveTrial(scenario, this.job.folder.manifest.seed, slot.trial),
      );
      this.#finished++;
      this.job.folder.appendEpisode(episode);
      this.#report();
      return episode.costUsd ?? 0;
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      if (!this.storageError) this.job.stop.request(error.message);
      this.storageError ??= error;
      return undefined;
    }
  }

  async #play(contestant: Contestant, slot: Slot, trial: Trial): Promise<Episode> {
    const { folder, backend, stop } = this.job;
    const path = folder.tracePath(slot);
    const { events, tornAt } = existsSync(path) ? readTrace(path) : { events: [], tornAt: undefined };
    const file = new TraceFile(path, tornAt);
    try {
      const trace = new Trace(file, events);
      const { paid } = contestant.source(trial);
      const episode = await playEpisode({
        backend,
        trial,
        model: contestant.name,
        source: () => contestant.source(trial),
        trace,
        // Only the simulator is sure to ask the same questions again.
        recording: new Recording(paid && backend.label === 'sim' ? events : []),
        watchers: this.#watchers(contestant),
        signal: stop.signal,
        oracleCalls: async (calls) => (contestant.name === 'oracle' ? calls : this.#oracleCalls(trial)),
      });
      if (paid) await trace.flush();
      this.#episodes.set(keyOf(slot), episode);
      return episode;
    } finally {
      file.close();
    }
  }

  #watchers(contestant: Contestant): Watchers {
    return {
      permit: () => {
        const halt = this.#halt(contestant);
        if (halt) throw halt;
      },
      charge: (attempt) => {
        this.budget.charge(contestant.name, attempt);
        if (attempt.costUsd) this.#report();
      },
    };
  }

  /** The simulator's figure is never set beside the game's. */
  async #oracleCalls(trial: Trial): Promise<number | undefined> {
    const { solution } = trial.scenario.spec;
    if (!solution || this.job.backend.label !== 'sim') return undefined;
    const key = `${trial.number} ${trial.scenario.id}`;
    const calls =
      this.#par.get(key) ??
      rehearse(trial, scriptModel(solution)).then(({ episode }) =>
        episode.outcome === 'verified' ? episode.calls : undefined,
      );
    this.#par.set(key, calls);
    return calls;
  }
}
