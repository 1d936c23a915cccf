import { keep } from '../../../saves/format/keep.js';
import { catalogue } from '../../core/items.js';
import type { SaveReading } from '../../core/saves.js';
import { fishing } from './tables.js';

declare module '../../core/start.js' {
  interface SaveStart {
    /** The legendary fish that the farmer has landed. */
    readonly legends?: readonly string[];
  }
}

export const save: SaveReading = {
  keep: { player: keep('', { fishCaught: keep('', { item: keep('', { key: keep('string int') }) }) }) },
  player(player) {
    // Before 1.6 an id is a bare number.
    const ids = player
      .all('fishCaught/item')
      .map((one) => one.text('key/string') ?? `(O)${one.text('key/int')}`);
    const names = ids.map((id) => catalogue().itemById.get(id)?.name);
    return {
      legends: fishing().fish.flatMap(({ name, legendary }) =>
        legendary && names.includes(name) ? name : [],
      ),
    };
  },
};
