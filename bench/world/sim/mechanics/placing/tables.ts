import { z } from 'zod';
import { Item } from '../../../../../harness/contract/protocol/state.js';
import { Count, type Marked, once, readMarked, Status } from '../../core/data.js';
import { ItemName } from '../../core/items.js';

const Placing = z.strictObject({
  pickedUpWith: z.array(Item.shape.kind),
  placeables: z.record(
    ItemName,
    z.strictObject({
      passable: z.boolean().default(false),
      /** A floor, which cannot be laid on soil. */
      paves: z.boolean().default(false),
      /** It stands on its tile, but what it does in the game is not modelled. */
      inert: z.boolean().default(false),
      slots: Count.optional(),
      waters: z.number().positive().optional(),
      guards: z.number().positive().optional(),
      status: Status,
    }),
  ),
});

export const placingRules: () => Marked<z.infer<typeof Placing>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), Placing),
);
