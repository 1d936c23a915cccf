import { z } from 'zod';
import { Skill } from '../../../../../harness/contract/protocol/state.js';
import { Count, once, readTable, Status } from '../../core/data.js';
import { ItemName } from '../../core/items.js';

const Crafting = z.strictObject({
  recipes: z.array(
    z.strictObject({
      name: ItemName,
      needs: z.record(ItemName, Count),
      unlock: z.union([z.literal('start'), z.tuple([Skill, Count])]).optional(),
      status: Status,
    }),
  ),
});

export const crafting: () => z.infer<typeof Crafting> = once(() =>
  readTable(new URL('recipes.yaml', import.meta.url), Crafting),
);
