import { z } from 'zod';
import { matchName, unknownName } from '../../../../../harness/contract/text/nearest.js';
import { defineSetup, Name, type SetupPart } from '../../core/setup.js';
import { crafting } from './tables.js';

export const setup: SetupPart = defineSetup({
  keys: { recipes: z.array(Name).optional() },
  onLand({ recipes = [] }, out) {
    const known = crafting().recipes.map(({ name }) => name);
    for (const [index, name] of recipes.entries()) {
      const recipe =
        matchName(name, known) ?? crafting().recipes.find(({ makes }) => matchName(name, [makes]))?.name;
      if (recipe) out.add(['recipes', index], { type: 'recipe', recipe });
      else out.problem(['recipes', index], unknownName('recipe', name, known));
    }
  },
});
