import type { GamePort } from '../../contract/protocol/port.js';
import type { Player } from '../../contract/protocol/state.js';
import { defineTool, done, refused, type Tool, type ToolResult } from '../../contract/session/tool.js';
import { act } from '../paths/act.js';
import { countOf } from './bag.js';
import { eachLot, type Lot, readLots } from './lots.js';
import { NO_EFFECT, StackArgs, slotNamed } from './stacks.js';

/** Eats one. Returns why not, if the next read does not show it. */
async function eatOne(game: GamePort, { name, stack }: Lot): Promise<string | undefined> {
  const { farmer: before, counters } = await game.read();
  const slot = slotNamed(before.bag, name);
  if (slot < 0) return 'there are no more';
  const eaten = `eaten.${stack.name}`;
  const meals = counters.get(eaten) ?? 0;
  const { state, setback } = await act(game, { type: 'eat', slot });
  // A knock-out also removes items from the bag, so the `eaten` counter has to rise too.
  const isGone = countOf(state.farmer, stack.name) < countOf(before, stack.name);
  return isGone && (state.counters.get(eaten) ?? 0) > meals ? undefined : (setback?.why ?? NO_EFFECT);
}

function describeEffect(before: Player, after: Player): string {
  const stamina = `stamina went from ${Math.floor(before.stamina)} to ${Math.floor(after.stamina)}`;
  return after.health === before.health
    ? stamina
    : `${stamina}, and health from ${before.health} to ${after.health}`;
}

async function eatLot(game: GamePort, lot: Lot): Promise<ToolResult> {
  const { name, count = 1 } = lot;
  const before = (await game.read()).farmer;
  let ate = 0;
  let why: string | undefined;
  while (ate < count && !why) {
    why = await eatOne(game, lot);
    if (!why) ate++;
  }
  if (ate === 0) return refused(`ate no ${name}: ${why}.`);
  const effect = describeEffect(before, (await game.read()).farmer);
  if (!why) return done(`ate ${ate} ${name}; ${effect}.`);
  return { ...refused(`ate ${ate} of ${count} ${name}, as ${why}; ${effect}.`), partly: true };
}

export const eat: Tool = defineTool({
  name: 'eat',
  description: 'Default one.',
  args: StackArgs,
  async run(args, game) {
    const { bag } = (await game.read()).farmer;
    const lots = readLots(
      args,
      bag,
      ({ name, energy }) => energy === undefined && `${name} cannot be eaten.`,
    );
    return eachLot(game, lots, (lot) => eatLot(game, lot));
  },
});
