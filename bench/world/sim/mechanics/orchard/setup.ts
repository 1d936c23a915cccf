import { z } from 'zod';
import { matchName, unknownName } from '../../../../../harness/contract/text/nearest.js';
import { defineSetup, Name, type SetupPart, scattered } from '../../core/setup.js';
import { orchardRules } from './tables.js';

const FruitTrees = z.strictObject({
  ...scattered,
  fruit: Name,
  /** Until it is grown. */
  daysLeft: z.int().min(0).max(28).optional(),
  /** The fruit that hangs on each. */
  holds: z.int().min(0).max(3).optional(),
});

export const setup: SetupPart = defineSetup({
  keys: { fruitTrees: z.array(FruitTrees).optional() },
  tileKeys: ['fruitTrees'],
  onLand({ fruitTrees = [] }, out) {
    const { trees } = orchardRules();
    for (const [index, entry] of fruitTrees.entries()) {
      const path = ['fruitTrees', index];
      const { fruit, daysLeft = 0, holds: count = 0 } = entry;
      const tree = trees.find((one) => matchName(fruit, [one.fruit, one.sapling]));
      if (!tree) {
        out.problem(
          [...path, 'fruit'],
          unknownName(
            'fruit',
            fruit,
            trees.map((one) => one.fruit),
          ),
        );
        continue;
      }
      if (daysLeft > 0 && count > 0)
        out.problem(path, 'A tree with daysLeft is not grown, and holds no fruit.');
      const sapling = out.itemId(path, tree.sapling);
      for (const at of out.tiles(path, entry))
        out.add(path, { type: 'orchard', ...at, sapling, daysLeft, count });
    }
  },
});
