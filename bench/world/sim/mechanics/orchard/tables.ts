import { z } from 'zod';
import { Season } from '../../../../../harness/contract/protocol/state.js';
import { Count, type Marked, once, readMarked } from '../../core/data.js';
import { catalogue, ItemName } from '../../core/items.js';

const TreeRule = z.strictObject({ sapling: ItemName, fruit: ItemName, season: Season });
export type TreeRule = z.infer<typeof TreeRule>;

/** rules.yaml explains each. */
const OrchardRules = z.strictObject({
  days: Count,
  holds: Count,
  spacing: Count,
  daysPerQuality: Count,
  trees: z.array(TreeRule),
});

export const orchardRules: () => Marked<z.infer<typeof OrchardRules>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), OrchardRules),
);

/** By the qualified id of its sapling or its fruit. */
export function treeWith(part: 'sapling' | 'fruit', id = ''): TreeRule | undefined {
  const name = catalogue().itemById.get(id)?.name;
  return orchardRules().trees.find((tree) => tree[part] === name);
}
