import type { Thing } from '../../../../../harness/contract/protocol/state.js';
import { itemRecord } from '../../core/bag.js';
import { showThing } from '../../core/cell.js';
import { replaceThing, stackOf } from '../../core/edits.js';
import type { Mechanic } from '../../core/mechanic.js';
import { contentsOf, putInChest, take } from './chests.js';
import { pickUpPlaced, placed, placeItem } from './placed.js';
import { save } from './save.js';
import { setup } from './setup.js';
import { placingRules } from './tables.js';

/** What is set down on a tile and can be taken up again, chests among it. */
export const mechanic: Mechanic = {
  look({ thing }, look) {
    if (thing?.kind !== 'placed') return;
    const { name, items } = thing;
    const record: Thing = items
      ? { kind: 'chest', name, items: items.map(itemRecord) }
      : { kind: 'other', name };
    showThing(look, record, !placingRules().placeables[name]?.passable);
  },
  use(world, actor, item, place) {
    const { thing } = world.cell(place);
    if (item.kind === 'placeable') placeItem(world, actor, item, place);
    else if (thing?.kind === 'placed' && placingRules().pickedUpWith.includes(item.kind))
      pickUpPlaced(world, actor, thing, place);
    else return undefined;
    return 'used';
  },
  receive: putInChest,
  actions: { take },
  edits: {
    object(world, edit) {
      const { name } = stackOf({ item: edit.item, count: 1 });
      replaceThing(world, edit, placed(name, contentsOf(name, edit.holds)));
    },
  },
  setup,
  save,
};
