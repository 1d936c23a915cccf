import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BackendLabel } from '../../../harness/contract/protocol/messages.js';
import { groupBy } from '../../base/collections.js';
import { release } from '../../base/paths.js';
import { InputError } from '../../base/problems.js';
import type { Stop } from '../../base/stop.js';
import type { StorageError } from '../../base/storage.js';
import { say, shellQuote } from '../../base/terminal/output.js';
import type { Episode } from '../../judge/score/episode.js';
import { addSpends } from '../../judge/score/spend.js';
import { isScored } from '../../judge/score/summary.js';
import type { BackendName } from '../../tasks/scenario/vocabulary.js';
import { NO_SOURCE } from '../episode/recorder.js';
import { fingerprintsOf } from '../folder/fingerprints.js';
import type { RunFolder, Slot } from '../folder/folder.js';
import { type Contestant, isFree } from '../runner/contestants.js';
import type { Remote, RemoteRun } from '../runner/remote.js';
import type { QueueRequest } from './address.js';
import { collect, collectOrphans, storedTrace } from './collect.js';
import { Jobs } from './jobs.js';
import { readMarker, removeMarker, uncollected, writeMarker } from './marker.js';
import { type Charge, type Plan, QUEUE_VERSION, type SentScenario } from './messages.js';
import { Roster } from './roster.js';
import { packScenarios } from './scenarios.js';
import { Server } from './server.js';
import { Store } from './store.js';

const TICK_MS = 250;
/** An episode that outlasts this many workers may be what ends them. */
const MAX_LOST_TURNS = 3;
const LOST_SPEND =
  'Episodes that were under way are played again, and what they had cost may be missing from the total and the cap.';

/** What the queue needs to know of a run before it has a folder. */
interface QueuedRun {
  readonly backend: BackendName;
  readonly resumed: RunFolder | undefined;
}

function planOf({ folder, earlier }: RemoteRun, scenarios: SentScenario[]): Plan {
  const { backend, seed, settings } = folder.manifest;
  const { models, director, harness, trials, maxCostUsd, maxCostGiven } = settings;
  return {
    version: QUEUE_VERSION,
    release: release(),
    backend,
    // Today's, since a run may be resumed with other code than began it.
    fingerprints: fingerprintsOf([]),
    seed,
    settings: { models, director, harness, trials, maxCostUsd, maxCostGiven },
    scenarios,
    spent: [...groupBy(earlier, ({ model }) => model)].map(([model, episodes]) => ({
      model,
      ...addSpends(episodes),
    })),
  };
}

/** Brings in what an earlier coordinator of this run left on the server, and clears its keys. */
async function recover(server: Server, folder: RunFolder): Promise<void> {
  const marker = readMarker(folder.dir);
  if (!marker) return;
  const store = new Store(server, marker.id);
  const warn = (message: string): void => say(`Warning: ${message}`);
  if (await store.exists()) await collectOrphans(store, folder, warn);
  else if (marker.server !== server.shown) throw new InputError(uncollected(folder.dir, marker));
  else warn(`The queue no longer holds this run. ${LOST_SPEND}`);
  await server.removeRun(marker.id);
  removeMarker(folder.dir);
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
  readonly #closing = new AbortController();
  #begun: (RemoteRun & { readonly roster: Roster }) | undefined;
  #charge: (charge: Charge) => void = () => {};
  #watching: Promise<void> | undefined;
  #failure: StorageError | undefined;
  #turns = 0;

  constructor(
    private readonly server: Server,
    readonly label: BackendLabel,
    private readonly timeoutSeconds: number,
    private readonly stop: Stop,
  ) {
    this.#store = new Store(server, randomBytes(8).toString('hex'));
  }

  async begin(run: RemoteRun): Promise<Contestant[]> {
    const { server } = this;
    const { folder, scenarios, warn } = run;
    const { models } = folder.manifest.settings;
    const names = models.map(({ name }) => name);
    const { sent, saves } = await packScenarios(scenarios);
    const command = `bench worker --queue ${shellQuote(server.shown)}${this.label === 'sim' ? '' : ' --backend game'}`;
    const roster = new Roster(names, command, this.timeoutSeconds, warn);
    this.#begun = { ...run, roster };
    writeMarker(folder.dir, server.shown, this.#store.id);
    try {
      await server.listRun(this.#store.id);
      await this.#store.publish(planOf(run, sent), saves);
    } catch (error) {
      throw server.failure(error);
    }
    for (const [index, name] of names.entries()) this.#jobs.set(name, new Jobs(server, this.#store, index));
    this.#watching = this.#watch(roster);
    return models.map(({ name, endpoint }) => ({
      name,
      costs: endpoint !== undefined && !isFree(endpoint.price),
      get stopped() {
        return roster.stopped(name);
      },
      source: () => NO_SOURCE,
      close: async () => {},
    }));
  }

  onCharge(listener: (charge: Charge) => void): void {
    this.#charge = listener;
  }

  async play(slot: Slot): Promise<Episode | undefined> {
    try {
      return await this.#play(slot);
    } catch (error) {
      if (error instanceof InputError) throw error;
      this.#failure ??= this.server.failure(error);
      throw this.#failure;
    }
  }

  async #play(slot: Slot): Promise<Episode | undefined> {
    const jobs = this.#jobs.get(slot.model);
    if (!this.#begun || !jobs) throw new Error(`The run has not begun for ${slot.model}.`);
    const { folder, roster, warn } = this.#begun;
    const { scenario, trial } = slot;
    for (let lost = 0; ; ) {
      const id = `turn-${++this.#turns}`;
      const earlier = storedTrace(folder, slot).events;
      const turn = { ...slot, base: earlier.length };
      await this.#store.openTurn(id, turn);
      const outcome = await jobs.run(id, { scenario, trial, earlier });
      if (this.#failure) throw this.#failure;
      const episode = await collect(this.#store, folder, [id, turn], warn);
      await this.#store.readCharges(this.#charge);
      if (outcome === 'handed_back') await this.#hear(roster);
      if (outcome === 'ended' || (episode && isScored(episode))) return episode;
      if (this.stop.reason || roster.stopped(slot.model)) return episode;
      if (outcome === 'handed_back') continue;
      const isLast = ++lost >= MAX_LOST_TURNS;
      const next = isLast ? 'It is left unscored' : 'It goes back to the queue';
      warn(`Trial ${trial} of ${scenario} for ${slot.model} lost its worker: ${outcome.lost}. ${next}.`);
      if (isLast) return episode;
    }
  }

  async #watch(roster: Roster): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      try {
        if (!this.#failure) await this.#tick(roster);
      } catch (error) {
        this.#failure ??= this.server.failure(error);
      }
      for (const jobs of this.#failure ? this.#jobs.values() : []) {
        for (const id of jobs.awaited) jobs.settle(id, 'ended');
      }
      await sleep(TICK_MS, undefined, { signal }).catch(() => {});
    }
  }

  async #hear(roster: Roster): Promise<void> {
    const [workers, offers] = await Promise.all([this.server.workers(), this.#store.offers()]);
    const waiting = [...this.#jobs].flatMap(([model, { awaited }]) => (awaited.length > 0 ? [model] : []));
    roster.update(workers, offers, new Set(waiting));
  }

  async #tick(roster: Roster): Promise<void> {
    const { server, stop } = this;
    const store = this.#store;
    if (stop.reason) await store.endLease();
    else if (!(await store.renewLease())) throw new Error(`it lost this run's latest data. ${LOST_SPEND}`);
    await Promise.all([
      this.#hear(roster),
      server.listRun(store.id),
      store.readCharges((charge) => this.#charge(charge)),
    ]);
    for (const [model, jobs] of this.#jobs) {
      const isOver = stop.signal.aborted || roster.stopped(model) !== undefined;
      for (const id of jobs.awaited) {
        if (isOver || (stop.reason && (await store.withdraw(id)))) jobs.settle(id, 'ended');
      }
    }
  }

  /** The run's keys stay only if they hold something that the folder lacks. */
  async close(): Promise<void> {
    this.#closing.abort();
    await this.#watching;
    try {
      await Promise.all([...this.#jobs.values()].map((jobs) => jobs.close()));
      if (!this.#begun || this.server.redis.status !== 'ready') return;
      await this.#store.endLease();
      if ((await this.#store.turns()).length > 0) return;
      await this.server.removeRun(this.#store.id);
      removeMarker(this.#begun.folder.dir);
    } catch (error) {
      say(`Warning: the run's keys were not removed. ${this.server.failure(error).message}`);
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
