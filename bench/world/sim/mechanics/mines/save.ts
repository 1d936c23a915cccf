import { BOTTOM_FLOOR } from '../../../../../harness/contract/protocol/mines.js';
import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { keep } from '../../../saves/format/keep.js';
import { itemOf } from '../../core/bag.js';
import { catalogue } from '../../core/items.js';
import type { SaveReading } from '../../core/saves.js';

declare module '../../core/start.js' {
  interface SaveStart {
    /** `emptied` lists the floors whose chests have been opened. */
    readonly mines?: { readonly lowestFloor: number; readonly emptied: number[]; readonly boots?: Item };
  }
}

export const save: SaveReading = {
  keep: {
    player: keep('deepestMineLevel', {
      chestConsumedLevels: keep('', { item: keep('', { key: keep('int') }) }),
      boots: keep('name Name defenseBonus indexInTileSheet'),
    }),
  },
  player(player) {
    const name = player.text('boots/name', 'boots/Name');
    const id = catalogue().itemByName.get(name ?? '')?.id ?? `(B)${player.text('boots/indexInTileSheet')}`;
    const defense = player.int('boots/defenseBonus') ?? 0;
    return {
      mines: {
        // The game numbers the Skull Cavern's floors on from the last of the mines.
        lowestFloor: Math.min(BOTTOM_FLOOR, player.int('deepestMineLevel') ?? 0),
        emptied: player.all('chestConsumedLevels/item/key/int').map((floor) => floor.asInt()),
        boots: name ? itemOf({ id, name, kind: 'other', defense }, 1) : undefined,
      },
    };
  },
};
