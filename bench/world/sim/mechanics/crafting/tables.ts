import { z } from 'zod';
import { Skill } from '../../../../../harness/contract/protocol/state.js';
import { Count, once, readTable, Status } from '../../core/data.js';
import { Category, catalogue, ItemName } from '../../core/items.js';

const RecipeRule = z
  .strictObject({
    name: z.string(),
    makes: z.string().optional(),
    count: Count.default(1),
    needs: z.record(z.string(), Count),
    unlock: z.union([z.literal('start'), z.tuple([Skill, Count])]).optional(),
    status: Status,
  })
  .transform((rule) => ({ ...rule, makes: rule.makes ?? rule.name }));
export type RecipeRule = z.infer<typeof RecipeRule>;

const Crafting = z
  .strictObject({
    anyOf: z.record(z.string(), z.array(z.union([Category, ItemName]))),
    recipes: z.array(RecipeRule),
  })
  .superRefine(({ anyOf, recipes }, context) => {
    for (const name of recipes.flatMap(({ makes, needs }) => [makes, ...Object.keys(needs)]))
      if (!(name in anyOf) && !catalogue().itemByName.has(name))
        context.addIssue(`No item is named ${name}.`);
  });

export const crafting: () => z.infer<typeof Crafting> = once(() =>
  readTable(new URL('recipes.yaml', import.meta.url), Crafting),
);
