import { ITEM, readItem } from '../../../saves/format/items.js';
import { keep } from '../../../saves/format/keep.js';
import { filled, type SaveObject } from '../../../saves/format/locations.js';
import { type SaveReading, startItem } from '../../core/saves.js';
import { placed } from './placed.js';
import { placingRules } from './tables.js';

/** By name, because older saves give a chest or a fence no id. An inert one stays on the list of what is not modelled. */
function isPlaceable({ item }: SaveObject): boolean {
  return placingRules().placeables[item.name]?.inert === false;
}

export const save: SaveReading = {
  keep: { object: keep('', { items: keep('', { Item: ITEM }) }) },
  object(object, tally) {
    if (!isPlaceable(object)) return undefined;
    const items = filled(object.element, 'items/Item').map((held) => startItem(readItem(held), tally));
    return placed(object.item.name, items);
  },
  keepsOnSketch: isPlaceable,
};
