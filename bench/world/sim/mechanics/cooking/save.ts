import { ITEM } from '../../../saves/format/items.js';
import { keep } from '../../../saves/format/keep.js';
import { filled } from '../../../saves/format/locations.js';
import type { SaveReading } from '../../core/saves.js';

/** The simulator has no fridge, so it only says what is lost with one. */
export const save: SaveReading = {
  keep: { location: keep('', { fridge: keep('', { items: keep('', { Item: ITEM }) }) }) },
  tiles({ element }, tally) {
    tally.add('stacks in the fridge', filled(element, 'fridge/items/Item').length);
    return [];
  },
};
