import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Halt } from '../../base/halt.js';
import type { Stop } from '../../base/stop.js';
import { isFile, StorageError } from '../../base/storage.js';
import type { Episode } from '../../judge/score/episode.js';
import { isScored } from '../../judge/score/summary.js';
import { Trace } from '../../judge/score/trace.js';
import type { References } from '../../judge/trace/events.js';
import { NO_TRACE, readTrace, TraceFile } from '../../judge/trace/file.js';
import { isPlanned } from '../../tasks/planners/index.js';
import { resolveTrial, type Scenario, type Trial } from '../../tasks/scenario/trial.js';
import type { Backend } from '../../world/backend.js';
import { SIM } from '../../world/embedded/backend.js';
import type { AgentCommand } from '../agents/command.js';
import { isBaseline } from '../baselines/baselines.js';
import type { Watchers } from '../episode/recorder.js';
import { referencesOf } from '../episode/references.js';
import { type RunFolder, type Slot, slotKey } from '../folder/folder.js';
import { Budget, type Cost } from './budget.js';
import type { Contestant } from './contestants.js';
import type { Estimate } from './estimate.js';
import { Lane, Pace } from './pace.js';
import { playSlot } from './play-slot.js';
import type { Remote } from './remote.js';

export interface Progress {
  update(status: { finished: number; total: number; costUsd: number; partial: boolean }): void;
  warn(message: string): void;
}

interface RunJob {
  readonly folder: RunFolder;
  readonly scenarios: readonly Scenario[];
  readonly contestants: readonly Contestant[];
  readonly backend: Backend | Remote;
  /** The models that direct, other than those among the contestants. */
  readonly directors?: readonly Contestant[];
  /** `--agent`, which plays every row that is not a baseline. */
  readonly agent?: AgentCommand | undefined;
  readonly agentModels?: readonly Contestant[];
  /** What the folder's traces already hold. */
  readonly earlier: readonly Episode[];
  /** Paces each model until one of its episodes shows what they cost. */
  readonly estimate?: Estimate;
  readonly stop: Stop;
  readonly progress: Progress;
}

/** In order, `concurrency` at a time. `pLimit.map` would hold a promise for every episode of the run. */
async function eachAtOnce<T>(
  items: readonly T[],
  concurrency: number,
  work: (item: T) => Promise<void>,
): Promise<void> {
  const left = items.values();
  const drain = async (): Promise<void> => {
    for (const item of left) await work(item);
  };
  await Promise.all(Array.from({ length: Math.min(concurrency, items.length) }, drain));
}

/** Plays every episode of a run that is missing or unscored, each model at its own pace. */
export class Runner {
  readonly budget: Budget;
  /** Set if the folder could not be written, which stops the run. */
  storageError: StorageError | undefined;
  readonly #episodes: Map<string, Episode>;
  readonly #scenarios: ReadonlyMap<string, Scenario>;
  readonly #oracleCounts = new Map<string, Promise<number | undefined>>();
  readonly #knownStopped = new Set<Contestant>();
  /** One episode is set up in each turn of the event loop, so that replies and signals never wait behind a crowd. */
  readonly #starts = pLimit(1);
  readonly #total: number;
  #finished: number;

  constructor(private readonly job: RunJob) {
    const { folder, earlier, scenarios, contestants, progress } = job;
    const { settings } = folder.manifest;
    this.budget = new Budget(settings, earlier, (message) => progress.warn(message));
    this.#episodes = new Map(earlier.map((episode) => [slotKey(episode), episode]));
    this.#scenarios = new Map(scenarios.map((scenario) => [scenario.id, scenario]));
    this.#total = contestants.length * scenarios.length * settings.trials;
    this.#finished = earlier.filter(isScored).length;
  }

  /** All of the run's episodes, old and new, in the folder's order. */
  async run(): Promise<Episode[]> {
    const { folder, contestants, backend } = this.job;
    if ('onCharge' in backend) backend.onCharge((charge) => this.#charge(charge.model, charge));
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
        eachAtOnce(pending, concurrency, ([place, slot]) =>
          pace.inTurn(lane, place, () => this.#attempt(contestant, slot, lane)),
        ),
      ),
    );
    return folder.allSlots().flatMap((slot) => this.#episodes.get(slotKey(slot)) ?? []);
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
    const episode = this.#episodes.get(slotKey(slot));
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
    await this.#starts(() => setImmediate());
    const scenario = this.#scenarios.get(slot.scenario);
    if (!scenario || this.#isStopped(contestant)) return;
    try {
      const episode = await this.#play(
        contestant,
        slot,
        resolveTrial(scenario, folder.manifest.seed, slot.trial),
      );
      // After a partial write, another line would be joined to the torn one.
      if (episode && !this.storageError) folder.appendEpisode(episode);
      if (episode && isScored(episode)) {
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

  async #play(contestant: Contestant, slot: Slot, trial: Trial): Promise<Episode | undefined> {
    const { folder, backend, stop } = this.job;
    const references = this.#recordedReferences(slot);
    if ('play' in backend) {
      // Workers would each search for the same plan. If it fails here, the worker's own attempt records why.
      const shared =
        backend.label === 'sim' && isPlanned(trial.scenario.spec.solution)
          ? await referencesOf(trial, SIM, stop.signal, references).catch(() => undefined)
          : references;
      const episode = await backend.play(slot, shared);
      if (episode) this.#episodes.set(slotKey(slot), episode);
      return episode;
    }
    const path = folder.tracePath(slot);
    const stored = isFile(path) ? readTrace(path) : NO_TRACE;
    const { events } = stored;
    const file = new TraceFile(path, stored);
    const trace = new Trace(file, events);
    try {
      const { settings } = folder.manifest;
      const row = settings.models.find(({ name }) => name === slot.model && !isBaseline(name));
      return await playSlot({
        settings,
        backend,
        actor: contestant,
        contestants: [...this.job.contestants, ...(this.job.directors ?? [])],
        agent: row && this.job.agent?.player(row, folder.logPath(slot)),
        agentModels: this.job.agentModels,
        trial,
        trace,
        earlier: events,
        references,
        signal: stop.signal,
        oracleCounts: this.#oracleCounts,
        watchers: (payer) => this.#watchers(payer),
      });
    } finally {
      // Also when the disk filled up: the summary counts all that the trace holds.
      if (!trace.isEmpty) this.#episodes.set(slotKey(slot), trace.scorer.result());
      file.close();
    }
  }

  #recordedReferences(slot: Slot): References | undefined {
    const rows = this.job.contestants.map(({ name }) =>
      this.#episodes.get(slotKey({ ...slot, model: name })),
    );
    return rows.find((episode) => episode?.references)?.references ?? undefined;
  }

  #watchers(contestant: Contestant): Watchers {
    return {
      permit: () => {
        const halt = this.#halt(contestant);
        if (halt) throw halt;
      },
      charge: (attempt) => this.#charge(contestant.name, attempt),
    };
  }

  #charge(model: string, cost: Cost): void {
    this.budget.charge(model, cost);
    if (cost.costUsd) this.#report();
  }
}
