// A board's graded results: ranks by score, like-for-like figures for a partial row, and money by day.
import { mean } from '../../base/stats/scores.js';
import type { Episode } from '../../judge/score/episode.js';
import { hasScore, relativeScoresOf } from '../../judge/score/scores.js';
import { byScore, scorePlacings } from '../../run/folder/score-ranks.js';
import type { Board, Earnings, Row } from './data.js';
import type { Entry } from './entries.js';

interface Shown {
  readonly shown: Entry;
  readonly row: Row;
}

function scoredIn({ shown }: Shown): Episode[] {
  return [...shown.scored.values()].flat().filter(hasScore);
}

/** An episode's own seed tells apart the worlds of runs that had different seeds. */
function worldOf({ scenario, trial, seed }: Episode): string {
  return `${seed} ${trial} ${scenario}`;
}

/** A partial row's mean is over other worlds than any other row's, so it needs a yardstick of its own. */
function baselinesBeside(own: Shown, all: readonly Shown[]): Row['sameWorlds'] {
  if (own.row.baseline || own.row.unranked === null || own.row.relativeScore === null) return [];
  const worlds = new Set(scoredIn(own).map(worldOf));
  return all
    .filter(({ row }) => row.baseline)
    .flatMap((other) => {
      const same = scoredIn(other).filter((episode) => worlds.has(worldOf(episode)));
      const relativeScore = mean(relativeScoresOf(same));
      return same.length === worlds.size && relativeScore !== null
        ? [{ model: other.row.model, relativeScore }]
        : [];
    })
    .sort((a, b) => b.relativeScore - a.relativeScore);
}

/** The rows with their placings by score, best first. Undefined if no scenario has a score. */
export function inScoreOrder(rows: readonly Shown[], scenarios: Board['scenarios']): Row[] | undefined {
  const graded = scenarios.filter(({ judgedBy }) => judgedBy).length;
  if (graded === 0) return undefined;
  // Runs may differ in their trials, and a short one is not a broken one.
  const planned = graded * Math.min(...rows.map(({ row }) => row.trials));
  const places = scorePlacings(rows.map(scoredIn), planned, (index) => rows[index]?.row.unranked === null);
  const ranked = rows.map((one, index) => ({
    ...one.row,
    scorePlacing: places[index] ?? null,
    scoreRank: places[index]?.range[0] ?? null,
    sameWorlds: baselinesBeside(one, rows),
  }));
  return byScore(ranked, planned).sort((a, b) => Number(a.unranked !== null) - Number(b.unranked !== null));
}

/** An episode that ended early keeps the money that it ended with. */
function meanByDay(episodes: readonly Episode[], days: number): number[] {
  return Array.from({ length: days }, (_, day) =>
    Math.round(mean(episodes.map(({ moneyByDay = [] }) => moneyByDay[day] ?? moneyByDay.at(-1) ?? 0)) ?? 0),
  );
}

function earningsIn(scenario: string, rows: readonly Shown[]): Earnings[] {
  const played = rows.flatMap(({ shown, row }) => {
    const episodes = (shown.scored.get(scenario) ?? []).filter(({ moneyByDay }) => moneyByDay?.length);
    return episodes.length > 0 ? [{ model: row.model, episodes }] : [];
  });
  const all = played.flatMap(({ episodes }) => episodes);
  if (all.every(({ moneyByDay }) => new Set(moneyByDay).size === 1)) return [];
  const worlds = played.map(({ episodes }) => new Set(episodes.map(worldOf)));
  const shared = new Set(all.map(worldOf).filter((world) => worlds.every((own) => own.has(world))));
  const counts = (episode: Episode): boolean => shared.size === 0 || shared.has(worldOf(episode));
  const days = all.filter(counts).reduce((most, { moneyByDay = [] }) => Math.max(most, moneyByDay.length), 0);
  const lines = played.map(({ model, episodes }) => ({
    model,
    byDay: meanByDay(episodes.filter(counts), days),
  }));
  return [{ scenario, sharedWorlds: shared.size, lines }];
}

/** For each graded scenario in which anyone's money changed. */
export function earningsOf(rows: readonly Shown[], scenarios: Board['scenarios']): Earnings[] {
  return scenarios.filter(({ judgedBy }) => judgedBy).flatMap(({ id }) => earningsIn(id, rows));
}
