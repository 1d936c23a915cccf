import { type Fact, fact, general } from '../../core/facts.js';
import { clearingRules, type Drops } from './tables.js';

function describeDrops(drops: Drops): string {
  return drops.map(({ item, min, max }) => `${min === max ? min : `${min}-${max}`} ${item}`).join(' + ');
}

export function facts(): Fact[] {
  const { treeHits, stumpHits, treeDrops, stumpDrops, weedDrops, clumps } = clearingRules();
  return [
    general(
      ['trees', 'Wood', 'Sap', 'tools'],
      `By the axe's tier a tree takes ${treeHits.join('/')} hits for ${describeDrops(treeDrops)}, and its stump ${stumpHits.join('/')} for ${describeDrops(stumpDrops)}.`,
    ),
    ...weedDrops.map(({ item, chance }) =>
      fact(['weeds', item], `Weeds drop ${item} with a chance of ${chance}.`),
    ),
    ...Object.entries(clumps).map(([name, { item, count }]) =>
      fact([name, item], `A ${name} gives ${count} ${item}, and needs an upgraded tool.`),
    ),
  ];
}
