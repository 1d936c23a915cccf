import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { digest } from '../../base/digest.js';
import { parseStored, type StoredFormat, storedText } from '../../base/input/stored.js';
import { LOCK_FILE } from '../../base/lock.js';
import { InputError, type Problem } from '../../base/problems.js';
import { isFile, storing, TEMPORARY, writeAtomic } from '../../base/storage.js';
import { VERSIONS } from '../../base/versions.js';
import { type Episode, EpisodeScorer } from '../../judge/score/episode.js';
import { rescored } from '../../judge/score/rescore.js';
import { type Summary, summarize } from '../../judge/score/summary.js';
import { FORMAT_VERSION, type TraceEvent } from '../../judge/trace/events.js';
import { readTrace } from '../../judge/trace/file.js';
import type { Scoring } from '../../judge/trace/scoring.js';
import { LOGS_FOLDER } from '../../world/game/settings.js';
import { episodesCsv } from './csv.js';
import { hasLostLine, isLost, type Listed, listedEpisodes } from './listed.js';
import { hasSuccess, Manifest, planOf } from './manifest.js';
import { type Report, withStandings } from './standing.js';

/** Of a run's files, and of the history that is made from them. */
export const RUN_FORMAT: StoredFormat = {
  version: FORMAT_VERSION,
  damaged: (problem) => `It is damaged: ${problem}.`,
};

/** One episode of a run. */
export interface Slot {
  readonly model: string;
  readonly scenario: string;
  readonly trial: number;
}

/** Also of a stored line that has not been checked. */
export function slotKey({ model, scenario, trial }: Record<string, unknown> | Slot): string {
  return JSON.stringify([model, scenario, trial]);
}

/** Safe on every file system. A name that had to be changed gets a hash, so that no two collide. */
export function safeName(name: string): string {
  if (/^[a-z0-9][a-z0-9_-]{0,59}$/.test(name) && !/^(con|prn|aux|nul|com\d|lpt\d)$/.test(name)) return name;
  return `${name
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-/, '')
    .slice(0, 50)}~${digest(name).slice(0, 8)}`;
}

/** The folder that an environment locks while it plays an episode of a run, so that no other plays the same. */
export function claimPath(dir: string, { scenario, trial }: Omit<Slot, 'model'>): string {
  return join(dir, '.playing', `${safeName(scenario)}.${trial}`);
}

/** By the parameters that the trace records, unless `scoring` gives others. */
export function scoreEvents(events: readonly TraceEvent[], file: string, scoring?: Scoring): Episode {
  try {
    const scorer = new EpisodeScorer();
    for (const event of scoring ? rescored(events, scoring) : events) scorer.add(event);
    return scorer.result();
  } catch (error) {
    throw new InputError({
      file,
      message: `This trace is damaged. ${error instanceof Error ? error.message : error}`,
    });
  }
}

function asLine(episode: Episode): string {
  return `${JSON.stringify(episode)}\n`;
}

const BATCH = 200;

/** A large run's file is never in memory whole. There is always a first batch, which may be empty. */
function* inBatches(
  episodes: readonly Episode[],
  render: (batch: readonly Episode[], isFirst: boolean) => string,
): Generator<string> {
  for (let from = 0; from === 0 || from < episodes.length; from += BATCH)
    yield render(episodes.slice(from, from + BATCH), from === 0);
}

export function asJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Throws unless a new run can go in `dir` without touching anything. */
export function checkVacant(dir: string, option = '--out'): void {
  if (!existsSync(dir)) return;
  if (!statSync(dir).isDirectory())
    throw new InputError(`${option}: ${dir} is a file. Give a new or empty folder.`);
  const leftovers = [`run.json${TEMPORARY}`, LOGS_FOLDER];
  const names = readdirSync(dir).filter((name) => !LOCK_FILE.test(name) && !leftovers.includes(name));
  if (names.includes('run.json')) {
    throw new InputError(
      `${option}: ${dir} already holds a run. Continue it with --resume, or give another folder.`,
    );
  }
  if (names.length > 0) throw new InputError(`${option}: ${dir} is not empty. Give a new or empty folder.`);
}

/** What a run's traces give. */
export interface Scored {
  readonly episodes: Episode[];
  /** The traces whose last line was cut short. */
  readonly torn: string[];
  /** The lines of episodes.jsonl whose trace is missing, or has lost its end. */
  readonly lost: Listed[];
}

/** A run on disk. run.json and the traces are the record; the other files follow from them. */
export class RunFolder {
  constructor(
    readonly dir: string,
    readonly manifest: Manifest,
  ) {}

  static open(dir: string): RunFolder {
    const file = join(dir, 'run.json');
    const text = storedText(file);
    if (text === undefined) {
      const message = existsSync(dir) ? "This is not a run's folder: it has no run.json." : 'No such folder.';
      throw new InputError({ file: dir, message });
    }
    return new RunFolder(dir, parseStored(text, Manifest, RUN_FORMAT, { file }));
  }

  /** Trial by trial, and within one scenario by scenario: the order of play. */
  slots(model: string): Slot[] {
    const { scenarios, settings } = this.manifest;
    return Array.from({ length: settings.trials }, (_, index) =>
      scenarios.map(({ id }) => ({ model, scenario: id, trial: index + 1 })),
    ).flat();
  }

  allSlots(): Slot[] {
    return this.manifest.settings.models.flatMap(({ name }) => this.slots(name));
  }

  tracePath({ model, scenario, trial }: Slot): string {
    return join(this.dir, 'traces', safeName(model), `${safeName(scenario)}.${trial}.jsonl`);
  }

  /** False for a run that was kept without its traces. */
  hasTraces(): boolean {
    return (
      existsSync(join(this.dir, 'traces')) && this.allSlots().some((slot) => isFile(this.tracePath(slot)))
    );
  }

  /** Where an outside agent's output goes. */
  logPath({ model, scenario, trial }: Slot): string {
    return join(this.dir, 'logs', safeName(model), `${safeName(scenario)}.${trial}.log`);
  }

  /** A later scorer may have parameters that this release would ignore, and so give other figures. */
  checkScorerIsKnown(): void {
    const { versions, release } = this.manifest;
    if (versions.scorer <= VERSIONS.scorer) return;
    throw new InputError({
      file: this.dir,
      message: `This run has scorer ${versions.scorer}, and this release knows up to ${VERSIONS.scorer}. Upgrade stardew-bench to ${release} or later.`,
    });
  }

  /** Scores every trace afresh, as `scoreEvents` does. */
  score(scoring?: Scoring): Scored {
    this.checkScorerIsKnown();
    const episodes: Episode[] = [];
    const torn: string[] = [];
    const problems: Problem[] = [];
    const lines = new Map(listedEpisodes(this.dir).map((line) => [slotKey(line), line]));
    const lost = new Map(lines);
    for (const slot of this.allSlots()) {
      const file = this.tracePath(slot);
      if (!isFile(file)) continue;
      try {
        const { events, isTorn, isNumbered } = readTrace(file);
        if (isTorn) torn.push(file);
        if (events.length === 0) continue;
        const recorded = scoreEvents(events, file);
        const listed = lines.get(slotKey(slot));
        if (!isNumbered && hasLostLine(events, recorded, listed))
          throw new InputError({ file, message: 'This trace is damaged. It has lost a line.' });
        if (listed && !isLost(listed, recorded)) lost.delete(slotKey(slot));
        const episode = scoring ? scoreEvents(events, file, scoring) : recorded;
        const belongs = this.tracePath(episode) === file && episode.backend === this.manifest.backend;
        if (belongs) episodes.push(episode);
        else problems.push({ file, message: 'This trace is of another episode or backend.' });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        problems.push(...error.problems);
      }
    }
    if (problems.length === 0) return { episodes, torn, lost: [...lost.values()] };
    throw new InputError([
      ...problems,
      { message: 'Move a damaged trace out of the folder, and its episode counts as unplayed.' },
    ]);
  }

  /** Whether a kill cut the last line of episodes.jsonl short. */
  hasTornList(): boolean {
    const file = join(this.dir, 'episodes.jsonl');
    return isFile(file) && /[^\n]/.test(readFileSync(file).subarray(-1).toString());
  }

  writeManifest(): void {
    writeAtomic(join(this.dir, 'run.json'), asJson(this.manifest));
    storing(this.dir, () => mkdirSync(join(this.dir, 'traces'), { recursive: true }));
  }

  appendEpisode(episode: Episode): void {
    const file = join(this.dir, 'episodes.jsonl');
    storing(file, () => appendFileSync(file, asLine(episode)));
  }

  writeEpisodes(episodes: readonly Episode[]): void {
    writeAtomic(
      join(this.dir, 'episodes.jsonl'),
      inBatches(episodes, (batch) => batch.map(asLine).join('')),
    );
  }

  summarize(episodes: readonly Episode[], scorer: number = this.manifest.versions.scorer): Report {
    const scenarios = this.manifest.scenarios.filter(hasSuccess).map(({ id }) => id);
    const report = withStandings(summarize(planOf(this.manifest), episodes), scenarios, episodes, scorer);
    const { label, replayOf, carriedFrom } = this.manifest;
    return {
      ...report,
      ...(label && { label }),
      ...(replayOf && { replayOf }),
      ...(carriedFrom && { carriedFrom }),
    };
  }

  /** `episodes` in the order of `allSlots`. */
  writeResults(episodes: readonly Episode[], summary: Summary): void {
    this.writeEpisodes(episodes);
    writeAtomic(join(this.dir, 'summary.json'), asJson(summary));
    writeAtomic(join(this.dir, 'episodes.csv'), inBatches(episodes, episodesCsv));
  }
}
