import { floorOf, type Player } from '../../protocol/state.js';

import { amount, type Field, type FieldTable, ITEM, LOCATION, NONE, type Value } from './table.js';

function ofCompanion<T extends Value>(
  type: Field<string>['type'],
  absent: T,
  read: (player: Player) => T,
): Field<string> {
  return {
    type,
    read({ players }, name) {
      const player = players.get(name);
      return player ? read(player) : absent;
    },
  };
}

/** The fields after `Companion1.` or `Companion2.`. A companion that does not exist is on no map and owns nothing. */
export const COMPANION: FieldTable<string> = {
  fields: {
    location: ofCompanion(
      { ...LOCATION, known: (names) => [NONE, ...names.locations] },
      NONE,
      (one) => one.location,
    ),
    tileX: ofCompanion('number', 0, ({ x }) => x),
    tileY: ofCompanion('number', 0, ({ y }) => y),
    mineLevel: ofCompanion('number', 0, ({ location }) => floorOf(location)),
    stamina: ofCompanion('number', 0, ({ stamina }) => stamina),
    health: ofCompanion('number', 0, ({ health }) => health),
    passedOut: ofCompanion('boolean', false, ({ passedOut }) => passedOut),
  },
  families: {
    inventory: {
      members: ITEM,
      read: ({ players }, item, name) => amount(players.get(name)?.bag ?? [], item),
    },
  },
};
