import { keep } from '../../../saves/format/keep.js';
import { entries, filled, qualified } from '../../../saves/format/locations.js';
import type { SaveReading } from '../../core/saves.js';
import { orchardRules, treeWith } from './tables.js';

const FIELDS = keep('treeId indexOfFruit daysUntilMature fruitsOnTree fruit');

export const save: SaveReading = {
  keep: { location: keep('', { terrainFeatures: entries({ TerrainFeature: FIELDS }) }) },
  feature({ type, element }) {
    if (type !== 'FruitTree' || !element || element.flag('stump')) return undefined;
    // Before 1.6 a tree has its fruit's id and a number of them. Since, it has its sapling's and a list.
    const tree =
      treeWith('sapling', qualified(element.text('treeId'))) ??
      treeWith('fruit', qualified(element.text('indexOfFruit')));
    const { days, holds } = orchardRules();
    const count = filled(element, 'fruit').length || (element.int('fruitsOnTree') ?? 0);
    const daysLeft = element.int('daysUntilMature') ?? days;
    return (
      tree && { kind: 'fruitTree', fruit: tree.fruit, daysLeft, count: Math.max(0, Math.min(holds, count)) }
    );
  },
};
