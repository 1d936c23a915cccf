import { z } from 'zod';
import type { GameState } from '../../contract/protocol/mirror.js';
import { TOOL_KINDS } from '../../contract/protocol/state.js';
import { defineTool, refused, TileArg, type Tool } from '../../contract/session/tool.js';
import { formatPoint } from '../../contract/text/tiles.js';
import { FARM, goToFarm, mayLeaveForFarm } from '../paths/home.js';
import { mapsWith, reachSpot } from '../paths/spots.js';
import { walkBeside } from '../paths/walk.js';
import { isFull } from './bag.js';
import { eachLot, readLots, refusalOf } from './lots.js';
import { amountIn, reportTally, StackArgs, type Stacks, transfer } from './stacks.js';

const CHEST_SLOTS = 36;

const inBag = ({ farmer }: GameState): Stacks => farmer.bag;

export const ship: Tool = defineTool({
  name: 'ship',
  description: 'Farm bin; pays overnight.',
  args: StackArgs,
  async run(args, game) {
    const state = await game.read();
    const lots = readLots(
      args,
      inBag(state),
      ({ name, price }) => price === undefined && `${name} cannot be shipped.`,
    );
    const isAway = !mapsWith(state, 'bin').includes(state.farmer.location) && mayLeaveForFarm(state);
    const refusal = refusalOf(lots) ?? (isAway ? await goToFarm(game) : undefined);
    if (refusal) return refusal;
    const bin = await reachSpot(game, 'bin');
    if (typeof bin === 'string') return refused(bin);
    return eachLot(game, lots, async ({ name, count, stack }) => {
      const tally = await transfer(game, {
        name,
        count,
        source: inBag,
        action: (slot, most) => ({ type: 'put', slot, count: most, x: bin.x, y: bin.y }),
        received: (now) => amountIn(now.bin, stack.name),
      });
      return reportTally('shipped', name, tally);
    });
  },
});

export const chest: Tool = defineTool({
  name: 'chest',
  description: 'Use a chest.',
  args: z.object({ action: z.enum(['store', 'take']), ...StackArgs.shape, ...TileArg.shape }),
  async run({ action, x, y, ...args }, game) {
    const state = await game.read();
    const here = state.farmer.location;
    const location = [here, ...(mayLeaveForFarm(state) ? [FARM] : [])].find(
      (map) => state.tile(map, { x, y })?.thing?.kind === 'chest',
    );
    if (!location) return refused(`there is no chest at ${here} ${formatPoint({ x, y })}.`);
    const inChest = (now: GameState): Stacks => now.tile(location, { x, y })?.thing?.items ?? [];
    const storing = action === 'store';
    const [source, target] = storing ? [inBag, inChest] : [inChest, inBag];
    const lots = readLots(args, source(state), () => false, storing ? 'bag' : 'chest');
    const refusal = refusalOf(lots) ?? (location === here ? undefined : await goToFarm(game, [{ x, y }]));
    if (refusal) return refusal;
    const walk = await walkBeside(game, { x, y });
    if (walk) return refused(`did not reach the chest: ${walk.why}.`);

    return eachLot(game, lots, async ({ name, count, stack }) => {
      const tally = await transfer(game, {
        name,
        count,
        source,
        action: (index, most) =>
          storing
            ? { type: 'put', slot: index, count: most, x, y }
            : { type: 'take', index, count: most, x, y },
        received: (now) => amountIn(target(now), stack.name),
        explain(now) {
          if (storing) return inChest(now).length >= CHEST_SLOTS ? 'the chest is full' : undefined;
          return isFull(now.farmer) ? 'the bag is full' : undefined;
        },
      });
      return reportTally(storing ? 'stored' : 'took', name, tally);
    });
  },
});

export const discard: Tool = defineTool({
  name: 'discard',
  description: 'Trash. Default all.',
  args: StackArgs,
  async run(args, game) {
    const lots = readLots(
      args,
      inBag(await game.read()),
      ({ name, kind }) =>
        TOOL_KINDS.some((tool) => tool === kind) && `${name} is a tool, and cannot be discarded.`,
    );
    return eachLot(game, lots, async ({ name, count }) => {
      const tally = await transfer(game, {
        name,
        count,
        source: inBag,
        action: (slot, most) => ({ type: 'discard', slot, count: most }),
      });
      return reportTally('discarded', name, tally);
    });
  },
});
