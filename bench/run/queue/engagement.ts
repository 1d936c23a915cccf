import { Worker } from 'bullmq';
import { Stop } from '../../base/stop.js';
import type { Scenario } from '../../tasks/scenario/trial.js';
import type { Backend } from '../../world/backend.js';
import { JobData, type JobResult, type Offer, Plan, PlanHeader } from './messages.js';
import { unpackScenarios } from './scenarios.js';
import { causeOf, type Server, SILENCE_MS } from './server.js';
import { queueName, Store } from './store.js';
import { Troupe } from './troupe.js';
import type { Vouched } from './vouch.js';

const STALL_CHECK_MS = 2000;

/** What a worker brings to every run. */
export interface Equipment {
  readonly id: string;
  readonly server: Server;
  readonly own: PlanHeader;
  readonly backend: Backend;
  readonly vouched: readonly Vouched[];
  /** Episodes at once, per model. */
  readonly concurrency: number;
  /** Where saves are kept. */
  readonly folder: string;
  /** Throws if the backend cannot play them. */
  check(scenarios: readonly Scenario[], seed: number, trials: number): Promise<void>;
  say(message: string): void;
}

/** Why a worker may not play a plan, if so. */
export function mismatch(own: PlanHeader, plan: PlanHeader | undefined): string | undefined {
  if (plan?.version !== own.version)
    return "Its queue format is not the run's. Install the coordinator's build of stardew-bench.";
  if (plan.backend !== own.backend) return `Its backend is ${own.backend}, and the run's is ${plan.backend}.`;
  const parts = (['rules', 'scorer', 'prompts', 'code'] as const).filter(
    (part) => own.fingerprints[part] !== plan.fingerprints[part],
  );
  if (parts.length === 0) return undefined;
  return `It differs from the coordinator in its ${parts.join(', ')} (release ${own.release}; the coordinator has ${plan.release}). Install the same build on both.`;
}

/** One worker's part in one run. */
export class Engagement {
  readonly store: Store;
  readonly #stop = new Stop();
  readonly #offer: Offer = { declined: [], warnings: [] };
  readonly #listeners: Worker[] = [];
  readonly #playing = new Set<Promise<unknown>>();
  readonly #joined: Promise<void>;
  #troupe: Troupe | undefined;
  #episodes = 0;

  constructor(
    private readonly equipment: Equipment,
    id: string,
  ) {
    this.store = new Store(equipment.server, id);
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
    this.equipment.say(`Run ${this.store.id}: ${message}`);
  }

  /** Returns why not, if it cannot. */
  async #join(): Promise<string | undefined> {
    const { own, backend, vouched, folder, check } = this.equipment;
    const { store } = this;
    const data = await store.plan();
    const refusal = mismatch(own, PlanHeader.safeParse(data).data);
    if (refusal) return refusal;
    const plan = Plan.parse(data);
    const scenarios = await unpackScenarios(plan, store, folder);
    await check(scenarios, plan.seed, plan.settings.trials);
    const troupe = new Troupe({ plan, scenarios, store, backend, stop: this.#stop });
    this.#troupe = troupe;
    await troupe.open(vouched, (warning) => {
      this.#offer.warnings.push(warning);
      this.#say(warning);
    });
    for (const [index, { name }] of plan.settings.models.entries()) {
      if (!this.#declines(troupe, name) && !this.isStopped) this.#listen(troupe, name, index);
    }
    return undefined;
  }

  #declines(troupe: Troupe, model: string): boolean {
    const reason = troupe.whyNot(model);
    if (reason && this.#offer.declined.every((one) => one.model !== model)) {
      this.#offer.declined.push({ model, reason });
      this.#say(`${model} is left to other workers. ${reason}`);
    }
    return reason !== undefined;
  }

  #listen(troupe: Troupe, model: string, index: number): void {
    const { server, concurrency } = this.equipment;
    const play = async (turn: string, data: unknown): Promise<JobResult> => {
      try {
        const result = await troupe.play(model, turn, JobData.parse(data));
        if (result === 'ended') this.#episodes++;
        return result;
      } catch (error) {
        this.#say(`an episode of ${model} is dropped. ${causeOf(error)}.`);
        throw new Error(causeOf(error));
      } finally {
        const declines = this.#declines(troupe, model);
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
    // A lost lock or connection shows in the turn that it ends, or in the worker's own commands.
    listener.on('error', () => {});
    this.#listeners.push(listener);
  }

  /** Tells the coordinator what this worker plays. While it joins, which can be slow, it counts as willing. */
  async report(): Promise<void> {
    await this.store.offer(this.equipment.id, this.#offer);
  }

  /** Sends nothing more, and soon drops the requests in flight. Asked again, it drops them now. */
  interrupt(reason: string): void {
    this.#stop.request(reason);
  }

  /** Waits for the episodes under way to be handed back. */
  async leave(reason: string): Promise<void> {
    const { server } = this.equipment;
    if (!this.isStopped) this.interrupt(reason);
    await this.#joined;
    const isUp = server.redis.status === 'ready';
    await Promise.allSettled(this.#listeners.map((listener) => listener.close(!isUp)));
    await Promise.allSettled(this.#playing);
    await this.#troupe?.close();
    if (this.#offer.refusal === undefined) this.#say(`left, with ${this.#episodes} played.`);
    // BullMQ may have written a key since the coordinator removed them.
    if (isUp && !(await this.store.exists())) await server.removeRun(this.store.id);
  }
}
