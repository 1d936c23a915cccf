// Runs the built command line in a scratch folder, as a user would.
import { type ChildProcess, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { packagePath } from '../base/paths.js';
import type { Episode } from '../judge/score/episode.js';
import type { Summary } from '../judge/score/summary.js';
import type { TraceEvent } from '../judge/trace/events.js';

export const MAIN = packagePath('dist', 'cli', 'main.js');

/**
 * Most of a test's commands end before optimised code pays for its compiling, so only long ones are optimised.
 * Later versions of Node lack the flag for that. A larger young heap saves collections at start-up.
 */
export const NODE_FLAGS = [
  ...(process.version.startsWith('v20.') ? ['--interrupt-budget=2000000'] : []),
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
];

export interface Finished {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

interface Options {
  readonly env?: Record<string, string>;
  readonly input?: string;
}

/** With no key in its environment, the command cannot reach the default endpoint. */
function environment(extra: Record<string, string> = {}) {
  const kept = Object.entries(process.env).filter(
    ([name]) => !/^(OPENAI|OPENROUTER|ANTHROPIC|STARDEW)_|^(GAME_PATH|NODE_EXTRA_CA_CERTS)$/.test(name),
  );
  return { ...Object.fromEntries(kept), ...extra };
}

export class Project implements Disposable {
  /** Has a space in it, as many users' paths do. */
  readonly dir = mkdtempSync(join(tmpdir(), 'bench test-'));

  path(...parts: string[]): string {
    return join(this.dir, ...parts);
  }

  /** An object is written as YAML. Returns `name`. */
  write(name: string, content: string | Buffer | object): string {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(
      this.path(name),
      typeof content === 'string' || Buffer.isBuffer(content) ? content : stringify(content),
    );
    return name;
  }

  read(...parts: string[]): string {
    return readFileSync(this.path(...parts), 'utf8');
  }

  start(
    args: readonly string[],
    { env, input = '' }: Options = {},
  ): { child: ChildProcess; finished: Promise<Finished> } {
    const child = spawn(process.execPath, [...NODE_FLAGS, MAIN, ...args], {
      cwd: this.dir,
      env: environment(env),
    });
    child.stdin.on('error', () => {}).end(input);
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text;
      });
    }
    return {
      child,
      finished: new Promise((resolve) => child.on('close', (code) => resolve({ code, ...output }))),
    };
  }

  bench(args: readonly string[], options?: Options): Promise<Finished> {
    return this.start(args, options).finished;
  }

  lines<T>(...parts: string[]): T[] {
    return this.read(...parts)
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  }

  episodes(run: string): Episode[] {
    return this.lines(run, 'episodes.jsonl');
  }

  summary(run: string): Summary {
    return JSON.parse(this.read(run, 'summary.json'));
  }

  /** Relative to the project, sorted. */
  traceFiles(run: string): string[] {
    return readdirSync(this.path(run, 'traces'), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.jsonl'))
      .sort()
      .map((file) => join(run, 'traces', file));
  }

  traces(run: string): TraceEvent[][] {
    return this.traceFiles(run).map((file) => this.lines(file));
  }

  [Symbol.dispose](): void {
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Five tilled tiles at (62,20)-(66,20), in a cleared yard, and five seeds. */
export const PLANT_ROW = {
  objective: 'Plant the 5 Parsnip Seeds in the tilled row south of the house.',
  save: 'new',
  setup: {
    date: { season: 'spring', day: 5, year: 1 },
    weather: 'sun',
    location: 'Farm',
    tile: [64, 17],
    inventory: { 'Parsnip Seeds': 5 },
    clear: [{ from: [58, 17], to: [79, 28] }],
    soil: [{ from: [62, 20], to: [66, 20] }],
  },
  success: 'plantedCrops >= 5 and inventory.Parsnip Seeds == 0',
  limits: { decisions: 12 },
  tags: ['planting'],
  solution: [{ do: 'plant', item: 'Parsnip Seeds', tiles: { find: 'empty soil' } }],
};

export const ROW = [62, 63, 64, 65, 66].map((x) => ({ x, y: 20 }));
