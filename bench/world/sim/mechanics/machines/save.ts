import { ITEM, readItem } from '../../../saves/format/items.js';
import { keep } from '../../../saves/format/keep.js';
import { filled } from '../../../saves/format/locations.js';
import { type SaveReading, startItem } from '../../core/saves.js';
import { MATURE, SPECIES } from '../clearing/things.js';
import { CRAB_POT, machineRules, machines, TAPPER } from './tables.js';

export const save: SaveReading = {
  keep: { object: keep('minutesUntilReady readyForHarvest', { heldObject: ITEM, bait: ITEM }) },
  /** An empty machine is left to `placing`. */
  object({ item: { name }, element }, tally) {
    if (!machines().has(name)) return undefined;
    const { minutesPerDay, tapper } = machineRules();
    const [output, bait] = ['heldObject', 'bait'].map(
      (field) => filled(element, field).map((item) => startItem(readItem(item), tally))[0],
    );
    const left = Math.max(0, element.int('minutesUntilReady') ?? 0);
    const due = element.flag('readyForHarvest') ? 0 : left;
    if (name === TAPPER) {
      // What it is making tells which tree it hangs on.
      const species = SPECIES.find((kind) => tapper[kind].output === output?.name);
      if (output && species)
        return { kind: 'loaded', name, output, due, tree: { kind: 'tree', stage: MATURE, species } };
      tally.add(`object: ${name}`);
      return { kind: 'other', name, blocked: true };
    }
    if (output) return { kind: 'loaded', name, output, due };
    return name === CRAB_POT && bait
      ? { kind: 'loaded', name, output: bait, due: minutesPerDay, baited: true }
      : undefined;
  },
};
