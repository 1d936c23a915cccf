import { ITEM, readItem } from '../../../saves/format/items.js';
import { keep } from '../../../saves/format/keep.js';
import type { SaveObject } from '../../../saves/format/locations.js';
import { type SaveReading, startItem } from '../../core/saves.js';
import { DEBRIS } from '../clearing/save.js';

/** Forage, which comes away in the hand. */
function isSpawned({ element }: SaveObject): boolean {
  return element.flag('isSpawnedObject');
}

export const save: SaveReading = {
  keep: { object: keep('isSpawnedObject giftbox', { items: keep('', { Item: ITEM }) }) },
  object(object, tally) {
    const { item, element } = object;
    if (DEBRIS.has(item.name)) return undefined;
    const gift = element.flag('giftbox') ? element.one('items/Item') : undefined;
    if (gift) return { kind: 'pickup', item: startItem(readItem(gift), tally), boxed: true };
    return isSpawned(object) ? { kind: 'pickup', item: startItem(item, tally) } : undefined;
  },
  keepsOnSketch: isSpawned,
};
