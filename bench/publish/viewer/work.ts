// Where a call's work happened, which is where the viewer's map goes.
import type { GameState } from '../../../harness/contract/protocol/mirror.js';
import type { Change } from '../../judge/trace/events.js';
import { isSwapped } from './words/land.js';

/** The keys of the tiles that a change worked on, by map. A night's work is its crops, and not its weeds. */
export function tilesWorked(before: GameState, { by, delta }: Change): [location: string, keys: string[]][] {
  return Object.entries(delta.tiles ?? {}).flatMap(([location, tiles]) => {
    if (isSwapped(before, delta, location)) return [];
    const keys = Object.keys(tiles).filter((key) => by !== 'night' || tiles[key]?.crop);
    return keys.length > 0 ? [[location, keys]] : [];
  });
}
