import { byName, keep } from '../../../saves/format/keep.js';
import type { SaveReading } from '../../core/saves.js';
import { crafting } from './tables.js';

declare module '../../core/start.js' {
  interface SaveStart {
    /** The recipes known. Without a list, those that the levels unlock. */
    readonly recipes?: readonly string[];
  }
}

export const save: SaveReading = {
  keep: { player: keep('', { craftingRecipes: byName({}), cookingRecipes: byName({}) }) },
  player(player, tally) {
    const [crafts, dishes = []] = ['crafting', 'cooking'].map((kind) => {
      const names = player
        .one(`${kind}Recipes`)
        ?.all('item/key/string')
        .map(({ content }) => content.trim());
      const unknown = names?.filter((known) => !crafting().recipes.some(({ name }) => name === known));
      tally.add(`other ${kind} recipes`, unknown?.length ?? 0);
      return names;
    });
    return { recipes: crafts && [...crafts, ...dishes] };
  },
};
