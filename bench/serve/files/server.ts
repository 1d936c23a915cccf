import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { BackendLabel } from '../../../harness/contract/protocol/messages.js';
import { refused } from '../../../harness/contract/session/tool.js';
import { errorCode, isFile, StorageError, storageError, storing, writeAtomic } from '../../base/storage.js';
import type { FreePlay } from '../host/host.js';
import { FileAction, toCall } from './actions.js';
import { type ActionResult, FILES_VERSION, readJson } from './state.js';

export const STATE_FILE = 'bridge_data.json';
export const ACTION_FILE = 'actions.json';
const CLAIMED = 'actions.claimed.json';
const REJECTED = 'actions.rejected.json';
const LEFTOVER = 'actions.leftover.json';

/** Short, since the original client overwrites an action that still waits. */
const POLL_MS = 10;
const PUBLISH_MS = 250;
/** A client that writes in place may not have finished when its file is claimed. */
const SECOND_LOOK_MS = 200;
const RESULTS_KEPT = 32;
/** On Windows, a file that another program has open cannot be renamed for the moment. */
const NOT_NOW = ['ENOENT', 'EBUSY', 'EPERM'];

/** Plays the original mod's part: publishes the state, and runs each action once, in order. */
export class FileServer {
  #results: ActionResult[] = [];
  #published = { at: 0, results: this.#results, failed: false };

  constructor(
    private readonly dir: string,
    private readonly play: FreePlay,
    private readonly backend: BackendLabel,
    private readonly say: (message: string) => void,
  ) {}

  /** An action from before was meant for another world, so it is kept and not run. */
  async start(): Promise<void> {
    for (const name of [CLAIMED, ACTION_FILE].filter((one) => existsSync(this.#path(one)))) {
      storing(this.#path(LEFTOVER), () => renameSync(this.#path(name), this.#path(LEFTOVER)));
      this.say(`${name} was left from before, and is not run. It is now ${this.#path(LEFTOVER)}`);
    }
    await this.#publish();
  }

  /** Throws if the game is lost. */
  async serve(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      if (this.#claim()) await this.#take();
      const { at, results } = this.#published;
      if (results !== this.#results || performance.now() - at >= PUBLISH_MS) await this.#republish();
      await delay(POLL_MS);
    }
  }

  #path(name: string): string {
    return join(this.dir, name);
  }

  /** Reading and then deleting would erase an action that was written in between. */
  #claim(): boolean {
    if (!isFile(this.#path(ACTION_FILE))) return false;
    try {
      renameSync(this.#path(ACTION_FILE), this.#path(CLAIMED));
      return true;
    } catch (error) {
      if (NOT_NOW.includes(errorCode(error) ?? '')) return false;
      throw storageError(this.#path(CLAIMED), error);
    }
  }

  async #take(): Promise<void> {
    const claimed = this.#path(CLAIMED);
    const data = readJson(claimed) ?? (await delay(SECOND_LOOK_MS).then(() => readJson(claimed)));
    const action = FileAction.safeParse(data).data;
    const call = action && toCall(action);
    const record = ({ ok, text }: { ok: boolean; text: string }): void => {
      const result = { id: action?.id, actionType: action?.actionType ?? null, success: ok, detail: text };
      this.#results = [...this.#results, result].slice(-RESULTS_KEPT);
      if (!ok) this.say(`${action?.actionType ?? ACTION_FILE} failed: ${text}`);
    };
    if (call) {
      rmSync(claimed, { force: true });
      // Not awaited: the state goes on being published, and later actions queue behind this one.
      this.play.call(call.tool, call.args).then(record, (error: unknown) => record(refused(String(error))));
      return;
    }
    storing(this.#path(REJECTED), () => renameSync(claimed, this.#path(REJECTED)));
    const problem = action ? 'There is no such actionType.' : 'It is not a JSON object with an actionType.';
    record(refused(`${problem} It is kept as ${REJECTED}.`));
  }

  async #publish(): Promise<void> {
    // Taken before the read, so that no result appears ahead of its effect.
    const results = this.#results;
    const state = await this.play.snapshot();
    const data = { formatVersion: FILES_VERSION, backend: this.backend, ...state, actionResults: results };
    writeAtomic(this.#path(STATE_FILE), `${JSON.stringify(data)}\n`);
    this.#published = { at: performance.now(), results, failed: false };
  }

  async #republish(): Promise<void> {
    try {
      await this.#publish();
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      if (!this.#published.failed) this.say(`${error.message} It is being tried again.`);
      this.#published = { at: performance.now(), results: this.#results, failed: true };
    }
  }
}
