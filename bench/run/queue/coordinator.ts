import { randomBytes } from 'node:crypto';
import type { BackendLabel } from '../../../harness/contract/protocol/messages.js';
import { InputError } from '../../base/problems.js';
import type { Stop } from '../../base/stop.js';
import type { StorageError } from '../../base/storage.js';
import type { Episode } from '../../judge/score/episode.js';
import { isScored } from '../../judge/score/summary.js';
import type { References } from '../../judge/trace/events.js';
import type { BackendName } from '../../tasks/scenario/vocabulary.js';
import { NO_SOURCE } from '../episode/recorder.js';
import type { RunFolder, Slot } from '../folder/folder.js';
import { type Contestant, isFree } from '../runner/contestants.js';
import type { Remote, RemoteRun } from '../runner/remote.js';
import type { QueueRequest } from './address.js';
import { Availability } from './availability.js';
import { Billing } from './billing.js';
import { collect, storedTrace } from './collect.js';
import { Jobs } from './jobs.js';
import { Lease } from './lease.js';
import { removeMarker, writeMarker } from './marker.js';
import type { Charge } from './messages.js';
import { keysLeft, printWarning, workerCommand, workerLost } from './notices.js';
import { planOf } from './plan.js';
import { recover } from './recovery.js';
import { packScenarios } from './scenarios.js';
import { Server } from './server.js';
import { Store } from './store.js';

/** An episode that has lost this many workers may be what crashes them, so it is given up. */
const MAX_LOST_WORKERS = 3;

/** What the queue needs to know of a run before it has a folder. */
interface QueuedRun {
  readonly backend: BackendName;
  readonly resumed: RunFolder | undefined;
}

/** Only a worker can tell the game from the test host. */
async function labelOf(server: Server, { resumed, backend }: QueuedRun): Promise<BackendLabel> {
  if (resumed) return resumed.manifest.backend;
  if (backend === 'sim') return 'sim';
  const found = (await server.workers()).map((worker) => worker.backend);
  return found.includes('test-host') && !found.includes('game') ? 'test-host' : 'game';
}

/** Hands a run's episodes to workers, and writes what they record into its folder. */
class Coordinator implements Remote {
  readonly capacity = Number.POSITIVE_INFINITY;
  readonly #store: Store;
  readonly #jobs = new Map<string, Jobs>();
  readonly #billing: Billing;
  readonly #lease: Lease;
  #begun: (RemoteRun & { readonly availability: Availability }) | undefined;
  #failure: StorageError | undefined;
  #assignments = 0;

  constructor(
    private readonly server: Server,
    readonly label: BackendLabel,
    private readonly timeoutSeconds: number,
    private readonly stop: Stop,
  ) {
    this.#store = new Store(server, randomBytes(8).toString('hex'));
    this.#billing = new Billing(this.#store);
    this.#lease = new Lease(this.#store, stop);
  }

  async begin(run: RemoteRun): Promise<Contestant[]> {
    const { server } = this;
    const { folder, scenarios, warn } = run;
    const { models } = folder.manifest.settings;
    const names = models.map(({ name }) => name);
    const { sent, saves } = await packScenarios(scenarios);
    const command = workerCommand(server.shown, this.label);
    const availability = new Availability(names, command, this.timeoutSeconds, warn);
    this.#begun = { ...run, availability };
    writeMarker(folder.dir, server.shown, this.#store.id);
    try {
      await server.listRun(this.#store.id);
      await this.#store.publish(planOf(run, sent), saves);
    } catch (error) {
      throw server.failure(error);
    }
    for (const [index, name] of names.entries()) this.#jobs.set(name, new Jobs(server, this.#store, index));
    this.#lease.startRenewing({
      poll: () => this.#poll(availability),
      fail: (error) => this.#fail(error),
      hasFailed: () => this.#failure !== undefined,
    });
    return models.map(({ name, endpoint }) => ({
      name,
      costs: endpoint !== undefined && !isFree(endpoint.price),
      get stopped() {
        return availability.stopped(name);
      },
      source: () => NO_SOURCE,
      close: async () => {},
    }));
  }

  onCharge(listener: (charge: Charge) => void): void {
    this.#billing.onCharge(listener);
  }

  async play(slot: Slot, references?: References): Promise<Episode | undefined> {
    try {
      return await this.#play(slot, references);
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw this.#fail(error);
    }
  }

  async #play(slot: Slot, references: References | undefined): Promise<Episode | undefined> {
    const jobs = this.#jobs.get(slot.model);
    if (!this.#begun || !jobs) throw new Error(`The run has not begun for ${slot.model}.`);
    const { folder, availability, warn } = this.#begun;
    const { scenario, trial } = slot;
    for (let lost = 0; ; ) {
      const id = `turn-${++this.#assignments}`;
      const earlier = storedTrace(folder, slot).events;
      const assignment = { ...slot, base: earlier.length };
      await this.#store.openAssignment(id, assignment);
      // A job that is added after a failure would never be settled.
      if (this.#failure) throw this.#failure;
      const outcome = await jobs.run(id, { scenario, trial, earlier, references });
      if (this.#failure) throw this.#failure;
      const episode = await collect(this.#store, folder, [id, assignment], warn);
      await this.#billing.update();
      if (outcome === 'handed_back') await this.#readOffers(availability);
      if (outcome === 'ended' || (episode && isScored(episode))) return episode;
      if (this.stop.reason || availability.stopped(slot.model)) return episode;
      if (outcome === 'handed_back') continue;
      const isLastTry = ++lost >= MAX_LOST_WORKERS;
      warn(workerLost(slot, outcome.lost, isLastTry));
      if (isLastTry) return episode;
    }
  }

  /** Keeps the server's first failure, and ends every wait for a job, so that each episode throws it. */
  #fail(error: unknown): StorageError {
    this.#failure ??= this.server.failure(error);
    for (const jobs of this.#jobs.values()) for (const id of jobs.awaited) jobs.settle(id, 'ended');
    return this.#failure;
  }

  async #readOffers(availability: Availability): Promise<void> {
    const [workers, offers] = await Promise.all([this.server.workers(), this.#store.offers()]);
    const waiting = [...this.#jobs].flatMap(([model, { awaited }]) => (awaited.length > 0 ? [model] : []));
    availability.update(workers, offers, new Set(waiting));
  }

  /** Reads the workers' news, and stops waiting for the jobs that no worker will finish. */
  async #poll(availability: Availability): Promise<void> {
    const { server, stop } = this;
    const store = this.#store;
    await Promise.all([this.#readOffers(availability), server.listRun(store.id), this.#billing.update()]);
    for (const [model, jobs] of this.#jobs) {
      const isOver = stop.signal.aborted || availability.stopped(model) !== undefined;
      for (const id of jobs.awaited) {
        if (isOver || (stop.reason && (await store.withdraw(id)))) jobs.settle(id, 'ended');
      }
    }
  }

  /** The run's keys stay only if they hold something that the folder lacks. */
  async close(): Promise<void> {
    await this.#lease.stopRenewing();
    try {
      await Promise.all([...this.#jobs.values()].map((jobs) => jobs.close()));
      if (!this.#begun || this.server.redis.status !== 'ready') return;
      await this.#store.endLease();
      if ((await this.#store.assignments()).length > 0) return;
      await this.server.removeRun(this.#store.id);
      removeMarker(this.#begun.folder.dir);
    } catch (error) {
      printWarning(keysLeft(this.server.failure(error)));
    } finally {
      this.server.close();
    }
  }
}

/** The caller holds the folder's lock, and closes the result. */
export async function openQueue(request: QueuedRun, queue: QueueRequest, stop: Stop): Promise<Remote> {
  const server = await Server.connect(queue.address);
  try {
    if (request.resumed) await recover(server, request.resumed);
    return new Coordinator(server, await labelOf(server, request), queue.timeoutSeconds, stop);
  } catch (error) {
    server.close();
    throw error instanceof InputError ? error : server.failure(error);
  }
}
