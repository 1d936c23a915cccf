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
  keep: { player: keep('', { craftingRecipes: byName({}) }) },
  player(player, tally) {
    const recipes = player
      .one('craftingRecipes')
      ?.all('item/key/string')
      .map(({ content }) => content.trim());
    const unknown = recipes?.filter((known) => !crafting().recipes.some(({ name }) => name === known));
    tally.add('other crafting recipes', unknown?.length ?? 0);
    return { recipes };
  },
};
