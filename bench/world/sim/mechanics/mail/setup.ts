import { z } from 'zod';
import { defineSetup, Money, Name, type SetupPart, Text } from '../../core/setup.js';

const Letter = z.strictObject({
  text: Text,
  money: Money.optional(),
  item: Name.optional(),
  count: z.int().min(1).max(999).optional(),
});

export const setup: SetupPart = defineSetup({
  keys: { mail: z.array(Letter).max(50).optional() },
  onLand({ mail = [] }, out) {
    for (const [index, { text, money = 0, item, count }] of mail.entries()) {
      const path = ['mail', index];
      if (item === undefined && count !== undefined) out.problem([...path, 'count'], 'count needs an item.');
      const items =
        item === undefined ? [] : [{ item: out.itemId([...path, 'item'], item), count: count ?? 1 }];
      out.add(path, { type: 'mail', text, money, items });
    }
  },
});
