import type { SaveCrop } from '../../../saves/format/locations.js';
import type { Tally } from '../../../saves/format/unmodelled.js';
import type { SimCrop } from '../../core/cell.js';
import { catalogue } from '../../core/items.js';
import type { SaveReading } from '../../core/saves.js';
import { cropTable } from './tables.js';

const MIXED_SEEDS = '(O)770';

function startCrop({ seed, harvest, daysLeft, dead, regrowing, days }: SaveCrop, tally: Tally): SimCrop {
  const { crops, cropBySeed } = cropTable();
  const byHarvest = seed === undefined || seed === MIXED_SEEDS;
  const rule = byHarvest ? crops.find((crop) => crop.harvest === harvest) : cropBySeed.get(seed);
  if (rule) {
    const hastened = Math.max(0, rule.days - days);
    return {
      seed: rule.seed,
      name: rule.name,
      daysLeft,
      dead,
      ...(hastened > 0 && { hastened }),
      ...(regrowing && { regrowing }),
    };
  }
  // A save holds a crop's ids, and not its name.
  const name = `Crop ${(harvest ?? seed ?? 'unknown').replace('(O)', '')}`;
  tally.add(`crop: ${name}`);
  return { seed: seed ?? '(O)Unknown', name, daysLeft, dead };
}

export const save: SaveReading = {
  tiles: ({ soil }, tally) =>
    soil.map(({ x, y, wet, crop, fertilizer: id }) => {
      const fertilizer = id && catalogue().itemById.get(id)?.name;
      if (id && !fertilizer) tally.add('tiles with other fertilizers');
      return { x, y, soil: wet ? 'wet' : 'dry', crop: crop && startCrop(crop, tally), fertilizer };
    }),
};
