// Which of the runs that were found go on a leaderboard, and on what evidence.
import { basename, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { groupBy } from '../../../harness/base/collections.js';
import { parseJson } from '../../../harness/model/json.js';
import { EVIDENCE, knownVerdict, UNVERIFIED, verifyAndKeep } from '../../analysis/verify/evidence.js';
import { checkSize, type Requirements, unmetBy, unmetEvidence } from '../../analysis/verify/requirements.js';
import { plural } from '../../base/format.js';
import { storedText } from '../../base/input/stored.js';
import { InputError } from '../../base/problems.js';
import { isScored, summarize } from '../../judge/score/summary.js';
import { planOf } from '../../run/folder/manifest.js';
import type { LeftOut } from './data.js';
import { findRuns, isNightFile, whyOf } from './find.js';
import { readNight } from './night-file.js';
import { hideSeeds, SAFE_SEED, withoutSeed } from './private-seed.js';
import { againstSample } from './spot-check.js';
import { readRun, resultsOf, type StoredRun } from './stored-run.js';

export interface Admission extends Requirements {
  readonly isSeedPrivate?: boolean | undefined;
  /** A larger run counts as self-reported, unless it has been verified before. */
  readonly mostPlayed?: number;
}

/** Playing an episode again takes some 25 ms. A run gains nothing by being larger that it would not by losing its traces. */
const MOST_PLAYED = 1500;

const NOT_QUOTED = 'It cannot be read or does not verify. "bench verify" says why.';

interface Refusal {
  readonly path: string;
  readonly why: string;
  /** `why` holds nothing of the run's worlds. */
  readonly isGeneral?: boolean;
  readonly run?: StoredRun | undefined;
}

const Totals = z.object({
  models: z.array(
    z.object({
      model: z.string(),
      episodes: z.number(),
      unscored: z.number(),
      verified: z.number(),
      relativeScore: z.number().nullable().optional(),
      scores: z.array(z.object({ scenario: z.string(), meanScore: z.number().nullable() })).optional(),
    }),
  ),
});

function isAbove(claimed?: number | null, stored?: number | null): boolean {
  return (claimed ?? -Infinity) - (stored ?? Infinity) > 1e-9;
}

/** Where traces are missing or unread, episodes.jsonl can still be held to summary.json. */
function againstSummary({ manifest, episodes }: StoredRun, dir: string): string | null {
  const stored = Totals.safeParse(parseJson(storedText(join(dir, 'summary.json')) ?? '')).data?.models;
  if (!stored) return null;
  const { models } = summarize(planOf(manifest), episodes);
  const edited = stored.find(
    ({ model, episodes: played, unscored, verified, relativeScore, scores = [] }) => {
      const own = models.find((one) => one.model === model);
      // A summary with fewer scores is that of an earlier try.
      if (!own || played - unscored < own.episodes - own.unscored) return false;
      const meanOf = (id: string) => own.scores.find(({ scenario }) => scenario === id)?.meanScore;
      return (
        played - unscored > own.episodes - own.unscored ||
        verified < own.verified ||
        isAbove(own.relativeScore, relativeScore) ||
        scores.some(({ scenario, meanScore }) => isAbove(meanOf(scenario), meanScore))
      );
    },
  );
  return edited ? `episodes.jsonl gives ${edited.model} a better result than summary.json does.` : null;
}

/** Of two copies of a run, the better proven, and then the one that got further. It keeps the other's night. */
function merged(a: StoredRun, b: StoredRun): StoredRun {
  const scored = ({ episodes }: StoredRun): number => episodes.filter(isScored).length;
  const proof = ({ evidence = 'self-reported' }: StoredRun): number => EVIDENCE.indexOf(evidence);
  // A folder that came back from a cache may be behind its night, which the nightly itself wrote.
  const isNightAhead = (x: StoredRun, y: StoredRun): number =>
    Number(!!x.isNight && !x.folder && scored(x) > scored(y));
  const better =
    (isNightAhead(b, a) - isNightAhead(a, b) ||
      proof(b) - proof(a) ||
      scored(b) - scored(a) ||
      Number(!!b.folder) - Number(!!a.folder)) > 0
      ? b
      : a;
  const { date, isNight } = a.isNight ? a : b;
  return { ...better, date, isNight, folder: better.folder ?? a.folder ?? b.folder };
}

async function examine(
  path: string,
  run: StoredRun,
  admission: Admission,
  warn: (message: string) => void,
): Promise<StoredRun | Refusal> {
  const { folder, episodes } = run;
  const unmet = unmetBy(run.manifest, admission);
  if (unmet.length > 0) return { path, why: unmet.join(' '), isGeneral: true };
  if (!folder) return run;
  checkSize(folder);
  let verdict = knownVerdict(folder);
  if (!verdict && (admission.playedAgain || episodes.length <= (admission.mostPlayed ?? MOST_PLAYED))) {
    warn(`Verifying ${path}: ${plural(episodes.length, 'episode')}.`);
    verdict = (await verifyAndKeep(folder)).verdict;
  }
  const { evidence, edit } = verdict ?? UNVERIFIED;
  const why =
    edit ??
    (evidence === 'self-reported' ? againstSummary(run, folder.dir) : null) ??
    (verdict ? null : againstSample(folder, episodes));
  if (why !== null) return { path, why: `It does not verify. ${why}`, run };
  const short = unmetEvidence(evidence, admission);
  if (short.length > 0) return { path, why: short.join(' '), isGeneral: true };
  if (!verdict)
    warn(`${path} is large, so it is shown as self-reported. Run "bench verify" on it, and build once more.`);
  return { ...run, evidence };
}

/** The runs at or under `paths` that pass, each once and oldest first. Throws if there is none. */
export async function admitRuns(
  paths: readonly string[],
  admission: Admission,
  say: (message: string) => void,
): Promise<{ runs: StoredRun[]; leftOut: LeftOut[] }> {
  const { isSeedPrivate } = admission;
  const refused: Refusal[] = [];
  const attempt = async <T>(path: string, work: () => T | Promise<T>): Promise<T | undefined> => {
    try {
      return await work();
    } catch (error) {
      refused.push({ path, why: whyOf(error, path) });
      return undefined;
    }
  };
  const read = new Map<string, StoredRun>();
  for (const path of findRuns(paths))
    await attempt(path, () => read.set(path, isNightFile(path) ? readNight(path) : readRun(path)));

  const known = [admission.seed ?? [], [...read.values()].map(({ manifest }) => manifest.seed)].flat();
  const seeds = isSeedPrivate ? [...new Set(known)] : [];
  // A build's log is often as public as its site.
  const warn = (message: string): void => say(hideSeeds(message, seeds));
  const passed = new Map<string, StoredRun>();
  for (const [path, run] of read) {
    const result = await attempt(path, () => examine(path, run, admission, warn));
    if (result && 'why' in result) refused.push(result);
    else if (result) passed.set(path, result);
  }
  // A night that was recorded from an edited run has the same edit, and no traces to show it.
  for (const [path, night] of [...passed].filter(([, run]) => run.isNight)) {
    const source = refused.find(
      ({ run }) =>
        run?.id === night.id && isDeepStrictEqual(resultsOf(run.episodes), resultsOf(night.episodes)),
    );
    if (source && passed.delete(path)) refused.push({ path, why: source.why });
  }

  const told = refused.map(({ path, why, isGeneral }) => ({
    path,
    why: isSeedPrivate && !isGeneral ? NOT_QUOTED : why,
  }));
  for (const { path, why } of told) warn(`Left out: ${path}: ${why}`);
  if (told.some(({ why }) => why.includes('episodes.jsonl')))
    warn('"bench report DIR --write" makes episodes.jsonl again from the traces.');
  if (passed.size === 0)
    throw new InputError(`No run ${read.size > 0 ? 'passes' : 'can be read'}, so no site was built.`);
  if (isSeedPrivate && [...passed.values()].some(({ manifest }) => manifest.seed < SAFE_SEED))
    warn(
      'Warning: a seed of under nine digits can be found by trying each against the figures. Draw a larger one.',
    );

  const order = ({ date, manifest, id }: StoredRun): string => `${date} ${manifest.createdAt} ${id}`;
  const runs = [...groupBy([...passed.values()], ({ id }) => id).values()]
    .map((copies) => copies.reduce(merged))
    .map((run) => (isSeedPrivate ? withoutSeed(run, seeds) : run))
    .sort((a, b) => (order(a) < order(b) ? -1 : 1));
  const leftOut = told.map(({ path, why }) => ({
    name: hideSeeds(basename(resolve(path)), seeds),
    why: hideSeeds(why, seeds),
  }));
  return { runs, leftOut };
}
