import { keep } from '../../../saves/format/keep.js';
import type { SaveReading } from '../../core/saves.js';
import { objectId, textsAt } from '../quests/save.js';

declare module '../../core/start.js' {
  interface SaveStart {
    /** The qualified ids of what the museum has on show. */
    readonly exhibits?: readonly string[];
  }
}

export const save: SaveReading = {
  keep: { location: keep('', { museumPieces: keep('', { item: keep('', { value: keep('int string') }) }) }) },
  farm: ({ locations }) => ({
    exhibits: locations
      .flatMap(({ element }) =>
        textsAt(element, 'museumPieces/item/value/int', 'museumPieces/item/value/string'),
      )
      .map(objectId),
  }),
};
