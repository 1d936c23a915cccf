import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { AgentCommand } from '../agents/command.js';
import type { Backend } from '../backend.js';
import { isBaseline } from '../baselines/baselines.js';
import { scriptModel } from '../baselines/script.js';
import type { Halt } from '../referee/halt.js';
import { resolveTrial, type Scenario, type Trial } from '../scenario/trial.js';
import type { Episode } from '../score/episode.js';
import { isScored } from '../score/summary.js';
import { readTrace, TraceFile } from '../trace/file.js';
import { Trace } from '../trace/trace.js';
import { Budget } from './budget.js';
import type { Contestant } from './contestants.js';
import { directorOf } from './directing.js';
import { playEpisode, spentAtCostLimit } from './episode.js';
import type { Estimate } from './estimate.js';
import type { RunFolder, Slot } from './folder.js';
import { Lane, Pace } from './pace.js';
import { Recording, type Watchers } from './recorder.js';
import { rehearse } from './rehearse.js';
import type { Stop } from './stop.js';
import { isFile, StorageError } from './storage.js';

export interface Progress {
  update(status: { finished: number; total: number; costUsd: number; partial: boolean }): void;
  warn(message: string): void;
}

export interface RunJob {
  readonly folder: RunFolder;
  readonly scenarios: readonly Scenario[];
  readonly contestants: readonly Contestant[];
  readonly backend: Backend;
  /** The model that `--director` named, unless it is among the contestants. */
  readonly director?: Contestant | undefined;
  /** `--agent`, which plays every row that is not a baseline. */
  readonly agent?: AgentCommand | undefined;
  /** What the folder's traces already hold. */
  readonly earlier: readonly Episode[];
  /** Paces each model until one of its episodes shows what they cost. */
  readonly estimate?: Estimate;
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
  readonly #knownStopped = new Set<Contestant>();
  readonly #total: number;
  #finished: number;

  constructor(private readonly job: RunJob) {
    const { folder, earlier, scenarios, contestants, progress } = job;
    const { settings } = folder.manifest;
    this.budget = new Budget(settings, earlier, (message) => progress.warn(message));
    this.#episodes = new Map(earlier.map((episode) => [keyOf(episode), episode]));
    this.#scenarios = new Map(scenarios.map((scenario) => [scenario.id, scenario]));
    this.#total = contestants.length * scenarios.length * settings.trials;
    this.#finished = earlier.filter(isScored).length;
  }

  /** All of the run's episodes, old and new, in the folder's order. */
  async run(): Promise<Episode[]> {
    const { folder, contestants, backend } = this.job;
    const concurrency = Math.min(folder.manifest.settings.concurrency, backend.capacity);
    const queues = contestants.map((contestant) => {
      const pending = [...folder.slots(contestant.name).entries()].filter(
        ([, slot]) => !this.#isScored(slot),
      );
      return {
        contestant,
        pending,
        lane: this.#laneOf(
          contestant,
          pending.map(([place]) => place),
        ),
      };
    });
    const pace = new Pace(
      this.budget,
      queues.map(({ lane }) => lane),
    );
    this.#report();
    await Promise.all(
      queues.map(({ contestant, pending, lane }) =>
        pLimit(concurrency).map(pending, ([place, slot]) =>
          pace.inTurn(lane, place, () => this.#attempt(contestant, slot, lane)),
        ),
      ),
    );
    return folder.allSlots().flatMap((slot) => this.#episodes.get(keyOf(slot)) ?? []);
  }

  #laneOf(contestant: Contestant, places: readonly number[]): Lane {
    const { name, costs } = contestant;
    const estimate = this.job.estimate?.models.find(({ model }) => model === name);
    const episodeCost = estimate?.costUsd ? estimate.costUsd / estimate.episodes : undefined;
    const lane = new Lane(places, costs ? episodeCost : 0, () => this.#isStopped(contestant));
    for (const episode of this.job.earlier) {
      if (episode.model === name && isScored(episode)) lane.count(episode.costUsd ?? 0);
    }
    return lane;
  }

  #isScored(slot: Slot): boolean {
    const episode = this.#episodes.get(keyOf(slot));
    return episode !== undefined && isScored(episode);
  }

  #report(): void {
    const { spent: costUsd, partial } = this.budget;
    this.job.progress.update({ finished: this.#finished, total: this.#total, costUsd, partial });
  }

  #halt(contestant: Contestant): Halt | undefined {
    return this.job.stop.reason ?? this.budget.refusal(contestant);
  }

  #isStopped(contestant: Contestant): boolean {
    return contestant.stopped !== undefined || this.#halt(contestant) !== undefined;
  }

  async #attempt(contestant: Contestant, slot: Slot, lane: Lane): Promise<void> {
    const { folder, stop, progress } = this.job;
    // Baselines never wait on I/O, and would otherwise starve signals and other models' replies.
    await setImmediate();
    const scenario = this.#scenarios.get(slot.scenario);
    if (!scenario || this.#isStopped(contestant)) return;
    try {
      const episode = await this.#play(
        contestant,
        slot,
        resolveTrial(scenario, folder.manifest.seed, slot.trial),
      );
      // After a partial write, another line would be joined to the torn one.
      if (!this.storageError) folder.appendEpisode(episode);
      if (isScored(episode)) {
        lane.count(episode.costUsd ?? 0);
        this.#finished++;
      }
      this.#report();
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      if (!stop.reason) stop.request(error.message);
      this.storageError ??= error;
    }
    if (contestant.stopped === undefined || this.#knownStopped.has(contestant)) return;
    this.#knownStopped.add(contestant);
    progress.warn(`${contestant.name} is stopped: ${contestant.stopped}`);
  }

  async #play(contestant: Contestant, slot: Slot, trial: Trial): Promise<Episode> {
    const { folder, backend, stop } = this.job;
    const path = folder.tracePath(slot);
    const { events, tornAt } = isFile(path) ? readTrace(path) : { events: [], tornAt: undefined };
    const file = new TraceFile(path, tornAt);
    const trace = new Trace(file, events);
    try {
      const { paid } = contestant.source(trial);
      const { settings } = folder.manifest;
      const row = settings.models.find(({ name }) => name === slot.model && !isBaseline(name));
      const agent = row && this.job.agent?.player(row, folder.logPath(slot));
      const director = directorOf(contestant, trial, agent ? 'off' : settings.director, [
        ...this.job.contestants,
        this.job.director,
      ]);
      const episode = await playEpisode({
        backend,
        trial,
        model: contestant.name,
        source: () => contestant.source(trial),
        trace,
        agent,
        // Only the simulator is sure to ask the same questions again.
        recording: new Recording(paid && backend.label === 'sim' ? events : []),
        spentBeforeUsd: spentAtCostLimit(events),
        watchers: this.#watchers(contestant),
        signal: stop.signal,
        harness: settings.harness[contestant.name],
        director: director && { source: () => director.source(trial), watchers: this.#watchers(director) },
        oracleCalls: async (calls) => (contestant.name === 'oracle' ? calls : this.#oracleCalls(trial)),
      });
      if (paid) await trace.flush();
      return episode;
    } finally {
      // Also when the disk filled up: the summary counts all that the trace holds.
      if (!trace.isEmpty) this.#episodes.set(keyOf(slot), trace.scorer.result());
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
