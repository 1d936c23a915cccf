import { z } from 'zod';
import { defineSetup, type SetupPart, scattered } from '../../core/setup.js';
import { TEA_SAPLING, teaRules } from './tables.js';

const TeaBushes = z.strictObject({
  ...scattered,
  /** Until it is grown. */
  daysLeft: z.int().min(0).optional(),
  /** The leaves on each. */
  holds: z.int().min(0).max(1).optional(),
});

export const setup: SetupPart = defineSetup({
  keys: { teaBushes: z.array(TeaBushes).optional() },
  tileKeys: ['teaBushes'],
  onLand({ teaBushes = [] }, out) {
    for (const [index, entry] of teaBushes.entries()) {
      const path = ['teaBushes', index];
      const { daysLeft = 0, holds: count = 0 } = entry;
      const { days } = teaRules().tea;
      if (daysLeft > days) out.problem([...path, 'daysLeft'], `A tea bush is grown in ${days} days.`);
      else if (daysLeft > 0 && count > 0)
        out.problem(path, 'A bush with daysLeft is not grown, and holds no leaves.');
      const sapling = out.itemId(path, TEA_SAPLING);
      for (const at of out.tiles(path, entry))
        out.add(path, { type: 'orchard', ...at, sapling, daysLeft, count });
    }
  },
});
