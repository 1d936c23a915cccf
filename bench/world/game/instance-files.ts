import { randomUUID } from 'node:crypto';
import { closeSync, fstatSync, mkdirSync, mkdtempSync, openSync, readSync } from 'node:fs';
import { copyFile, cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { MOD_NAME } from './mod-cache.js';

const WINDOWS = process.platform === 'win32';
const SMAPI_CONFIG = { CheckForUpdates: false, ListenForConsoleInput: false };
const TAIL_BYTES = 2000;
const TAIL_LINES = 8;
const REMOVE = { recursive: true, force: true, maxRetries: 10 } as const;

/** All that one instance has to itself. */
export class InstanceFiles {
  readonly folder: string;
  readonly mods: string;
  readonly saves: string;
  readonly config: string;
  /** Whatever the process prints. */
  readonly output: string;
  readonly pipe: string;
  #savesPlaced = 0;

  constructor(scratch: string) {
    this.folder = mkdtempSync(join(scratch, 'game-'));
    this.mods = join(this.folder, 'Mods');
    this.config = join(this.folder, 'config');
    // Where the game would put them by itself, on the systems where it follows XDG_CONFIG_HOME.
    this.saves = join(this.config, 'StardewValley', 'Saves');
    this.output = join(this.folder, 'output.txt');
    this.pipe = WINDOWS ? `\\\\.\\pipe\\stardew-bench-${randomUUID()}` : join(this.folder, 'pipe');
    for (const folder of [this.mods, this.saves]) mkdirSync(folder, { recursive: true });
  }

  get name(): string {
    return basename(this.folder);
  }

  async installMod(mod: string | null): Promise<void> {
    await writeFile(join(this.mods, 'SMAPI-config.json'), JSON.stringify(SMAPI_CONFIG));
    if (mod) await cp(mod, join(this.mods, MOD_NAME), { recursive: true });
  }

  /** Copies a save in, and returns its name. It is new each time, as a night of the last may still be saving. */
  async placeSave(bytes: Buffer): Promise<string> {
    const name = `Bench_${++this.#savesPlaced}`;
    await mkdir(join(this.saves, name));
    await writeFile(join(this.saves, name, name), bytes);
    return name;
  }

  /** The names of the saves here now. The mod keeps the game's other data under a dot. */
  async listSaves(): Promise<string[]> {
    return (await readdir(this.saves)).filter((name) => !name.startsWith('.'));
  }

  async removeSaves(names: readonly string[]): Promise<void> {
    for (const name of names) await rm(join(this.saves, name), REMOVE);
  }

  lastOutput(): string {
    const file = openSync(this.output, 'a+');
    const tail = Buffer.alloc(TAIL_BYTES);
    const length = readSync(file, tail, 0, TAIL_BYTES, Math.max(0, fstatSync(file).size - TAIL_BYTES));
    closeSync(file);
    return tail.toString('utf8', 0, length).trim().split(/\r?\n/).slice(-TAIL_LINES).join('\n');
  }

  /** Copies the process's output and SMAPI's logs to `target`. */
  async keepLogs(target: string): Promise<void> {
    await mkdir(target, { recursive: true });
    await copyFile(this.output, join(target, basename(this.output)));
    const logs = join((WINDOWS && process.env.APPDATA) || this.config, 'StardewValley', 'ErrorLogs');
    for (const name of await readdir(logs).catch(() => [])) {
      const text = await readFile(join(logs, name), 'utf8').catch(() => '');
      // On Windows every copy of the game logs to one folder, and a log names its own mods folder.
      if (!WINDOWS || text.includes(this.name)) await writeFile(join(target, name), text);
    }
  }

  async remove(): Promise<void> {
    // What is still locked goes with the scratch folder.
    await rm(this.folder, REMOVE).catch(() => {});
  }
}
