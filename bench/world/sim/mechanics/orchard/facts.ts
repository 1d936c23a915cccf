import { type Fact, general } from '../../core/facts.js';
import { orchardRules } from './tables.js';

export function facts(): Fact[] {
  const { trees, days, holds } = orchardRules();
  return trees.map(({ sapling, fruit, season }) =>
    general(
      ['fruit trees', sapling, fruit],
      `${sapling}: grows for ${days} days, then bears one ${fruit} a day in ${season}, and holds ${holds}.`,
    ),
  );
}
