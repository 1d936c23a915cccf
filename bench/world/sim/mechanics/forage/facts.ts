import { SEASONS } from '../../../../../harness/contract/protocol/state.js';
import { type Fact, fact, joined, type Secrets, saleOf } from '../../core/facts.js';
import { forage, forageRules } from './tables.js';

export function facts(secrets: Secrets): Fact[] {
  const { berries, onions, tide, bushes } = forageRules();
  const maps = Object.entries(forage().maps);
  const found = (season: string, item: string, where: string): Fact =>
    fact([`${season} forage`, item], `${item}: wild in ${season} ${where}`, saleOf(secrets, item));
  return [
    ...SEASONS.flatMap((season) =>
      [...new Set(maps.flatMap(([, bySeason]) => bySeason[season]))].map((item) =>
        found(
          season,
          item,
          `on ${joined(
            maps.map(([map, bySeason]) => bySeason[season].includes(item) && map),
            '/',
          )}`,
        ),
      ),
    ),
    ...berries.seasons.map(({ season, from, to, item }) =>
      found(season, item, `${from}-${to} on the bushes of ${Object.keys(bushes).join('/')}`),
    ),
    found('spring', onions.item, `in the south of ${onions.location}`),
    ...Object.keys(tide.finds).map((item) =>
      fact([item], `${item}: washes up on ${tide.location}, east of the bridge`),
    ),
  ];
}
