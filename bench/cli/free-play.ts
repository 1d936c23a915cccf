import { join } from 'node:path';
import { type BackendLabel, type Bridge, BridgeError } from '../../harness/contract/protocol/messages.js';
import { BACKEND_TITLES } from '../analysis/report/closing.js';
import { Halt } from '../base/halt.js';
import { InputError } from '../base/problems.js';
import { STOP_SIGNALS } from '../base/stop.js';
import type { Flags } from '../base/terminal/flags.js';
import { EXIT, say } from '../base/terminal/output.js';
import { gameSettingsOf } from '../run/backends/flags.js';
import { openBackend } from '../run/backends/open-backend.js';
import { attach } from '../serve/host/attach.js';
import { type FreePlay, openFreePlay } from '../serve/host/host.js';
import { loadSuite } from '../tasks/scenario/suite.js';
import { resolveTrial } from '../tasks/scenario/trial.js';
import type { BackendName } from '../tasks/scenario/vocabulary.js';
import type { WorldStart } from '../world/backend.js';
import { sayWarnings, seedOf } from './selection.js';

export const WORLD_FLAGS = ['backend', 'attach', 'scenario', 'seed', 'game-path'];
/** Where a game that free play starts keeps its logs. */
const LOGS_IN = join('results', 'runs', 'free-play');

/** `signal` aborts on Ctrl-C. */
type Use = (play: FreePlay, backend: BackendLabel, signal: AbortSignal) => Promise<void>;

async function startOf(flags: Flags, backend: BackendName): Promise<WorldStart> {
  const seed = seedOf(flags);
  const path = flags.text('scenario');
  const found =
    path === undefined ? [] : await loadSuite({ paths: [path], tags: [], backend }, flags.problems);
  if (found.length > 1)
    flags.problems.add(`--scenario takes one scenario, and ${path} holds ${found.length}.`);
  flags.problems.throwIfAny();
  sayWarnings(found);
  const [scenario] = found;
  if (!scenario) return { save: null, seed, edits: [{ type: 'place', location: 'Farm', x: 64, y: 15 }] };
  const trial = resolveTrial(scenario, seed, 1);
  return { save: scenario.save, seed: trial.seed, edits: [...trial.edits] };
}

async function lend(bridge: Bridge, label: BackendLabel, signal: AbortSignal, use: Use): Promise<void> {
  const play = await openFreePlay(bridge, { live: true });
  say(`Free play on ${BACKEND_TITLES[label]}. The clock is running, and nothing is scored.`);
  try {
    await use(play, label, signal);
  } finally {
    await play.close();
  }
}

async function openWorld(flags: Flags, signal: AbortSignal, use: Use): Promise<void> {
  const { problems } = flags;
  const name = flags.choice('backend', ['sim', 'game'] as const) ?? 'sim';
  if (flags.on('attach')) {
    if (name !== 'game') problems.add('--attach needs --backend game.');
    for (const flag of ['scenario', 'seed', 'game-path'].filter((one) => flags.has(one)))
      problems.add(`--${flag} cannot be given with --attach, which joins the game as it is.`);
    problems.throwIfAny();
    const { bridge, hello, close } = await attach(say);
    return lend(bridge, hello.backend, signal, use).finally(close);
  }
  const settings = { game: gameSettingsOf(flags, name, LOGS_IN), models: [], trials: 1 };
  const start = await startOf(flags, name);
  const backend = await openBackend({
    dir: LOGS_IN,
    settings,
    seed: start.seed,
    scenarios: [],
    signal,
    onFatal: say,
  });
  try {
    await backend.withWorld(start, async (bridge) => {
      await bridge.live({ live: true });
      await lend(bridge, backend.label, signal, use);
    });
  } finally {
    await backend.close();
  }
}

/** Runs `work` with a signal that Ctrl-C aborts. A second Ctrl-C ends the process. */
export async function interruptible(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const stop = new AbortController();
  const interrupt = (): void => stop.abort(new Halt('interrupted', 'Stopped.'));
  for (const signal of STOP_SIGNALS) process.once(signal, interrupt);
  try {
    await work(stop.signal);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  }
}

/** Opens the live world that the flags describe, lends it to `use`, and returns the exit code. */
export async function withFreePlay(flags: Flags, use: Use): Promise<number> {
  try {
    await interruptible((signal) => openWorld(flags, signal, use));
    return EXIT.done;
  } catch (error) {
    if (error instanceof BridgeError && error.code === 'bad_edit') throw new InputError(error.message);
    if (!(error instanceof BridgeError || error instanceof Halt)) throw error;
    say(error.message);
    return EXIT.incomplete;
  }
}
