import { groupBy } from '../../../harness/base/collections.js';
import { NONE, percent, someOf, table } from '../../base/format.js';
import { passAllK, passAtK, type Tally } from '../../base/stats/passes.js';
import { type Placing, passLeads, placings } from '../../base/stats/ranking.js';
import { VERSIONS } from '../../base/versions.js';
import type { Episode } from '../../judge/score/episode.js';
import { isPassOrFail, type ModelSummary, type Summary } from '../../judge/score/summary.js';
import { isBaseline } from '../baselines/baselines.js';
import type { CarriedFrom } from './manifest.js';
import { rankRange } from './rank-words.js';
import { scorePlacings } from './score-ranks.js';
import { whyUnranked } from './unranked.js';

interface Standing {
  /** By completion. Null for a baseline, and for a model that is `unranked`. */
  readonly placing: Placing | null;
  /** The best rank in the range of `placing`. It is `scoreRank` if no scenario has a `success`. */
  readonly rank: number | null;
  /** Why it has too few scores to be ranked, if so. */
  readonly unranked: string | null;
  /** Null for a baseline, and for a model that lacks a score in over a tenth of its worlds. */
  readonly scorePlacing: Placing | null;
  readonly scoreRank: number | null;
  /** The fewest scored trials of any scenario that has one: the run's trials, when it is complete. */
  readonly k: number | null;
  readonly passAtK: number | null;
  readonly passAllK: number | null;
  /** Scenarios that both passed and failed. */
  readonly flaky: readonly (Tally & { readonly scenario: string })[];
}

/** summary.json: the scorer's summary, and what is worked out from it for the reader. */
export interface Report extends Summary {
  readonly label?: string;
  /** Only for a replay, whose cost is nothing: the run whose replies it played. */
  readonly replayOf?: { readonly createdAt: string };
  readonly carriedFrom?: CarriedFrom;
  readonly models: readonly (ModelSummary & Standing)[];
}

const FLAKY_NAMED = 2;

export function passesOf(episodes: readonly Episode[]): Tally {
  const scored = episodes.filter(isPassOrFail);
  return { passes: scored.filter(({ outcome }) => outcome === 'verified').length, trials: scored.length };
}

/** `scenarios` are those that have a `success`. Scorer 1 ranked any model with a score, and its runs still do. */
export function withStandings(
  summary: Summary,
  scenarios: readonly string[],
  episodes: readonly Episode[],
  scorer: number = VERSIONS.scorer,
): Report {
  const byModel = groupBy(episodes.filter(isPassOrFail), ({ model }) => model);
  const rows = summary.models.map((model) => {
    const byScenario = groupBy(byModel.get(model.model) ?? [], ({ scenario }) => scenario);
    const tallies = scenarios.map((scenario) => ({ scenario, ...passesOf(byScenario.get(scenario) ?? []) }));
    const missing = tallies.filter(({ trials }) => trials === 0).length;
    return { model, tallies, unranked: scorer > 1 ? whyUnranked(model, missing) : null };
  });
  const ranked = rows.filter(
    ({ model: { model }, unranked }) => !isBaseline(model) && byModel.has(model) && unranked === null,
  );
  const places = placings(
    ranked.map(({ model }) => ({ model: model.model, figure: model.completionRate ?? 0 })),
    passLeads(
      ranked.map(({ tallies }) => tallies.map((one) => ({ ...one, unscored: summary.trials - one.trials }))),
    ),
  );
  const scorePlaces = scorePlacings(
    summary.models.map(({ model }) => episodes.filter((one) => one.model === model)),
    summary.scoreScenarios * summary.trials,
  );
  const models = rows.map((row, index) => {
    const placing = places[ranked.indexOf(row)] ?? null;
    const scorePlacing = scorePlaces[index] ?? null;
    const played = row.tallies.filter(({ trials }) => trials > 0);
    const k = played.length > 0 ? Math.min(...played.map(({ trials }) => trials)) : null;
    return {
      ...row.model,
      rank: (scenarios.length === 0 ? scorePlacing : placing)?.range[0] ?? null,
      placing,
      unranked: row.unranked,
      scoreRank: scorePlacing?.range[0] ?? null,
      scorePlacing,
      k,
      passAtK: k === null ? null : passAtK(played, k),
      passAllK: k === null ? null : passAllK(played, k),
      flaky: played.filter(({ passes, trials }) => passes > 0 && passes < trials),
    };
  });
  return { ...summary, models };
}

/** Empty when it would add nothing to the rates: no scenario is flaky, and there are no two models to rank. */
export function standingTable(models: Report['models']): string {
  const ranked = models.filter(({ rank }) => rank !== null);
  if (ranked.length < 2 && models.every(({ flaky }) => flaky.length === 0)) return '';
  const shown = models.filter(({ rank, flaky }) => rank !== null || flaky.length > 0);
  const rows = shown.map(({ model, placing, k, flaky, ...rates }) => {
    const names = flaky.map(({ scenario }) => scenario);
    const named = someOf(names, FLAKY_NAMED) || 'none';
    return [model, rankRange(placing), k ?? NONE, percent(rates.passAtK), percent(rates.passAllK), named];
  });
  return table([['model', 'rank', 'k', 'pass@k', 'pass^k', 'flaky scenarios'], ...rows], 6);
}
