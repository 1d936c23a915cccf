// A run's folder that environments fill, episode by episode. Several processes may fill one at once.

import { existsSync, mkdirSync, readFileSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { foldName } from '../../../harness/contract/text/nearest.js';
import { isRecord, parseJson } from '../../../harness/model/json.js';
import { lockFolder } from '../../base/lock.js';
import { InputError } from '../../base/problems.js';
import { isFile, storing, writeAtomic } from '../../base/storage.js';
import type { Environment } from '../../env/env.js';
import type { Episode } from '../../judge/score/episode.js';
import type { TraceEvent } from '../../judge/trace/events.js';
import { readTrace } from '../../judge/trace/file.js';
import { storePicture } from '../../judge/trace/pictures.js';
import { isBaseline } from '../../run/baselines/baselines.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../../run/config/agent.js';
import { suiteFingerprint } from '../../run/folder/fingerprints.js';
import { checkVacant, claimPath, RunFolder, scoreEvents, slotKey } from '../../run/folder/folder.js';
import { type Manifest, rowName, Settings } from '../../run/folder/manifest.js';
import { newManifest } from '../../run/runner/prepare.js';
import { whyNotResumable } from '../../run/runner/resume.js';

const LOCK_WAIT_MS = 30_000;

interface World {
  readonly seed: number;
  readonly trial: number;
}

/** Undefined if another process has the folder. */
function tryLock(dir: string): (() => void) | undefined {
  try {
    return lockFolder(dir);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function removeIfEmpty(dir: string): void {
  try {
    rmdirSync(dir);
  } catch {
    // Another environment is still playing.
  }
}

export class SharedRun {
  /** This environment's part of run.json, but for the seed and the number of trials. */
  readonly #own: Manifest;
  /** What releases each trial that it holds. */
  readonly #claims = new Map<number, () => void>();
  /** No trial before this one is free. */
  #next = 1;
  #hasJoined = false;

  constructor(
    private readonly dir: string,
    private readonly name: string,
    private readonly env: Pick<Environment, 'scenario' | 'backend' | 'observe'>,
  ) {
    if (isBaseline(foldName(name))) throw new InputError(`"${name}" is a baseline. Choose another name.`);
    const settings = Settings.parse({
      models: [{ name: rowName(name, env.observe) }],
      observe: env.observe,
      agent: { name, timeoutSeconds: DEFAULT_TIMEOUT_SECONDS },
      trials: 1,
      concurrency: 1,
      maxCostUsd: 0,
      maxCostGiven: false,
    });
    this.#own = newManifest(dir, env.backend.label, 1, settings, [env.scenario]);
  }

  /**
   * Takes a trial for this environment: the one asked for, or else the first that nobody has played.
   * `begun` is the trial of an episode that is yet to be stored. If this throws, nothing has changed.
   */
  claim(wanted: Partial<World>, begun: number | undefined): Promise<World> {
    return this.#locked(() => {
      const folder = this.#joined(wanted.seed);
      const take = (trial: number): boolean => trial !== begun && this.#take(folder, trial);
      if (wanted.trial === undefined) {
        while (!take(this.#next)) this.#next++;
      } else if (!take(wanted.trial)) {
        throw new InputError(
          `Trial ${wanted.trial} of ${this.env.scenario.id} is already in ${this.dir}, or being played. A run holds one attempt at each.`,
        );
      }
      const trial = wanted.trial ?? this.#next;
      for (const held of this.#claims.keys()) if (held !== trial && held !== begun) this.#unclaim(held);
      this.#hasJoined = true;
      return { seed: folder.manifest.seed, trial };
    });
  }

  store(episode: Episode, events: readonly TraceEvent[]): Promise<void> {
    return this.#locked(() => {
      const { manifest } = RunFolder.open(this.dir);
      const settings = { ...manifest.settings, trials: Math.max(manifest.settings.trials, episode.trial) };
      const folder = new RunFolder(this.dir, { ...manifest, settings });
      if (settings.trials > manifest.settings.trials) folder.writeManifest();
      const file = folder.tracePath(episode);
      storing(file, () => mkdirSync(dirname(file), { recursive: true }));
      writeAtomic(file, events.map((event) => `${JSON.stringify(storePicture(file, event))}\n`).join(''));
      folder.appendEpisode(episode);
      this.#unclaim(episode.trial);
    });
  }

  /** Brings the summary and the episode files up to date. */
  async close(): Promise<void> {
    if (!this.#hasJoined) return;
    await this.#locked(() => {
      for (const trial of this.#claims.keys()) this.#unclaim(trial);
      const folder = RunFolder.open(this.dir);
      const episodes = episodesOf(folder);
      folder.writeResults(episodes, folder.summarize(episodes));
    });
  }

  /** The run, begun if it is new, with this environment's scenario in it. */
  #joined(seed: number | undefined): RunFolder {
    const isNew = !existsSync(join(this.dir, 'run.json'));
    if (isNew) checkVacant(this.dir, 'out');
    const stored = isNew
      ? new RunFolder(this.dir, { ...this.#own, seed: seed ?? 1 })
      : RunFolder.open(this.dir);
    const objection = this.#objectionTo(stored, seed);
    if (objection) throw new InputError(`The run in ${this.dir} cannot take this episode. ${objection}`);
    const { manifest } = stored;
    const added = this.#own.scenarios.filter(({ id }) => !manifest.scenarios.some((one) => one.id === id));
    if (!isNew && added.length === 0) return stored;
    const scenarios = [...manifest.scenarios, ...added];
    const fingerprints = { ...manifest.fingerprints, scenarios: suiteFingerprint(scenarios) };
    const folder = new RunFolder(this.dir, { ...manifest, scenarios, fingerprints });
    folder.writeManifest();
    return folder;
  }

  #objectionTo(folder: RunFolder, seed: number | undefined): string | undefined {
    const { settings, backend, scenarios, seed: own } = folder.manifest;
    const { scenario } = this.env;
    if (!settings.agent || settings.agent.command !== undefined) return '"bench run" made it.';
    if (settings.agent.name !== this.name)
      return `Its agent is "${settings.agent.name}", not "${this.name}".`;
    if (settings.observe !== this.env.observe)
      return `It observes ${settings.observe ?? 'text'}, not ${this.env.observe ?? 'text'}.`;
    if (backend !== this.#own.backend) return `It was played on ${backend}, not on ${this.#own.backend}.`;
    if (seed !== undefined && seed !== own)
      return `A run has one seed, and its seed is ${own}, not ${seed}. Call reset() with no seed for its next trial.`;
    if (scenarios.some(({ id, fingerprint }) => id === scenario.id && fingerprint !== scenario.fingerprint))
      return `The scenario "${scenario.id}", or its save, has changed since it began.`;
    return whyNotResumable(folder);
  }

  #take(folder: RunFolder, trial: number): boolean {
    if (this.#claims.has(trial)) return true;
    const { scenario, observe } = this.env;
    const slot = { model: rowName(this.name, observe), scenario: scenario.id, trial };
    if (isFile(folder.tracePath(slot))) return false;
    const dir = this.#claimPath(trial);
    storing(dir, () => mkdirSync(dir, { recursive: true }));
    const release = tryLock(dir);
    if (release) this.#claims.set(trial, release);
    return release !== undefined;
  }

  #unclaim(trial: number): void {
    this.#claims.get(trial)?.();
    this.#claims.delete(trial);
    removeIfEmpty(this.#claimPath(trial));
    removeIfEmpty(dirname(this.#claimPath(trial)));
  }

  #claimPath(trial: number): string {
    return claimPath(this.dir, { scenario: this.env.scenario.id, trial });
  }

  /** Each holder keeps the lock for a moment only, so it is worth waiting for. */
  async #locked<T>(work: () => T): Promise<T> {
    storing(this.dir, () => mkdirSync(this.dir, { recursive: true }));
    const deadline = performance.now() + LOCK_WAIT_MS;
    for (;;) {
      const release = performance.now() < deadline ? tryLock(this.dir) : lockFolder(this.dir);
      if (release) {
        try {
          return work();
        } finally {
          release();
        }
      }
      await delay(5 + Math.random() * 20);
    }
  }
}

/** Every environment that closes writes the results, so only a trace that has no line yet is scored again. */
function episodesOf(folder: RunFolder): Episode[] {
  const list = join(folder.dir, 'episodes.jsonl');
  const lines = isFile(list) ? readFileSync(list, 'utf8').split('\n').map(parseJson).filter(isRecord) : [];
  const listed = new Map(lines.map((line) => [slotKey(line), line as unknown as Episode]));
  return folder.allSlots().flatMap((slot) => {
    const file = folder.tracePath(slot);
    return isFile(file) ? (listed.get(slotKey(slot)) ?? scoreEvents(readTrace(file).events, file)) : [];
  });
}
