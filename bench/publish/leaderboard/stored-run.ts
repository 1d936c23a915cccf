import { join } from 'node:path';
import { z } from 'zod';
import { BackendLabel } from '../../../harness/contract/protocol/messages.js';
import type { Evidence } from '../../analysis/verify/evidence.js';
import { digest } from '../../base/digest.js';
import { Cause } from '../../base/halt.js';
import { parseStored, storedText } from '../../base/input/stored.js';
import { InputError } from '../../base/problems.js';
import { countClasses, type Episode } from '../../judge/score/episode.js';
import { ENDINGS } from '../../judge/score/judge.js';
import { isScored } from '../../judge/score/summary.js';
import { FORMAT_VERSION, References } from '../../judge/trace/events.js';
import { RUN_FORMAT, RunFolder, slotKey } from '../../run/folder/folder.js';
import type { Manifest } from '../../run/folder/manifest.js';

/** A run's results, as it stored them. */
export interface StoredRun {
  /** The same for every copy of a run. */
  readonly id: string;
  /** Its night, or else the day that it began, in UTC. */
  readonly date: string;
  /** It is in a history. */
  readonly isNight?: boolean | undefined;
  /** Absent until it has been verified, and if it cannot be. */
  readonly evidence?: Evidence | undefined;
  /** Only if its seed has been taken out: a number that it shares with the runs on that seed, and that says no more. */
  readonly seedMark?: number;
  readonly manifest: Manifest;
  readonly episodes: readonly Episode[];
  /** Absent for a night of which only the history is left. */
  readonly folder?: RunFolder | undefined;
}

const Count = z.int().min(0);
const Usd = z.number().min(0).nullable();
const Spend = z.object({
  requests: Count,
  inputTokens: z.number().min(0),
  cachedTokens: z.number().min(0),
  outputTokens: z.number().min(0),
  costUsd: Usd,
  pricedCalls: Count,
  unpricedCalls: Count,
});

const EpisodeLine: z.ZodType<Episode> = Spend.extend({
  formatVersion: z.literal(FORMAT_VERSION),
  backend: BackendLabel,
  model: z.string(),
  scenario: z.string(),
  skill: z.string(),
  trial: z.int().min(1),
  seed: z.number(),
  outcome: z.enum(['verified', 'failed', 'graded', 'unscored']),
  graded: z.boolean().default(false),
  score: z.number().nullable().default(null),
  relativeScore: z.number().nullable().default(null),
  references: References.nullable().default(null),
  moneyByDay: z.array(z.number()).optional(),
  ending: z.enum(ENDINGS).nullable(),
  cause: Cause.nullable(),
  detail: z.string().nullable(),
  calls: Count,
  wastedCalls: Count,
  erroredCalls: Count,
  // A run has no count for a class that was added after it was played.
  classes: z.record(z.string(), Count).transform((stored) => countClasses((name) => stored[name] ?? 0)),
  truncatedCalls: Count,
  repairedCalls: Count,
  falseClaims: Count,
  milestones: Count,
  milestonesPossible: Count.nullable().default(null),
  days: Count,
  oracleCalls: Count.nullable(),
  directed: z.boolean().default(false),
  roles: z.record(z.string(), Spend).default({}),
  costByDayUsd: z.array(Usd).default([]),
  providers: z.array(z.string()),
}).refine((one) => one.erroredCalls <= one.wastedCalls && one.wastedCalls <= one.calls, {
  path: ['wastedCalls'],
  message: 'It does not fit the other counts',
});

/** A history holds a great many, and a compiled schema checks them several times as fast. */
export const StoredEpisode = z.compile(EpisodeLine);

export function idOf(manifest: Manifest): string {
  const { backend, createdAt, seed, settings, fingerprints, carriedFrom } = manifest;
  const models = [...new Set(settings.models.map(({ name }) => name))];
  const carried = carriedFrom ? [carriedFrom, manifest.versions] : [];
  return digest(JSON.stringify([createdAt, backend, seed, models, fingerprints, ...carried]));
}

/** Throws unless each episode is one that the run planned, and is listed once. */
export function storedRun(manifest: Manifest, episodes: readonly Episode[], file: string): StoredRun {
  const { backend, createdAt, settings } = manifest;
  const models = new Set(settings.models.map(({ name }) => name));
  const scenarios = new Set(manifest.scenarios.map(({ id }) => id));
  if (models.size === 0 || scenarios.size === 0)
    throw new InputError({ file, message: 'The run has no models or no scenarios.' });
  const seen = new Set<string>();
  for (const { model, scenario, trial, backend: own } of episodes) {
    const key = slotKey({ model, scenario, trial });
    const planned =
      models.has(model) && scenarios.has(scenario) && trial <= settings.trials && own === backend;
    if (!planned || seen.has(key)) {
      const problem = planned ? 'is listed twice' : 'is not of this run';
      throw new InputError({ file, message: `Trial ${trial} of ${model} on ${scenario} ${problem}.` });
    }
    seen.add(key);
  }
  return { id: idOf(manifest), date: createdAt.slice(0, 10), manifest, episodes };
}

export function resultOf({ outcome, score, relativeScore }: Episode): string {
  return `${outcome} ${score} ${relativeScore}`;
}

/** The result of each scored episode, by its key, for comparing two copies of a run. */
export function resultsOf(episodes: readonly Episode[]): Map<string, string> {
  return new Map(episodes.filter(isScored).map((episode) => [slotKey(episode), resultOf(episode)]));
}

export function readRun(dir: string): StoredRun {
  const folder = RunFolder.open(dir);
  // Its models would count twice, and seem to cost nothing.
  if (folder.manifest.replayOf)
    throw new InputError({ file: dir, message: 'This is a replay. Give the run that it was made from.' });
  const file = join(dir, 'episodes.jsonl');
  const stored = storedText(file);
  if (stored === undefined) throw new InputError({ file, message: 'It is missing.' });
  const episodes = stored
    .split('\n')
    .flatMap((text, index) =>
      text.trim() ? [parseStored(text, StoredEpisode, RUN_FORMAT, { file, line: index + 1 })] : [],
    );
  return { ...storedRun(folder.manifest, episodes, file), folder };
}
