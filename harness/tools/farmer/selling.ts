import { defineTool, refused, type Tool } from '../../contract/session/tool.js';
import { atCounter } from './shopping.js';
import { findStack, reportTally, StackArgs, transfer } from './stacks.js';

export const sell: Tool = defineTool({
  name: 'sell',
  description: 'In a shop. Default all.',
  args: StackArgs,
  async run({ item, count }, game) {
    const before = (await game.read()).farmer;
    const stack = findStack(before.bag, item);
    if (typeof stack === 'string') return refused(stack);
    const { name } = stack;
    if (stack.price === undefined) return refused(`${name} cannot be sold.`);
    return atCounter(game, async () => {
      const tally = await transfer(game, {
        name,
        count,
        source: ({ farmer }) => farmer.bag,
        action: (slot, most) => ({ type: 'sell', slot, count: most }),
        received: ({ farmer }) => farmer.money,
        unwanted: 'this shop does not buy it',
      });
      return reportTally('sold', name, tally, ` for ${(await game.read()).farmer.money - before.money}g`);
    });
  },
});
