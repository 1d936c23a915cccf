import { z } from 'zod';
import type { GameState } from '../../contract/protocol/mirror.js';
import { TOOL_KINDS } from '../../contract/protocol/state.js';
import { defineTool, refused, TileArg, type Tool } from '../../contract/session/tool.js';
import { formatPoint } from '../../contract/text/tiles.js';
import { reachSpot } from '../paths/spots.js';
import { walkBeside } from '../paths/walk.js';
import { isFull } from './bag.js';
import { amountIn, findStack, reportTally, StackArgs, type Stacks, transfer } from './stacks.js';

const CHEST_SLOTS = 36;

const inBag = ({ farmer }: GameState): Stacks => farmer.bag;

export const ship: Tool = defineTool({
  name: 'ship',
  description: 'Farm bin; pays overnight.',
  args: StackArgs,
  async run({ item, count }, game) {
    const stack = findStack(inBag(await game.read()), item);
    if (typeof stack === 'string') return refused(stack);
    const { name } = stack;
    if (stack.price === undefined) return refused(`${name} cannot be shipped.`);
    const bin = await reachSpot(game, 'bin');
    if (typeof bin === 'string') return refused(bin);
    const tally = await transfer(game, {
      name,
      count,
      source: inBag,
      action: (slot, most) => ({ type: 'put', slot, count: most, x: bin.x, y: bin.y }),
      received: (state) => amountIn(state.bin, name),
    });
    return reportTally('shipped', name, tally);
  },
});

export const chest: Tool = defineTool({
  name: 'chest',
  description: 'Use a chest.',
  args: z.object({ action: z.enum(['store', 'take']), ...StackArgs.shape, ...TileArg.shape }),
  async run({ action, item, count, x, y }, game) {
    const state = await game.read();
    const { location } = state.farmer;
    if (state.tile(location, { x, y })?.thing?.kind !== 'chest')
      return refused(`there is no chest at ${location} ${formatPoint({ x, y })}.`);
    const inChest = (now: GameState): Stacks => now.tile(location, { x, y })?.thing?.items ?? [];
    const storing = action === 'store';
    const [source, target] = storing ? [inBag, inChest] : [inChest, inBag];
    const stack = findStack(source(state), item, storing ? 'bag' : 'chest');
    if (typeof stack === 'string') return refused(stack);
    const walk = await walkBeside(game, { x, y });
    if (walk) return refused(`did not reach the chest: ${walk.why}.`);

    const { name } = stack;
    const tally = await transfer(game, {
      name,
      count,
      source,
      action: (index, most) =>
        storing
          ? { type: 'put', slot: index, count: most, x, y }
          : { type: 'take', index, count: most, x, y },
      received: (now) => amountIn(target(now), name),
      explain(now) {
        if (storing) return inChest(now).length >= CHEST_SLOTS ? 'the chest is full' : undefined;
        return isFull(now.farmer) ? 'the bag is full' : undefined;
      },
    });
    return reportTally(storing ? 'stored' : 'took', name, tally);
  },
});

export const discard: Tool = defineTool({
  name: 'discard',
  description: 'Trash all of it.',
  args: z.object({ item: z.string() }),
  async run({ item }, game) {
    const stack = findStack(inBag(await game.read()), item);
    if (typeof stack === 'string') return refused(stack);
    const { name, kind } = stack;
    if (TOOL_KINDS.some((tool) => tool === kind))
      return refused(`${name} is a tool, and cannot be discarded.`);
    const tally = await transfer(game, {
      name,
      count: undefined,
      source: inBag,
      action: (slot, count) => ({ type: 'discard', slot, count }),
    });
    return reportTally('discarded', name, tally);
  },
});
