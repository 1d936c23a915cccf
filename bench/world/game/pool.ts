import { basename, join } from 'node:path';
import pLimit, { type LimitFunction } from 'p-limit';
import {
  type BackendLabel,
  type Bridge,
  BridgeError,
  type BridgeErrorCode,
  type Result,
} from '../../../harness/contract/protocol/messages.js';
import { Halt } from '../../base/halt.js';
import { InputError } from '../../base/problems.js';
import type { Backend, WorldStart } from '../backend.js';
import { Instance, type Launch } from './instance.js';

export interface PoolOptions {
  /** Gets a folder of logs for each instance that breaks. */
  readonly logs: string;
  /** Ends every instance at once. Whatever was waiting or playing fails with its reason. */
  readonly signal?: AbortSignal;
  /** Called once, with the cause, if an instance that is needed later cannot be started. */
  onFatal?(message: string): void;
}

const STARTS = 2;
/** A sound instance said no, and any other would say the same. */
const REFUSALS: readonly BridgeErrorCode[] = ['bad_edit', 'bad_save', 'unsupported', 'version_mismatch'];

export function isRefusal(error: unknown): error is BridgeError {
  return error instanceof BridgeError && REFUSALS.includes(error.code);
}

/** Game instances, started as they are needed, and lent first come, first served. */
export class Pool implements Backend {
  readonly rollouts = 3;
  readonly capacity: number;
  readonly #turns: LimitFunction;
  /** Copies of SMAPI that start together contend for the files that they share. */
  readonly #starts = pLimit(1);
  readonly #all = new Set<Instance>();
  readonly #idle: Instance[] = [];
  readonly #refused = new Map<string, BridgeError>();
  #hello: Result<'hello'> | undefined;
  /** Why no more worlds are lent. */
  #ended: unknown;
  #closing: Promise<void> | undefined;

  private constructor(
    private readonly launch: Launch,
    private readonly options: PoolOptions,
  ) {
    this.capacity = launch.settings.instances;
    this.#turns = pLimit(this.capacity);
  }

  /** Starts the first instance, or throws an `InputError` that says why it cannot. Owns `launch.processes`. */
  static async open(launch: Launch, options: PoolOptions): Promise<Pool> {
    const pool = new Pool(launch, options);
    options.signal?.addEventListener('abort', pool.#abort);
    try {
      options.signal?.throwIfAborted();
      pool.#idle.push(await pool.#start());
      return pool;
    } catch (error) {
      await pool.close();
      throw error;
    }
  }

  get hello(): Result<'hello'> {
    if (!this.#hello) throw new Error('No instance has started.');
    return this.#hello;
  }

  get label(): BackendLabel {
    return this.hello.backend;
  }

  withWorld<T>(start: WorldStart, play: (bridge: Bridge) => Promise<T>): Promise<T> {
    return this.#turns(async () => {
      const key = JSON.stringify(start);
      const refused = this.#refused.get(key);
      if (refused) throw refused;
      const instance = await this.#take();
      try {
        const bridge = await instance.reset(start).catch((error: unknown) => {
          if (isRefusal(error)) this.#refused.set(key, error);
          throw error;
        });
        return await play(bridge);
      } catch (error) {
        if (!(error instanceof BridgeError)) throw error;
        if (this.#closing) throw this.#ended;
        if (error.code === 'bad_edit') throw error;
        const { cause, logs } = await this.#retire(instance, error);
        const named = new BridgeError(error.code, `${cause} Logs: ${basename(this.options.logs)}/${logs}`);
        if (this.#refused.has(key)) this.#refused.set(key, named);
        throw named;
      } finally {
        if (this.#all.has(instance)) this.#idle.push(instance);
      }
    });
  }

  close(): Promise<void> {
    this.#ended ??= new Halt('interrupted', 'The game was closed.');
    this.options.signal?.removeEventListener('abort', this.#abort);
    this.#closing ??= Promise.all([...this.#all].map((instance) => instance.stop())).then(async () => {
      // A start that is under way must finish with its files before they are removed.
      await this.#starts(() => {});
      await this.launch.processes.close();
    });
    return this.#closing;
  }

  readonly #abort = (): void => {
    this.#ended ??= this.options.signal?.reason;
    void this.close();
  };

  async #take(): Promise<Instance> {
    if (this.#ended) throw this.#ended;
    const idle = this.#idle.shift();
    if (idle && !idle.isGone) return idle;
    // One that died with no episode in it costs no episode a try.
    if (idle) await this.#retire(idle, new BridgeError('lost', 'The game ended between episodes.'));
    try {
      return await this.#start();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!this.#ended) this.options.onFatal?.(error.message);
      this.#ended ??= new Halt('game', error.message);
      throw this.#ended;
    }
  }

  #start(): Promise<Instance> {
    return this.#starts(async () => {
      for (let attempt = 1; ; attempt++) {
        if (this.#ended) throw this.#ended;
        const instance = new Instance(this.launch);
        this.#all.add(instance);
        try {
          this.#accept(await instance.start());
          return instance;
        } catch (error) {
          if (this.#closing) throw this.#ended;
          if (!(error instanceof BridgeError)) throw error;
          const output = instance.files.lastOutput();
          const { cause, logs } = await this.#retire(instance, error);
          if (attempt < STARTS && !isRefusal(error)) continue;
          const lines = [`The game cannot start. ${cause}`, output, `Logs: ${join(this.options.logs, logs)}`];
          throw new InputError(lines.filter(Boolean).join('\n'));
        }
      }
    });
  }

  /** Every episode of a run carries the first instance's label, so every instance must have it. */
  #accept(hello: Result<'hello'>): void {
    const label = this.#hello?.backend ?? hello.backend;
    if (hello.backend === 'sim' || hello.backend !== label) {
      throw new BridgeError(
        'unsupported',
        `An instance calls itself ${hello.backend}, which this pool is not.`,
      );
    }
    this.#hello ??= hello;
  }

  /** Ends an instance. `logs` names the folder in which its logs were kept. */
  async #retire(instance: Instance, error: BridgeError): Promise<{ cause: string; logs: string }> {
    const { files } = instance;
    const fate = await instance.fate();
    await instance.stop();
    this.#all.delete(instance);
    const logs = await files.keepLogs(join(this.options.logs, files.name)).then(
      () => files.name,
      (failure: unknown) =>
        `${files.name} (not kept: ${failure instanceof Error ? failure.message : failure})`,
    );
    await files.remove();
    return { cause: fate ? `${error.message} Its process ${fate}.` : error.message, logs };
  }
}
