import { z } from 'zod';
import { matchName } from '../../../../../harness/contract/text/nearest.js';
import { drawInt } from '../../../../base/random.js';
import { defineSetup, ItemCount, Name, type SetupPart, scattered } from '../../core/setup.js';
import { placingRules } from './tables.js';

/** A placeable as if placed, and any other item as forage. The seed picks from a list. */
const Objects = z.strictObject({
  ...scattered,
  item: z.union([Name, z.array(Name).min(1)]),
  holds: z.record(z.string(), ItemCount).optional(),
});

export const setup: SetupPart = defineSetup({
  keys: { objects: z.array(Objects).optional() },
  tileKeys: ['objects'],
  onLand({ objects = [] }, out) {
    const { seed } = out;
    const chests = Object.entries(placingRules().placeables).flatMap(([name, { slots }]) =>
      slots ? name : [],
    );
    for (const [index, object] of objects.entries()) {
      const path = ['objects', index];
      const names = [object.item].flat();
      const ids = names.map((name) => out.itemId([...path, 'item'], name));
      if (object.holds && !names.every((name) => matchName(name, chests)))
        out.problem([...path, 'holds'], 'Only a Chest holds items.');
      const holds = Object.entries(object.holds ?? {}).map(([name, count]) => ({
        item: out.itemId([...path, 'holds', name], name),
        count,
      }));
      for (const at of out.tiles(path, object)) {
        const item = ids[drawInt(0, ids.length - 1, seed, 'object kind', at.x, at.y)];
        if (item) out.add(path, { type: 'object', ...at, item, holds });
      }
    }
  },
});
