import { groupBy, sum } from '../../../harness/base/collections.js';
import type { BackendLabel } from '../../../harness/contract/protocol/messages.js';
import { exactPercent, someOf } from '../../base/format.js';
import { clopperPearson } from '../../base/stats/interval.js';
import { mean } from '../../base/stats/scores.js';
import type { Episode } from '../../judge/score/episode.js';
import { relativeScoresOf } from '../../judge/score/scores.js';
import { isScored, ratio } from '../../judge/score/summary.js';
import type { Manifest } from '../../run/folder/manifest.js';
import { passesOf } from '../../run/folder/standing.js';
import { type Objection, skillsBelowFloor, type WeakSkill } from './breadth.js';
import { scoreBounds, scoreBoundsAt } from './scores.js';

export interface Claim {
  readonly id: string;
  readonly title: string;
  /** The sentence. */
  readonly claim: string;
  /** 0 in a claim about scores. */
  readonly minCompletion: number;
  readonly minRelativeScore?: number | undefined;
  /** On the mean of each episode's wasted ratio. */
  readonly maxWaste: number;
  /** The least completion in each skill of its scenarios. */
  readonly minSkillCompletion?: number | undefined;
  /** Narrower claims, each of which must be supported too. */
  readonly requires?: readonly Claim[] | undefined;
  readonly scenarios: readonly {
    readonly id: string;
    readonly fingerprint: string;
    readonly skill: string;
  }[];
}

export type Verdict = 'supported' | 'refuted' | 'undecided';
type Interval = readonly [number, number];

export interface ModelVerdict {
  readonly model: string;
  readonly verdict: Verdict;
  /** Why it is not supported. Null if it is. */
  readonly why: string | null;
  /** Scored episodes. The two rates are of these, and null when there are none. */
  readonly scored: number;
  readonly completion: number | null;
  readonly waste: number | null;
  /** 95% Clopper-Pearson, over all of the claim's episodes: one without a score might have gone either way. */
  readonly completionInterval: Interval;
  readonly wasteInterval: Interval;
  /** Only in a claim about scores, where they decide in place of completion. */
  readonly relativeScore?: number | null;
  readonly relativeScoreInterval?: Interval;
  /** If undecided: the smallest run that would decide it at these rates. Null if none in reach would. */
  readonly freshRun: { readonly trials: number; readonly episodes: number } | null;
}

export interface ClaimResult extends Omit<Claim, 'scenarios' | 'requires'> {
  /** Ids. */
  readonly requires: readonly string[];
  /** A verdict holds on this backend alone. */
  readonly backend: BackendLabel;
  readonly scenarios: readonly string[];
  /** Those that the run did not play, or played in another form. */
  readonly lacking: readonly string[];
  /** The claim has scenarios, and the run has them all. */
  readonly covered: boolean;
  /** The n of the intervals: the claim's scenarios times the run's trials. */
  readonly episodes: number;
  readonly models: readonly ModelVerdict[];
}

export const MOST_TRIALS = 1000;

function verdictOf(claim: Claim, result: Interval, waste: Interval): Verdict {
  const { minRelativeScore: least = claim.minCompletion, maxWaste } = claim;
  if (result[1] < least || waste[0] > maxWaste) return 'refuted';
  return result[0] >= least && waste[1] <= maxWaste ? 'supported' : 'undecided';
}

/** Each bound takes the `unknown` episodes at their worst for it. */
function bounds(total: number, unknown: number, n: number): Interval {
  const rate = (part: number): number => Math.min(1, ratio(part, n) ?? 0);
  return [clopperPearson(rate(total), n)[0], clopperPearson(rate(total + unknown), n)[1]];
}

function freshRun(
  claim: Claim,
  resultAt: (n: number) => Interval,
  waste: number,
  weak: readonly WeakSkill[],
): ModelVerdict['freshRun'] {
  const decides = (trials: number): boolean => {
    const n = trials * claim.scenarios.length;
    const verdict = verdictOf(claim, resultAt(n), clopperPearson(waste, n));
    if (verdict === 'refuted' || weak.some(({ refutesAt }) => refutesAt?.(trials))) return true;
    return verdict === 'supported' && weak.every(({ refutesAt }) => !refutesAt);
  };
  if (!decides(MOST_TRIALS)) return null;
  let [tooFew, trials] = [0, MOST_TRIALS];
  while (trials - tooFew > 1) {
    const middle = Math.floor((tooFew + trials) / 2);
    if (decides(middle)) trials = middle;
    else tooFew = middle;
  }
  return { trials, episodes: trials * claim.scenarios.length };
}

function objectionsOf(claim: Claim, result: Interval, waste: Interval, unscored: number): Objection[] {
  const { minRelativeScore: least = claim.minCompletion, maxWaste } = claim;
  const measure = claim.minRelativeScore === undefined ? 'completion' : 'the relative score';
  const objection = (refutes: boolean, name: string, side: string, threshold: number): Objection => {
    const open = `too few ${unscored > 0 ? 'scored ' : ''}episodes to tell ${name} from`;
    return { refutes, why: `${refutes ? `${name} is ${side}` : open} ${exactPercent(threshold)}` };
  };
  return [
    ...(result[0] < least ? [objection(result[1] < least, measure, 'under', least)] : []),
    ...(waste[1] > maxWaste ? [objection(waste[0] > maxWaste, 'waste', 'over', maxWaste)] : []),
  ];
}

/** A run that is to decide a claim must decide those that it requires. */
function largest(claim: Claim, runs: readonly ModelVerdict['freshRun'][]): ModelVerdict['freshRun'] {
  const trials = Math.max(...runs.map((run) => run?.trials ?? Number.POSITIVE_INFINITY));
  return Number.isFinite(trials) ? { trials, episodes: trials * claim.scenarios.length } : null;
}

const REASONS_GIVEN = 2;

function judgeModel(
  claim: Claim,
  model: string,
  scored: readonly Episode[],
  { episodes, covered }: Pick<ClaimResult, 'episodes' | 'covered'>,
  required: readonly ClaimResult[],
): ModelVerdict {
  const { passes, trials } = passesOf(scored);
  const wasted = sum(scored, ({ wastedCalls, calls }) => ratio(wastedCalls, calls) ?? 0);
  const [completion, waste] = [ratio(passes, trials), ratio(wasted, scored.length)];
  const completionInterval = bounds(passes, episodes - trials, episodes);
  const wasteInterval = bounds(wasted, episodes - scored.length, episodes);
  const scores = claim.minRelativeScore === undefined ? undefined : relativeScoresOf(scored);
  const ofScores = scores && {
    relativeScore: mean(scores),
    relativeScoreInterval: scoreBounds(scores, episodes),
  };
  const resultAt = (n: number): Interval =>
    scores ? scoreBoundsAt(scores, n) : clopperPearson(completion ?? 1, n);
  const unmet = required.flatMap(({ title, models }) =>
    models
      .filter((one) => one.model === model && one.verdict !== 'supported')
      .map((one) => ({ ...one, title })),
  );
  const result = ofScores?.relativeScoreInterval ?? completionInterval;
  const weak = skillsBelowFloor(claim, scored, episodes / claim.scenarios.length);
  const objections = [
    ...(covered ? [] : [{ refutes: false, why: 'the run lacks some of its scenarios' }]),
    ...weak,
    ...unmet.map(({ title, verdict }) => ({
      refutes: verdict === 'refuted',
      why: `"${title}" is ${verdict}`,
    })),
    ...objectionsOf(claim, result, wasteInterval, episodes - scored.length),
  ];
  const refutations = objections.filter(({ refutes }) => refutes);
  const verdict = refutations.length > 0 ? 'refuted' : objections.length > 0 ? 'undecided' : 'supported';
  const reasons = (verdict === 'refuted' ? refutations : objections).map(({ why }) => why);
  return {
    model,
    verdict,
    why: someOf(reasons, REASONS_GIVEN) || null,
    scored: scored.length,
    completion,
    waste,
    completionInterval,
    wasteInterval,
    ...ofScores,
    // With nothing to go by, the size is the least that flawless play would need.
    freshRun:
      verdict === 'undecided'
        ? largest(claim, [freshRun(claim, resultAt, waste ?? 0, weak), ...unmet.map((one) => one.freshRun)])
        : null,
  };
}

/** Pure. `episodes` are those of the run that `manifest` describes, one for each trial at most. */
export function judgeClaims(
  claims: readonly Claim[],
  manifest: Manifest,
  episodes: readonly Episode[],
): ClaimResult[] {
  const { backend, settings } = manifest;
  const played = new Map(manifest.scenarios.map(({ id, fingerprint }) => [id, fingerprint]));
  return claims.map((claim) => {
    const scenarios = claim.scenarios.map(({ id }) => id);
    const lacking = claim.scenarios
      .filter(({ id, fingerprint }) => played.get(id) !== fingerprint)
      .map(({ id }) => id);
    const counted = new Set(scenarios.filter((id) => !lacking.includes(id)));
    const evidence = episodes.filter((episode) => isScored(episode) && counted.has(episode.scenario));
    const byModel = groupBy(evidence, ({ model }) => model);
    const size = {
      covered: scenarios.length > 0 && lacking.length === 0,
      episodes: scenarios.length * settings.trials,
    };
    const required = judgeClaims(claim.requires ?? [], manifest, episodes);
    const models = settings.models.map(({ name }) =>
      judgeModel(claim, name, byModel.get(name) ?? [], size, required),
    );
    return { ...claim, requires: required.map(({ id }) => id), backend, scenarios, lacking, ...size, models };
  });
}
