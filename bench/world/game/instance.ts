import { closeSync, openSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { type BridgeConnection, connectBridge } from '../../../harness/contract/protocol/client.js';
import { type Bridge, BridgeError, type Result } from '../../../harness/contract/protocol/messages.js';
import { InputError } from '../../base/problems.js';
import type { Processes, Started } from '../../base/processes/processes.js';
import type { WorldStart } from '../backend.js';
import { readSaveBytes } from '../saves/file.js';
import { lacksDisplay, XVFB_ADVICE } from './display.js';
import { InstanceFiles } from './instance-files.js';
import { smapiExecutable } from './locate.js';
import type { GameSettings } from './settings.js';

/** What every instance of a pool shares. */
export interface Launch {
  readonly game: string;
  /** The built mod's folder; null for a stand-in. */
  readonly mod: string | null;
  readonly settings: GameSettings;
  readonly processes: Processes;
  readonly display: Readonly<Record<string, string>>;
}

const TICKS_PER_SECOND = 60;
const LONGEST_SLICE_TICKS = 600;
/** Starting and loading may take this many times the timeout. */
const LOADING_FACTOR = 4;
const EXIT_GRACE_MS = 250;
/** If one of these is in the game's folder, SMAPI waits for a key before it starts. */
const MARKERS = ['StardewModdingAPI.crash.marker', 'StardewModdingAPI.update.marker'];

/** Advances a little at a time, so that a hang shows within the timeout however large a command's budget. */
function sliced(bridge: Bridge, slice: number): Bridge {
  return {
    ...bridge,
    async advance({ ticks: budget }) {
      for (let spent = 0; ; ) {
        const { ticks, ended } = await bridge.advance({ ticks: Math.min(slice, budget - spent) });
        spent += ticks;
        if (ended.length > 0 || ticks === 0 || spent >= budget) return { ticks: spent, ended };
      }
    },
  };
}

/** The mod checks its saves folder before it looks for a save, so asking for none tests that alone. */
async function checkSavesFolder(bridge: Bridge): Promise<void> {
  await bridge.reset({ save: 'no-such-save', seed: 0, edits: [] }).catch((error: unknown) => {
    if (!(error instanceof BridgeError && error.code === 'bad_save')) throw error;
  });
}

/** One running copy of the game. */
export class Instance {
  readonly files: InstanceFiles;
  #process: Started | undefined;
  #connection: BridgeConnection | undefined;
  readonly #gone = new AbortController();

  constructor(private readonly launch: Launch) {
    this.files = new InstanceFiles(launch.processes.scratch);
  }

  async start(): Promise<Result<'hello'>> {
    const { game, mod, settings } = this.launch;
    await this.files.installMod(mod);
    for (const marker of MARKERS) await rm(join(game, 'smapi-internal', marker), { force: true });
    if (this.#gone.signal.aborted) throw new BridgeError('lost', 'The game was stopped as it started.');
    this.#process = this.#spawn();
    void this.#process.ended.then(() => this.#gone.abort());
    const replyMs = settings.timeoutSeconds * 1000;
    this.#connection = await connectBridge(this.files.pipe, {
      connectMs: replyMs * LOADING_FACTOR,
      resetMs: replyMs * LOADING_FACTOR,
      replyMs,
      tickMs: 1000 / TICKS_PER_SECOND / settings.speed,
      signal: this.#gone.signal,
    }).catch((error: unknown) => {
      if (!(error instanceof BridgeError) || error.code !== 'lost') throw error;
      const cause = this.#gone.signal.aborted ? 'The mod never answered.' : error.message;
      const blind = lacksDisplay({ ...this.launch.processes.env, ...this.launch.display }) && mod;
      throw new BridgeError('lost', blind ? `${cause} There is no display. ${XVFB_ADVICE}` : cause);
    });
    await checkSavesFolder(this.#connection.bridge);
    return this.#connection.hello;
  }

  /** Loads a fresh copy of the save, or a new farm. */
  async reset({ save, seed, edits }: WorldStart): Promise<Bridge> {
    if (!this.#connection) throw new BridgeError('lost', 'The game has not started.');
    const { bridge } = this.#connection;
    const earlier = await this.files.listSaves();
    const bytes =
      save === null
        ? null
        : await readSaveBytes(save).catch((error: unknown) => {
            throw error instanceof InputError ? new BridgeError('bad_save', error.message) : error;
          });
    const name = bytes && (await this.files.placeSave(bytes));
    await bridge.reset({ save: name, seed, edits });
    // Only now has the game let go of them. A new farm may reuse the folder of the last with its seed.
    await this.files.removeSaves(earlier.filter((old) => name || !old.endsWith(`_${seed}`)));
    return sliced(bridge, Math.min(LONGEST_SLICE_TICKS, TICKS_PER_SECOND * this.launch.settings.speed));
  }

  /** How the process ended by itself, if it has. Its pipe closes a moment before that is known. */
  fate(): Promise<string | undefined> {
    return Promise.race([this.#process?.ended, delay(EXIT_GRACE_MS, undefined)]);
  }

  get isGone(): boolean {
    return this.#gone.signal.aborted;
  }

  async stop(): Promise<void> {
    this.#gone.abort();
    this.#connection?.close();
    await this.#process?.stop();
  }

  #spawn(): Started {
    const { game, settings, processes, display } = this.launch;
    const { mods, saves, config, pipe, output } = this.files;
    const env = {
      ...processes.env,
      ...display,
      XDG_CONFIG_HOME: config,
      SDL_AUDIODRIVER: 'dummy',
      ALSOFT_DRIVERS: 'null',
      // Otherwise a .NET process that is killed leaves its debugger's sockets behind.
      COMPlus_EnableDiagnostics: '0',
      SMAPI_MODS_PATH: mods,
      STARDEW_BENCH_PIPE: pipe,
      STARDEW_BENCH_SAVES: saves,
      STARDEW_BENCH_SPEED: String(settings.speed),
      STARDEW_BENCH_PARENT: String(process.pid),
    };
    const log = openSync(output, 'a');
    try {
      return processes.start(
        smapiExecutable(game),
        ['--mods-path', mods],
        { cwd: game, env, stdio: ['ignore', log, log] },
        'SIGKILL',
      );
    } finally {
      closeSync(log);
    }
  }
}
