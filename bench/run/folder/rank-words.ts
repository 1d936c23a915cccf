// Ranks as text, for a run's closing table and for the leaderboard.
import { NONE } from '../../base/format.js';
import type { Placing } from '../../base/stats/ranking.js';

export interface Placed {
  readonly model: string;
  readonly placing: Placing;
}

export const RANK_RANGES =
  'A rank such as 1-3 is the range that the evidence allows. In a pair, "ahead" and "behind" are more than chance explains.';

export function rankRange(placing: Placing | null, between = '-'): string {
  return placing ? [...new Set(placing.range)].join(between) : NONE;
}

/** Those that have a placing, best first. */
export function inPlaceOrder<Row extends { readonly model: string }>(
  rows: readonly Row[],
  placingOf: (row: Row) => Placing | null,
): (Row & Placed)[] {
  return rows
    .flatMap((row) => {
      const placing = placingOf(row);
      return placing ? [{ ...row, placing }] : [];
    })
    .sort((a, b) => a.placing.place - b.placing.place);
}

export function verdictOn(own: Placed, other: Placed): 'ahead' | 'behind' | 'unclear' {
  if (own.placing.beats.includes(other.model)) return 'ahead';
  return other.placing.beats.includes(own.model) ? 'behind' : 'unclear';
}

/** Each model against each other one. Columns go by number, to stay narrow. Empty under two models. */
export function pairwiseTable(title: string, models: readonly Placed[]): string[][] {
  if (models.length < 2) return [];
  return [
    [title, ...models.map((_, index) => `vs (${index + 1})`)],
    ...models.map((own, index) => [
      `(${index + 1}) ${own.model}`,
      ...models.map((other) => (other === own ? NONE : verdictOn(own, other))),
    ]),
  ];
}
