import { groupBy, sum } from '../../../harness/base/collections.js';
import type { BackendLabel } from '../../../harness/contract/protocol/messages.js';
import { clopperPearson } from '../../base/stats/interval.js';
import { FORMAT_VERSION } from '../trace/events.js';
import type { CallClass } from './classes.js';
import { countClasses, type Episode } from './episode.js';
import { type Scores, scoresOf } from './scores.js';
import { addSpends, type Spend } from './spend.js';

/** Calls and rates cover scored episodes only, and a rate is null when there are none. */
export interface Tally {
  readonly episodes: number;
  readonly verified: number;
  /** Those with the outcome `graded`, which are no part of a completion rate. */
  readonly graded: number;
  readonly unscored: number;
  readonly completionRate: number | null;
  /** 95%, for scenarios like these: more trials do not narrow it. */
  readonly completionInterval: readonly [number, number] | null;
  readonly calls: number;
  readonly wastedCalls: number;
  readonly wastedRatio: number | null;
  readonly erroredRatio: number | null;
  readonly falseClaims: number;
}

/** The spend of the episodes that had a director, scored or not. */
export interface DirectedSpend {
  readonly episodes: number;
  readonly gameDays: number;
  readonly roles: readonly (Spend & { readonly role: string; readonly costPerGameDayUsd: number | null })[];
}

export interface ModelSummary extends Tally, Spend, Scores {
  readonly model: string;
  /** Planned, and never started. */
  readonly unplayed: number;
  readonly classes: Readonly<Record<CallClass, number>>;
  readonly truncatedCalls: number;
  readonly repairedCalls: number;
  /** Reached in scored episodes that pass or fail. */
  readonly milestones: number;
  /** The completion rate, but that a failure earns its share of the milestones, success being the last of them. */
  readonly partialCredit: number | null;
  /** Calls in verified episodes, over the oracle's in the same worlds. */
  readonly callsOverOracle: number | null;
  /** All spend on scenarios that pass or fail, that of failed and unscored episodes too, over verified episodes. */
  readonly costPerVerifiedUsd: number | null;
  /** Null when no director played. */
  readonly directed: DirectedSpend | null;
  readonly providers: readonly string[];
  readonly skills: readonly (Tally & { readonly skill: string })[];
  /** Why episodes went unscored: each cause once, with its first detail. */
  readonly causes: readonly { readonly cause: string; readonly episodes: number; readonly detail: string }[];
}

export interface Summary {
  readonly formatVersion: number;
  readonly backend: BackendLabel;
  readonly scenarios: number;
  /** How many of them have a `success`, and how many a `score`. */
  readonly successScenarios: number;
  readonly scoreScenarios: number;
  readonly trials: number;
  readonly models: readonly ModelSummary[];
}

export interface Plan extends Omit<Summary, 'formatVersion' | 'models'> {
  readonly models: readonly string[];
}

export function ratio(part: number | null, whole: number): number | null {
  return part === null || whole === 0 ? null : part / whole;
}

export function isScored(episode: Episode): boolean {
  return episode.outcome !== 'unscored';
}

export function isPassOrFail({ outcome }: Episode): boolean {
  return outcome === 'verified' || outcome === 'failed';
}

function partialCredit(judged: readonly Episode[]): number | null {
  if (judged.some(({ milestonesPossible }) => milestonesPossible === null)) return null;
  const credit = ({ outcome, milestones, milestonesPossible }: Episode): number =>
    outcome === 'verified' ? 1 : milestones / ((milestonesPossible ?? 0) + 1);
  return ratio(sum(judged, credit), judged.length);
}

export function tally(episodes: readonly Episode[]): Tally {
  const scored = episodes.filter(isScored);
  const verified = scored.filter((episode) => episode.outcome === 'verified').length;
  const judged = scored.filter(isPassOrFail);
  const completionRate = ratio(verified, judged.length);
  const scenarios = new Set(judged.map((episode) => episode.scenario)).size;
  const calls = sum(scored, (episode) => episode.calls);
  const wastedCalls = sum(scored, (episode) => episode.wastedCalls);
  const erroredCalls = sum(scored, (episode) => episode.erroredCalls);
  return {
    episodes: episodes.length,
    verified,
    graded: scored.length - judged.length,
    unscored: episodes.length - scored.length,
    completionRate,
    completionInterval: completionRate === null ? null : clopperPearson(completionRate, scenarios),
    calls,
    wastedCalls,
    wastedRatio: ratio(wastedCalls, calls),
    erroredRatio: ratio(erroredCalls, calls),
    falseClaims: sum(scored, (episode) => episode.falseClaims),
  };
}

function worldOf({ scenario, trial }: Episode): string {
  return `${trial} ${scenario}`;
}

/** `oracleCounts` holds the oracle's own episodes in this run, the only measure of it on the real game. */
function callsOverOracle(
  episodes: readonly Episode[],
  oracleCounts: ReadonlyMap<string, number>,
): number | null {
  const pairs = episodes.flatMap((episode) => {
    const oracle = episode.oracleCalls ?? oracleCounts.get(worldOf(episode));
    return episode.outcome === 'verified' && oracle ? [{ own: episode.calls, oracle }] : [];
  });
  const own = sum(pairs, (pair) => pair.own);
  const oracle = sum(pairs, (pair) => pair.oracle);
  return ratio(own, oracle);
}

function directedSpend(episodes: readonly Episode[]): DirectedSpend | null {
  const directed = episodes.filter((episode) => episode.directed);
  if (directed.length === 0) return null;
  const gameDays = sum(directed, (episode) => episode.costByDayUsd.length);
  const roles = ['actor', 'director'].map((role) => {
    const spend = addSpends(directed.flatMap((episode) => episode.roles[role] ?? []));
    return { role, ...spend, costPerGameDayUsd: ratio(spend.costUsd, gameDays) };
  });
  return { episodes: directed.length, gameDays, roles };
}

function summarizeModel(
  model: string,
  episodes: readonly Episode[],
  plan: Plan,
  oracleCounts: Map<string, number>,
): ModelSummary {
  const scored = episodes.filter(isScored);
  const total = tally(episodes);
  const spend = addSpends(episodes);
  const unscored = episodes.filter((episode) => !isScored(episode));
  return {
    model,
    ...total,
    unplayed: plan.scenarios * plan.trials - episodes.length,
    classes: countClasses((name) => sum(scored, (episode) => episode.classes[name])),
    truncatedCalls: sum(scored, (episode) => episode.truncatedCalls),
    repairedCalls: sum(scored, (episode) => episode.repairedCalls),
    ...scoresOf(episodes),
    milestones: sum(scored.filter(isPassOrFail), (episode) => episode.milestones),
    partialCredit: partialCredit(scored.filter(isPassOrFail)),
    callsOverOracle: callsOverOracle(episodes, oracleCounts),
    ...spend,
    costPerVerifiedUsd: ratio(addSpends(episodes.filter(({ graded }) => !graded)).costUsd, total.verified),
    directed: directedSpend(episodes),
    providers: [...new Set(episodes.flatMap((episode) => episode.providers))].sort(),
    skills: [...groupBy(episodes, (episode) => episode.skill)]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([skill, group]) => ({ skill, ...tally(group) })),
    causes: [...groupBy(unscored, (episode) => episode.cause ?? '')].map(([cause, group]) => ({
      cause,
      episodes: group.length,
      detail: group[0]?.detail ?? '',
    })),
  };
}

export function summarize(plan: Plan, episodes: readonly Episode[]): Summary {
  const byModel = groupBy(episodes, (episode) => episode.model);
  const solved = (byModel.get('oracle') ?? []).filter((episode) => episode.outcome === 'verified');
  const oracleCounts = new Map(solved.map((episode) => [worldOf(episode), episode.calls]));
  return {
    formatVersion: FORMAT_VERSION,
    backend: plan.backend,
    scenarios: plan.scenarios,
    successScenarios: plan.successScenarios,
    scoreScenarios: plan.scoreScenarios,
    trials: plan.trials,
    models: plan.models.map((model) => summarizeModel(model, byModel.get(model) ?? [], plan, oracleCounts)),
  };
}

export function isComplete({ models }: Summary): boolean {
  return models.every(({ unscored, unplayed }) => unscored + unplayed === 0);
}
