import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { InputError } from '../../base/problems.js';
import { STOP_SIGNALS } from '../../base/stop.js';
import type { Side, Sides } from './match.js';

const [DONE, INCOMPLETE] = [0, 3];

/** Runs `bench run` of either side's code, one at a time. The command line is all that two versions share. */
export class Players {
  interrupted = false;
  #child: ChildProcess | undefined;
  readonly #said = new Set<string>();
  readonly #interrupt = (): void => {
    this.interrupted = true;
    // On Windows this would kill it outright, and the console has already passed Ctrl-C on.
    if (process.platform !== 'win32') this.#child?.kill('SIGINT');
  };

  constructor(
    private readonly entries: Sides<string>,
    private readonly say: (line: string) => void,
  ) {
    for (const signal of STOP_SIGNALS) process.on(signal, this.#interrupt);
  }

  /** Passes on its warnings and progress, and throws what it refused. */
  async run(side: Side, args: readonly string[], quiet = false): Promise<void> {
    if (this.interrupted) return;
    const child = spawn(process.execPath, [this.entries[side], 'run', ...args, '--json'], {
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    this.#child = child;
    const lines: string[] = [];
    createInterface({ input: child.stderr }).on('line', (line) => {
      lines.push(line);
      const labelled = `${side}: ${line}`;
      if (quiet || !/^(Warning: |Stopping|Cannot |\d+\/\d+ episodes)/.test(line) || this.#said.has(labelled))
        return;
      this.#said.add(labelled);
      this.say(labelled);
    });
    const [code] = await once(child, 'close');
    if (code === DONE || code === INCOMPLETE || this.interrupted) return;
    throw new InputError(`The ${side} side cannot play:\n${lines.slice(-30).join('\n')}`);
  }

  close(): void {
    for (const signal of STOP_SIGNALS) process.off(signal, this.#interrupt);
  }
}
