import { ITEM, readItem } from '../../../saves/format/items.js';
import { keep } from '../../../saves/format/keep.js';
import { type SaveReading, startItem } from '../../core/saves.js';
import { processesOf } from './tables.js';

export const save: SaveReading = {
  keep: { object: keep('minutesUntilReady readyForHarvest', { heldObject: ITEM }) },
  /** An empty machine is left to `placing`. */
  object({ item: { name }, element }, tally) {
    const output = element.one('heldObject');
    if (!output || processesOf(name).length === 0) return undefined;
    const due = element.flag('readyForHarvest') ? 0 : Math.max(0, element.int('minutesUntilReady') ?? 0);
    return { kind: 'loaded', name, output: startItem(readItem(output), tally), due };
  },
};
