import { z } from 'zod';
import type { Machine } from '../../contract/protocol/machines.js';
import type { Player, World } from '../../contract/protocol/state.js';
import { defineTool, refused, TilesArg, type Tool } from '../../contract/session/tool.js';
import { countAlike, countOf, isFull } from './bag.js';
import { findStack, stacksNamed } from './stacks.js';
import type { Job, Sight } from './tile-work.js';
import { workHereOrOnFarm } from './to-farm.js';

const NO_MACHINE = 'no machine is there';

/** `1 Copper Bar`, and for a working machine `1 Copper Bar at 710` or `1 Wine in 7 days at 600`. */
export function describeOutput({ output, due }: Machine, world: World): string {
  const what = output ? `${output.count} ${output.name}` : 'a catch';
  if (!due) return what;
  const days = due.daysPlayed - world.daysPlayed;
  return `${what} ${days > 1 ? `in ${days} days ` : days === 1 ? 'tomorrow ' : ''}at ${due.time}`;
}

function machineIn({ tile }: Sight): Machine | undefined {
  return tile?.thing?.machine;
}

/** A batch comes out of one stack: the largest of the lowest quality. */
function stackToLoad({ bag }: Player, name: string): number | undefined {
  const [stack] = stacksNamed(bag, name).toSorted((a, b) => a.quality - b.quality || b.count - a.count);
  return stack && bag.indexOf(stack);
}

/** `asked` may name a quality too. */
function loading(name: string, asked: string): Job {
  return {
    verb: 'loaded',
    plan(sight) {
      const status = machineIn(sight)?.status;
      if (!status) return NO_MACHINE;
      if (status !== 'empty') return status === 'ready' ? 'collect from it first' : 'it is still working';
      const slot = stackToLoad(sight.farmer, asked);
      return slot === undefined ? `no ${name} left` : { type: 'put', slot, count: 1, ...sight.at };
    },
    verify: (before, after) =>
      (machineIn(after)?.status ?? 'empty') !== 'empty' &&
      countOf(after.farmer, name) < countOf(before.farmer, name),
    // The next machine may be of another kind.
    isLocal: ({ detail }) => detail === 'the machine does not take it',
  };
}

const collecting: Job = {
  verb: 'collected',
  plan(sight) {
    const status = machineIn(sight)?.status;
    if (!status) return NO_MACHINE;
    return status === 'ready'
      ? { type: 'interact', ...sight.at }
      : `it is ${status === 'empty' ? 'empty' : 'still working'}`;
  },
  verify(before, after) {
    const name = machineIn(before)?.output?.name ?? '';
    return (
      machineIn(after)?.status !== 'ready' && countAlike(after.farmer, name) > countAlike(before.farmer, name)
    );
  },
  explain: ({ farmer }) => (isFull(farmer) ? 'the bag is full' : undefined),
};

export const load: Tool = defineTool({
  name: 'load',
  description: 'Put one batch of an item in each empty machine, with any fuel from the bag.',
  args: z.object({ item: z.string(), tiles: TilesArg }),
  async run({ item, tiles }, game) {
    const stack = findStack((await game.read()).farmer.bag, item);
    if (typeof stack === 'string') return refused(stack);
    const result = await workHereOrOnFarm(game, loading(stack.name, item), tiles);
    const state = await game.read();
    const outputs = (result.tiles ?? []).flatMap((at) => {
      const machine = at.ok && state.tile(state.farmer.location, at)?.thing?.machine;
      return machine ? [describeOutput(machine, state.world)] : [];
    });
    const due = outputs.length > 0 ? ` Making ${[...new Set(outputs)].join(', ')}.` : '';
    return { ...result, text: result.text + due };
  },
});

export const collect: Tool = defineTool({
  name: 'collect',
  description: 'Empty ready machines.',
  args: z.object({ tiles: TilesArg }),
  run: ({ tiles }, game) => workHereOrOnFarm(game, collecting, tiles),
});
