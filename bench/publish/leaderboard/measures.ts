// The two things that models are ranked by, so that one table, chart or sentence serves both.
import type { Placing } from '../../base/stats/ranking.js';
import type { Board, BoardName, MeasureName, Part, Row } from './data.js';

export interface Measure {
  readonly name: MeasureName;
  readonly title: string;
  figure(row: Row): number | null;
  interval(row: Row): readonly [number, number] | null;
  placing(row: Row): Placing | null;
  cost(row: Row): number | null;
  /** No ranked model is both as cheap and as good, and better in one. */
  isEfficient(row: Row): boolean;
  covers(scenario: Pick<Board['scenarios'][number], 'judgedBy'>): boolean;
  /** The board's rows: ranked models from the best, then the unranked, then baselines. */
  rows(board: Board): Row[];
}

/** Ranked models go by their place, and are followed by the unranked and then by baselines. */
export function groupOf({ baseline }: Row, placing: Placing | null): number {
  return placing ? 0 : baseline ? 2 : 1;
}

export const MEASURES: Record<MeasureName, Measure> = {
  score: {
    name: 'score',
    title: 'Relative score',
    figure: (row) => row.relativeScore,
    interval: (row) => row.relativeScoreInterval,
    placing: (row) => row.scorePlacing,
    cost: (row) => row.scoreCostPerEpisodeUsd,
    isEfficient: (row) => row.scoreFrontier,
    covers: ({ judgedBy }) => judgedBy !== undefined,
    rows: ({ byScore, rows }) =>
      byScore
        .flatMap((name) => rows.filter(({ model }) => model === name))
        .sort((a, b) => groupOf(a, a.scorePlacing) - groupOf(b, b.scorePlacing)),
  },
  completion: {
    name: 'completion',
    title: 'Completion',
    figure: (row) => row.completionRate,
    interval: (row) => row.completionInterval,
    placing: (row) => row.placing,
    cost: (row) => row.costPerEpisodeUsd,
    isEfficient: (row) => row.frontier,
    covers: ({ judgedBy }) => judgedBy !== 'score',
    rows: ({ rows }) => [...rows],
  },
};

export function titleOf({ measure, bundled }: Part): string {
  if (measure === 'score') return bundled ? 'Frontier suite' : 'Graded scenarios';
  return bundled ? 'Core suite' : 'Pass-or-fail scenarios';
}

/**
 * What one page shows: the scores of one board, and then the completion of one, both of the same backend.
 * The `wanted` board fills what it can. The rest is the newest of a bundled suite, or else the newest.
 */
export function partsShown(
  boards: readonly BoardName[],
  wanted: string | null,
): { id: string; part: Part }[] {
  const { backend } = boards.find(({ id }) => id === wanted) ?? boards[0] ?? {};
  const all = boards
    .filter((board) => board.backend === backend)
    .flatMap(({ id, parts }) => parts.map((part) => ({ id, part })));
  return Object.keys(MEASURES).flatMap((name) => {
    const own = all.filter(({ part }) => part.measure === name);
    return own.find(({ id }) => id === wanted) ?? own.find(({ part }) => part.bundled) ?? own[0] ?? [];
  });
}

/** The ranked rows with a figure and a whole cost. One that is known only in part may be any amount higher. */
export function pricedRows(
  measure: Measure,
  rows: readonly Row[],
): { row: Row; cost: number; figure: number }[] {
  return rows.flatMap((row) => {
    const [cost, figure] = [measure.cost(row), measure.figure(row)];
    const counts = measure.placing(row) && row.unpricedCalls === 0 && cost !== null && figure !== null;
    return counts ? [{ row, cost, figure }] : [];
  });
}

export function leadersOf(measure: Measure, rows: readonly Row[]): Row[] {
  return rows.filter((row) => measure.placing(row)?.place === 1);
}

/** Without such a bar, a free model that does nothing would be the best value. */
export const VALUE_BAR = 0.8;

/** The cheapest model that reaches `VALUE_BAR` of the leader's figure. It takes two priced models. */
export function bestValueOf(measure: Measure, rows: readonly Row[]): Row | undefined {
  const [leader] = leadersOf(measure, rows);
  const top = (leader && measure.figure(leader)) ?? 0;
  const priced = pricedRows(measure, rows);
  if (top <= 0 || priced.length < 2) return undefined;
  // Rounding must not put four fifths under the bar.
  const good = priced.filter(({ figure }) => figure / top >= VALUE_BAR - 1e-12);
  return good.sort((a, b) => a.cost - b.cost || b.figure - a.figure)[0]?.row;
}
