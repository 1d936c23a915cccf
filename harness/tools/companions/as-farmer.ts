import { byCollection, type Collections } from '../../contract/protocol/collections.js';
import { BridgeError } from '../../contract/protocol/messages.js';
import type { GameState } from '../../contract/protocol/mirror.js';

/** The state with one player in the farmer's place, so that all that is written for the farmer serves a companion. */
export function seenBy(state: GameState, player: string): GameState {
  return {
    ...byCollection<Collections>((name) => state[name]),
    get world() {
      return state.world;
    },
    get bin() {
      return state.bin;
    },
    get farmer() {
      const record = state.players.get(player);
      if (!record) throw new BridgeError('bad_request', `${player} is no longer in the world.`);
      return record;
    },
    tile: (location, at) => state.tile(location, at),
    tiles: (location) => state.tiles(location),
    notable: (location) => state.notable(location),
    count: (facet) => state.count(facet),
  };
}
