import { keep } from '../../../saves/format/keep.js';
import { entries } from '../../../saves/format/locations.js';
import type { SaveReading } from '../../core/saves.js';
import { teaRules } from './tables.js';

/** The `size` that makes a bush one of tea. */
const TEA = 3;

const FIELDS = keep('size datePlanted tileSheetOffset');

export const save: SaveReading = {
  keep: { location: keep('', { terrainFeatures: entries({ TerrainFeature: FIELDS }) }) },
  feature({ type, element }) {
    if (type !== 'Bush' || element?.int('size') !== TEA) return undefined;
    const daysLeft = (element.int('datePlanted') ?? 0) + teaRules().tea.days;
    return { kind: 'teaBush', daysLeft, hasLeaf: element.int('tileSheetOffset') === 1 };
  },
};
