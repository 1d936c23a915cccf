import { ITEM, readItem } from '../../../saves/format/items.js';
import { keep } from '../../../saves/format/keep.js';
import { readLocation, type SaveLocation, type SaveObject } from '../../../saves/format/locations.js';
import type { Tally } from '../../../saves/format/unmodelled.js';
import { isLand, maps } from '../../core/maps.js';
import { type SaveReading, startItem } from '../../core/saves.js';
import type { StartTile } from '../../core/start.js';
import { DEBRIS } from '../clearing/save.js';
import { brokenBridge } from './bridge.js';
import { growing } from './seasonal.js';
import { forageRules } from './tables.js';

/** Forage, which comes away in the hand. */
function isSpawned({ element }: SaveObject): boolean {
  return element.flag('isSpawnedObject');
}

/** The Forest is only sketched, so its soil is not handed on, and is read here. */
function onionsIn({ name, element }: SaveLocation, tally: Tally): StartTile[] {
  const map = maps().get(name);
  return readLocation(element).soil.flatMap(({ x, y, crop }) => {
    if (!crop?.wild || !map || !isLand(map, { x, y })) return [];
    tally.withdraw(`things left out of ${name}`);
    return { x, y, thing: growing(forageRules().onions.item, 'patch') };
  });
}

export const save: SaveReading = {
  keep: {
    location: keep('bridgeFixed'),
    object: keep('isSpawnedObject giftbox', { items: keep('', { Item: ITEM }) }),
  },
  tiles(location, tally) {
    const { onions, bridge } = forageRules();
    if (location.name === onions.location) return onionsIn(location, tally);
    return location.name === bridge.location && !location.element.flag('bridgeFixed') ? [brokenBridge()] : [];
  },
  object(object, tally) {
    const { item, element } = object;
    if (DEBRIS.has(item.name)) return undefined;
    const gift = element.flag('giftbox') ? element.one('items/Item') : undefined;
    if (gift) return { kind: 'pickup', item: startItem(readItem(gift), tally), boxed: true };
    return isSpawned(object) ? { kind: 'pickup', item: startItem(item, tally) } : undefined;
  },
  keepsOnSketch: isSpawned,
};
