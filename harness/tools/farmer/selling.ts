import { isBoots } from '../../contract/protocol/mines.js';
import type { Item } from '../../contract/protocol/state.js';
import { defineTool, type Tool } from '../../contract/session/tool.js';
import { eachLot, readLots, refusalOf } from './lots.js';
import { atCounter } from './shopping.js';
import { reportTally, StackArgs, transfer } from './stacks.js';

/** The Guild buys weapons, boots and rings, which have no price since they cannot be shipped. */
function isSaleable(item: Item): boolean {
  return (
    item.price !== undefined || item.kind === 'weapon' || isBoots(item) || /\b(Ring|Band)\b/.test(item.name)
  );
}

export const sell: Tool = defineTool({
  name: 'sell',
  description: 'In a shop. Default all.',
  args: StackArgs,
  async run(args, game) {
    const { bag } = (await game.read()).farmer;
    const lots = readLots(args, bag, (item) => !isSaleable(item) && `${item.name} cannot be sold.`);
    return (
      refusalOf(lots) ??
      atCounter(game, () =>
        eachLot(game, lots, async ({ name, count }) => {
          const { money } = (await game.read()).farmer;
          const tally = await transfer(game, {
            name,
            count,
            source: ({ farmer }) => farmer.bag,
            action: (slot, most) => ({ type: 'sell', slot, count: most }),
            received: ({ farmer }) => farmer.money,
            unwanted: 'this shop does not buy it',
          });
          return reportTally('sold', name, tally, ` for ${(await game.read()).farmer.money - money}g`);
        }),
      )
    );
  },
});
