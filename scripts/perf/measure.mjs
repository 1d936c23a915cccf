// Runs a Node program in a scratch folder, and reports what it used.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const ROOT = fromRoot('');
export const mainOf = (root) => join(root, 'dist', 'bench', 'main.js');
export const MAIN = fromRoot('dist/cli/main.js');

export async function inScratch(work) {
  const dir = mkdtempSync(join(tmpdir(), 'bench-perf-'));
  try {
    return await work(dir);
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

/** `codes` lists the exit codes that count as having worked. */
export async function measure(dir, args, codes = [0]) {
  const usage = join(dir, 'usage.json');
  const probe = new URL('./usage.mjs', import.meta.url).href;
  // Extra certificates, where a machine has them, slow every start of Node and are no part of this.
  const { NODE_EXTRA_CA_CERTS, ...inherited } = process.env;
  const started = performance.now();
  const child = spawn(process.execPath, ['--import', probe, ...args], {
    cwd: dir,
    env: {
      ...inherited,
      OPENAI_API_KEY: '',
      OPENROUTER_API_KEY: '',
      PERF_USAGE_FILE: usage,
      XDG_CACHE_HOME: join(dir, 'cache'),
    },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output)) {
    child[name].on('data', (text) => {
      output[name] += text;
    });
  }
  const [code] = await once(child, 'close');
  const seconds = (performance.now() - started) / 1000;
  if (!codes.includes(code)) throw new Error(`${args.join(' ')} exited with ${code}:\n${output.stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(usage, 'utf8'));
  return { ...output, seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function rounded(value) {
  return value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 2 : value < 100 ? 1 : 0 });
}

/** A row of the report, whose target is an upper limit. */
export function figure(what, value, unit, limit, detail) {
  const now = `${rounded(value)}${unit}${detail ? ` (${detail})` : ''}`;
  return { what, target: `${rounded(limit)}${unit}`, now, met: value <= limit };
}

/** A row whose target is a lower limit. With no limit, it has no verdict. */
export function atLeast(what, value, unit, limit, detail) {
  return { ...figure(what, value, unit, limit ?? 0, detail), met: limit && value >= limit };
}
