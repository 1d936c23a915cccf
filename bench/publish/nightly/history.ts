import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { lockFolder } from '../../base/lock.js';
import { InputError } from '../../base/problems.js';
import { isFile, storing } from '../../base/storage.js';
import { NIGHT_SUFFIX, readNight, writeNight } from '../leaderboard/night-file.js';
import { readRun, resultsOf } from '../leaderboard/stored-run.js';

export const Night = z.iso.date();

/** The nightly folder: whole runs in `runs/`, and what is worth keeping of each in `history/`. */
export class History {
  readonly runsDir: string;
  readonly historyDir: string;

  constructor(dir: string) {
    this.runsDir = join(dir, 'runs');
    this.historyDir = join(dir, 'history');
  }

  runOf(night: string): string {
    return join(this.runsDir, night);
  }

  fileOf(night: string): string {
    return join(this.historyDir, night + NIGHT_SUFFIX);
  }

  hasRun(night: string): boolean {
    return existsSync(join(this.runOf(night), 'run.json'));
  }

  hasRuns(): boolean {
    return this.#nights().length > 0;
  }

  /** Also takes in an earlier night that was killed before it was recorded, or was resumed since. */
  record(tonight: string): void {
    const changedAt = (file: string): number => (isFile(file) ? statSync(file).mtimeMs : 0);
    for (const night of this.#nights()) {
      const isStale = changedAt(join(this.runOf(night), 'episodes.jsonl')) > changedAt(this.fileOf(night));
      if (isStale || night === tonight) this.#archive(night);
    }
  }

  /** Deletes the folders of all but the latest `keep` nights, each only once the history holds it. */
  prune(keep: number, tonight: string): void {
    for (const night of this.#nights().slice(0, -keep)) {
      if (night === tonight) continue;
      unlessRefused(() => {
        const release = lockFolder(this.runOf(night));
        try {
          if (this.#archive(night)) rmSync(this.runOf(night), { recursive: true, maxRetries: 3 });
        } finally {
          release();
        }
      });
    }
  }

  /** Those that have a run's folder, oldest first. */
  #nights(): string[] {
    const names = existsSync(this.runsDir) ? readdirSync(this.runsDir) : [];
    return names.filter((name) => Night.safeParse(name).success && this.hasRun(name)).sort();
  }

  /** None if the night's file is missing or damaged. */
  #resultsIn(night: string): Map<string, string> {
    let results = new Map<string, string>();
    unlessRefused(() => {
      if (isFile(this.fileOf(night))) results = resultsOf(readNight(this.fileOf(night)).episodes);
    });
    return results;
  }

  #archive(night: string): boolean {
    return unlessRefused(() => {
      const run = readRun(this.runOf(night));
      // A folder that came back from a cache or a backup may be behind the history, and an edited one differs.
      const [results, recorded] = [resultsOf(run.episodes), this.#resultsIn(night)];
      if (results.size <= recorded.size && !isDeepStrictEqual(results, recorded)) return;
      storing(this.historyDir, () => mkdirSync(this.historyDir, { recursive: true }));
      writeNight(this.fileOf(night), night, run);
    });
  }
}

/** False for a run that is in use, or damaged: it stays as it is, and the site's build names the damage. */
function unlessRefused(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
