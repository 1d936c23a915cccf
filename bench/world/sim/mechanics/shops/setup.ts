import { z } from 'zod';
import { ORDERS } from '../../../../../harness/contract/protocol/shops.js';
import { matchName, unknownName } from '../../../../../harness/contract/text/nearest.js';
import { defineSetup, Name, type SetupPart } from '../../core/setup.js';

export const setup: SetupPart = defineSetup({
  keys: {
    backpack: z.literal([12, 24, 36]).optional(),
    /** By name, the days until each is ready. */
    orders: z.record(Name, z.int().min(0).max(2)).optional(),
  },
  equip({ backpack }, out) {
    if (backpack) out.add(['backpack'], { type: 'backpack', slots: backpack });
  },
  onLand({ orders = {} }, out) {
    for (const [written, days] of Object.entries(orders)) {
      const name = matchName(written, ORDERS);
      if (name) out.add(['orders', written], { type: 'order', name, days });
      else out.problem(['orders', written], unknownName('order', written, ORDERS));
    }
  },
});
