import { ORDERS, type Order } from '../../protocol/shops.js';
import { matchName } from '../../text/nearest.js';
import { deedsBy, deedTotal, type Family, ITEM, number, oneOf, type WorldFields } from './table.js';

function ordersThat(counts: (order: Order) => boolean): Family<unknown> {
  return {
    members: oneOf('order', ORDERS),
    tool: null,
    read({ orders }, name) {
      const order = orders.get(matchName(name, ORDERS) ?? '');
      return Number(order !== undefined && counts(order));
    },
  };
}

/** A director is not told of these, so that requests with the default kits stay as short as they were. */
export const SHOPS: WorldFields = {
  fields: {
    slots: { ...number(({ farmer }) => farmer.bag.length), tool: null },
    cracked: { ...deedTotal('cracked'), tool: null },
  },
  families: {
    cracked: { ...deedsBy('cracked', ITEM), tool: null },
    fromGeodes: { ...deedsBy('fromGeodes', ITEM), tool: null },
    paidFor: ordersThat(() => true),
    orderReady: ordersThat(({ due }) => due === undefined),
    knows: {
      members: ITEM,
      tool: null,
      read: ({ recipes }, item) =>
        Number([...recipes.values()].some(({ makes }) => matchName(item, [makes]))),
    },
  },
};
