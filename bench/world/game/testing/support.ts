import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { expect } from 'vitest';
import { type Finished, PLANT_ROW, Project } from '../../../testing/cli.js';
import { installTestHost } from '../../../testing/test-host.js';
import { smapiExecutable } from '../locate.js';

export const UNIX = process.platform !== 'win32';
export const GAME = 'Stardew Valley';
export const PATIENTLY = { timeout: 60_000 };

/** Notes each start, and writes a log where SMAPI would. */
const RECORDER = `#!/bin/sh
env > "starts/$$.tmp" && ls -R "$2" smapi-internal > "starts/$$.files"
mkdir -p "$XDG_CONFIG_HOME/StardewValley/ErrorLogs"
echo "log of $$" > "$XDG_CONFIG_HOME/StardewValley/ErrorLogs/SMAPI-latest.txt"
mv "starts/$$.tmp" "starts/$$"
`;

export function isAlive(pid: number): boolean {
  try {
    // An orphan that has ended stays listed, as a zombie, in a container with nothing to reap it.
    if (process.platform === 'linux') return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** A player's machine: a home, a temporary folder and a game folder, all with a space in their paths. */
export class Machine extends Project {
  readonly env: Record<string, string> = {
    ...Object.fromEntries(['TMPDIR', 'TEMP', 'TMP'].map((name) => [name, this.path('t')])),
    HOME: this.path('home'),
    XDG_CONFIG_HOME: this.path('home', '.config'),
    XDG_CACHE_HOME: this.path('home', '.cache'),
    // Nothing connects to it. It only saves starting Xvfb.
    DISPLAY: 'unused',
  };

  constructor() {
    super();
    for (const folder of [['t'], ['home'], [GAME, 'starts'], [GAME, 'smapi-internal']])
      mkdirSync(this.path(...folder), { recursive: true });
    this.write('row.yaml', PLANT_ROW);
  }

  /** Makes a shell script the game's executable. Unix only. */
  withScript(script: string): this {
    chmodSync(this.path(this.write(`${GAME}/StardewModdingAPI`, RECORDER + script)), 0o755);
    return this;
  }

  /** On Unix the test host is started through the recorder, after `before`. */
  async withTestHost(before = ''): Promise<this> {
    const { executable, env } = await installTestHost(this.path(GAME));
    Object.assign(this.env, env);
    if (!UNIX) return this;
    renameSync(executable, this.path(GAME, 'host'));
    return this.withScript(`${before}\nexec ./host "$@"\n`);
  }

  runArgs(...args: string[]): string[] {
    const scenarios = args.includes('--scenarios') ? [] : ['--scenarios', 'row.yaml'];
    return [
      'run',
      '--backend',
      'game',
      '--game-path',
      GAME,
      '--game-speed',
      '100',
      '--out',
      'run',
      ...scenarios,
      ...args,
    ];
  }

  run(args: string[], env: Record<string, string> = {}): Promise<Finished> {
    return this.command(this.runArgs(...args), env);
  }

  command(args: string[], env: Record<string, string> = {}): Promise<Finished> {
    return this.bench(args, { env: { ...this.env, ...env } });
  }

  /** Of every start of the game so far. Empty on Windows. */
  pids(): number[] {
    return readdirSync(this.path(GAME, 'starts')).map(Number).filter(Number.isInteger);
  }

  environmentOf(pid: number): Record<string, string> {
    const lines = this.read(GAME, 'starts', String(pid)).split('\n');
    return Object.fromEntries(lines.map((line) => line.split(/=(.*)/, 2)));
  }

  leftovers(): (string | number)[] {
    return [...this.pids().filter(isAlive), ...readdirSync(this.path('t'))];
  }

  expectNothingLeft(): void {
    expect(this.leftovers()).toEqual([]);
    // Windows does not let go of a program that is running.
    const executable = smapiExecutable(this.path(GAME));
    if (!UNIX && existsSync(executable)) rmSync(executable);
  }
}
