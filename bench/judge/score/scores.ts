// A model's graded results, and how two sets of them are paired. They are never mixed with passes.
import { groupBy } from '../../../harness/base/collections.js';
import { mean, meanInterval } from '../../base/stats/scores.js';
import type { Episode } from './episode.js';

export interface ScenarioScores {
  readonly scenario: string;
  /** Those that have a score. */
  readonly episodes: number;
  readonly meanScore: number;
  readonly relativeScore: number | null;
}

export interface Scores {
  /** One for each scenario in which it has a score. */
  readonly scores: readonly ScenarioScores[];
  /** The mean over the episodes that have one. */
  readonly relativeScore: number | null;
  /** 95%, for these scenarios over their seeds: more trials narrow it. */
  readonly relativeScoreInterval: readonly [number, number] | null;
}

type WithScore = Episode & { readonly score: number };

export function hasScore(episode: Episode): episode is WithScore {
  return typeof episode.score === 'number';
}

export function relativeScoresOf(episodes: readonly Episode[]): number[] {
  return episodes.flatMap(({ relativeScore }) => relativeScore ?? []);
}

export function scoresOf(episodes: readonly Episode[]): Scores {
  const relative = relativeScoresOf(episodes);
  return {
    scores: [...groupBy(episodes.filter(hasScore), ({ scenario }) => scenario)].map(([scenario, own]) => ({
      scenario,
      episodes: own.length,
      meanScore: mean(own.map(({ score }) => score)) ?? 0,
      relativeScore: mean(relativeScoresOf(own)),
    })),
    relativeScore: mean(relative),
    relativeScoreInterval: relative.length > 0 ? meanInterval(relative) : null,
  };
}

/** One trial of one scenario, which both sides have a score for. */
export interface ScorePair {
  readonly before: WithScore;
  readonly after: WithScore;
  /** The rise in score, in a unit that lets scenarios be added together. */
  readonly gain: number;
}

/** From doing nothing to the oracle. */
function spanOf({ references }: Episode): number {
  return references ? references.oracle - references.nothing : 0;
}

/**
 * Pairs two sides' episodes by world. A gain is measured in the world's span or, in a scenario that lacks
 * one anywhere, in the range of its scores. Neither depends on which side is which, so a test stays exact.
 */
export function pairScores(before: readonly Episode[], after: readonly Episode[]): ScorePair[] {
  const worldOf = ({ scenario, trial }: Episode): string => `${trial} ${scenario}`;
  const earlier = new Map(before.filter(hasScore).map((episode) => [worldOf(episode), episode]));
  const pairs = after.filter(hasScore).flatMap((episode) => {
    const twin = earlier.get(worldOf(episode));
    return twin ? [{ before: twin, after: episode }] : [];
  });
  return [...groupBy(pairs, (pair) => pair.after.scenario).values()].flatMap((own) => {
    const both = own.flatMap((pair) => [pair.before, pair.after]);
    const scores = both.map(({ score }) => score).sort((a, b) => a - b);
    const range = (scores.at(-1) ?? 0) - (scores[0] ?? 0);
    const hasSpans = both.every((episode) => spanOf(episode) > 0);
    return own.map((pair) => {
      const unit = hasSpans ? (spanOf(pair.before) + spanOf(pair.after)) / 2 : range || 1;
      return { ...pair, gain: (pair.after.score - pair.before.score) / unit };
    });
  });
}
