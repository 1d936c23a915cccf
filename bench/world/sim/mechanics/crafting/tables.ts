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
    /** What it needs instead from a farmer with this profession. */
    cheaper: z.strictObject({ for: z.string(), needs: z.record(ItemName, Count) }).optional(),
    unlock: z.union([z.literal('start'), z.tuple([Skill, Count])]).optional(),
    /** The villager who mails it, and at how many hearts. */
    friend: z.tuple([z.string(), Count]).optional(),
    /** The villager whose heart event teaches it, and at how many hearts. */
    lesson: z.tuple([z.string(), Count]).optional(),
    status: Status,
  })
  .transform((rule) => ({ ...rule, makes: rule.makes ?? rule.name }));
export type RecipeRule = z.infer<typeof RecipeRule> & { readonly cooked?: true };

const Crafting = z.strictObject({
  anyOf: z.record(z.string(), z.array(z.union([Category, ItemName]))),
  recipes: z.array(RecipeRule),
});

/** The crafting recipes, and then the cooking ones. */
export const crafting: () => { anyOf: z.infer<typeof Crafting>['anyOf']; recipes: RecipeRule[] } = once(
  () => {
    const { anyOf, recipes: crafts } = readTable(new URL('recipes.yaml', import.meta.url), Crafting);
    const dishes = readTable(new URL('dishes.yaml', import.meta.url), z.array(RecipeRule));
    const recipes = [...crafts, ...dishes.map((dish) => ({ ...dish, cooked: true as const }))];
    for (const { name, makes, needs } of recipes) {
      const unknown = [makes, ...Object.keys(needs)].find(
        (item) => !anyOf[item] && !catalogue().itemByName.has(item),
      );
      if (unknown) throw new Error(`The recipe ${name} names ${unknown}, which is no item.`);
    }
    return { anyOf, recipes };
  },
);
