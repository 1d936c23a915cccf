import { z } from 'zod';
import { BUFF_SLOTS, STATS } from '../../../../../harness/contract/protocol/buffs.js';
import { Count, once, readTable, Status } from '../../core/data.js';
import { ItemName } from '../../core/items.js';

const Buffs = z.record(
  ItemName,
  z.strictObject({
    slot: z.enum(BUFF_SLOTS).default('food'),
    minutes: Count,
    effects: z.partialRecord(z.enum(STATS), z.number()),
    status: Status,
  }),
);

/** By the item that gives it. */
export const buffRules: () => z.infer<typeof Buffs> = once(() =>
  readTable(new URL('buffs.yaml', import.meta.url), Buffs),
);
