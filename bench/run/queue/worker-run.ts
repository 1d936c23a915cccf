import { Worker } from 'bullmq';
import { Stop } from '../../base/stop.js';
import type { Scenario } from '../../tasks/scenario/trial.js';
import type { Backend } from '../../world/backend.js';
import type { AllowedEndpoint } from './allowed-endpoints.js';
import { EpisodeRunner } from './episode-runner.js';
import { JobData, type JobResult, type Offer, Plan, PlanHeader } from './messages.js';
import { codeWarning, mismatch } from './plan.js';
import { unpackScenarios } from './scenarios.js';
import { causeOf, type Server, SILENCE_MS } from './server.js';
import { queueName, Store } from './store.js';

const STALL_CHECK_MS = 2000;

/** What a worker has, whichever run it plays for. */
export interface WorkerContext {
  readonly id: string;
  readonly server: Server;
  readonly own: PlanHeader;
  readonly backend: Backend;
  readonly allowed: readonly AllowedEndpoint[];
  /** Episodes at once, per model. */
  readonly concurrency: number;
  /** Where saves are kept. */
  readonly folder: string;
  /** Throws if the backend cannot play them. */
  check(scenarios: readonly Scenario[], seed: number, trials: number): Promise<void>;
  say(message: string): void;
}

/** One worker's part in one run. */
export class WorkerRun {
  readonly store: Store;
  readonly #stop = new Stop();
  readonly #offer: Offer = { declined: [], warnings: [] };
  readonly #listeners: Worker[] = [];
  readonly #playing = new Set<Promise<unknown>>();
  readonly #joined: Promise<void>;
  #runner: EpisodeRunner | undefined;
  #episodes = 0;

  constructor(
    private readonly context: WorkerContext,
    id: string,
  ) {
    this.store = new Store(context.server, id);
    this.#joined = this.#join()
      .catch((error: unknown) => `${causeOf(error)}.`)
      .then((refusal) => {
        this.#offer.refusal = refusal;
        this.#say(refusal ? `this worker is refused. ${refusal}` : 'joined.');
      });
  }

  get isStopped(): boolean {
    return this.#stop.reason !== undefined;
  }

  #say(message: string): void {
    this.context.say(`Run ${this.store.id}: ${message}`);
  }

  /** Reads the plan and starts to listen for jobs. Returns the reason if this worker cannot play the run. */
  async #join(): Promise<string | undefined> {
    const { own, backend, allowed, folder, check } = this.context;
    const { store } = this;
    const data = await store.plan();
    const refusal = mismatch(own, PlanHeader.safeParse(data).data);
    if (refusal) return refusal;
    const plan = Plan.parse(data);
    const scenarios = await unpackScenarios(plan, store, folder);
    await check(scenarios, plan.seed, plan.settings.trials);
    const runner = new EpisodeRunner({ plan, scenarios, store, backend, stop: this.#stop });
    this.#runner = runner;
    const warn = (warning: string): void => {
      this.#offer.warnings.push(warning);
      this.#say(warning);
    };
    const otherCode = codeWarning(own, plan);
    if (otherCode) warn(otherCode);
    await runner.open(allowed, warn);
    for (const [index, { name }] of plan.settings.models.entries()) {
      if (!this.#declines(runner, name) && !this.isStopped) this.#listen(runner, name, index);
    }
    return undefined;
  }

  #declines(runner: EpisodeRunner, model: string): boolean {
    const reason = runner.whyNot(model);
    if (reason && this.#offer.declined.every((one) => one.model !== model)) {
      this.#offer.declined.push({ model, reason });
      this.#say(`${model} is left to other workers. ${reason}`);
    }
    return reason !== undefined;
  }

  #listen(runner: EpisodeRunner, model: string, index: number): void {
    const { server, concurrency } = this.context;
    const play = async (assignment: string, data: unknown): Promise<JobResult> => {
      try {
        const result = await runner.play(model, assignment, JobData.parse(data));
        if (result === 'ended') this.#episodes++;
        return result;
      } catch (error) {
        this.#say(`an episode of ${model} is dropped. ${causeOf(error)}.`);
        throw new Error(causeOf(error));
      } finally {
        const declines = this.#declines(runner, model);
        if (declines || this.isStopped) void listener.pause(true).catch(() => {});
        // A short run could end before the next regular report, and never hear why.
        if (declines) await this.report().catch(() => {});
      }
    };
    const listener: Worker = new Worker(
      queueName(index),
      (job) => {
        const playing = play(job.id ?? '', job.data).finally(() => this.#playing.delete(playing));
        this.#playing.add(playing);
        return playing;
      },
      {
        connection: server.redis,
        prefix: this.store.prefix,
        concurrency,
        lockDuration: SILENCE_MS,
        lockRenewTime: SILENCE_MS / 5,
        stalledInterval: STALL_CHECK_MS,
        // A stalled job fails, and the coordinator makes a new one that carries the replies so far.
        maxStalledCount: 0,
      },
    );
    // A lost lock or connection is reported by the assignment that it ends, or by the worker's next command.
    listener.on('error', () => {});
    this.#listeners.push(listener);
  }

  /** Tells the coordinator what this worker plays. While it joins, which can be slow, it counts as willing. */
  async report(): Promise<void> {
    await this.store.offer(this.context.id, this.#offer);
  }

  /** Sends no more requests, and drops those in flight after a grace period. A second call drops them at once. */
  interrupt(reason: string): void {
    this.#stop.request(reason);
  }

  /** Waits for the episodes under way to be handed back. */
  async leave(reason: string): Promise<void> {
    const { server } = this.context;
    if (!this.isStopped) this.interrupt(reason);
    await this.#joined;
    const isUp = server.redis.status === 'ready';
    await Promise.allSettled(this.#listeners.map((listener) => listener.close(!isUp)));
    await Promise.allSettled(this.#playing);
    await this.#runner?.close();
    if (this.#offer.refusal === undefined) this.#say(`left, with ${this.#episodes} played.`);
    // BullMQ may have written a key since the coordinator removed them.
    if (isUp && !(await this.store.exists())) await server.removeRun(this.store.id);
  }
}
