import { z } from 'zod';
import type { Museum } from '../../contract/protocol/community.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { defineTool, done, refused, type Tool } from '../../contract/session/tool.js';
import { act } from '../paths/act.js';
import { travelBeside } from '../paths/walk.js';
import { countOf, gains } from './bag.js';
import { findStack, NO_EFFECT } from './stacks.js';

/** No more names than a bag has slots. */
export const ItemsArg = z.array(z.string()).refine((items) => items.length <= 36, 'Expected 36 at most');

export function museumIn({ museums }: GameState): Museum | undefined {
  return [...museums.values()][0];
}

/** The slot of a piece of this name that the museum lacks, or a sentence that says why there is none. */
function slotFor(state: GameState, written: string): number | string {
  const { bag } = state.farmer;
  const stack = findStack(bag, written);
  if (typeof stack === 'string') return stack;
  const museum = museumIn(state);
  const slot = bag.findIndex((item) => item?.name === stack.name && museum?.wanted.includes(item.id));
  if (slot >= 0) return slot;
  return museum?.pieces.includes(stack.name)
    ? `the museum already has ${stack.name}.`
    : `${stack.name} is no mineral or artifact.`;
}

/** Gives the piece's name once reads show it out of the bag and on show; else a sentence that says why not. */
async function donateOne(
  game: GamePort,
  written: string,
  { desk: { x, y } }: Museum,
): Promise<{ name: string } | string> {
  const before = await game.read();
  const index = slotFor(before, written);
  if (typeof index === 'string') return index;
  const { farmer } = before;
  const [name, shown] = [farmer.bag[index]?.name ?? '', museumIn(before)?.pieces.length ?? 0];
  const { state, setback } = await act(game, { type: 'donate', x, y, index });
  const given =
    countOf(state.farmer, name) < countOf(farmer, name) && (museumIn(state)?.pieces.length ?? 0) > shown;
  return given ? { name } : `${name} was not taken: ${setback?.why ?? NO_EFFECT}.`;
}

export const donate: Tool = defineTool({
  name: 'donate',
  description: 'Go to the museum, give one of each item, and take rewards.',
  args: z.object({ items: ItemsArg }),
  async run({ items }, game) {
    const start = await game.read();
    const museum = museumIn(start);
    if (!museum) return refused('this world has no museum.');
    const slots = items.map((item) => slotFor(start, item));
    if (museum.rewards.length === 0 && slots.every((slot) => typeof slot === 'string'))
      return refused(slots.join(' ') || 'no item was named, and no reward is waiting.');
    const trip = await travelBeside(game, museum.desk);
    if (trip) return refused(`did not reach the museum's desk: ${trip.why}.`);

    const before = (await game.read()).farmer;
    const [given, problems]: [string[], string[]] = [[], []];
    for (const item of items) {
      const outcome = await donateOne(game, item, museum);
      if (typeof outcome === 'string') problems.push(outcome);
      else given.push(outcome.name);
    }
    if (given.length === 0) await act(game, { type: 'donate', x: museum.desk.x, y: museum.desk.y });
    const after = await game.read();
    const got = gains(before, after.farmer);
    const text = [
      `donated ${given.join(', ') || 'nothing'}.`,
      ...(got.length > 0 ? [`Rewards: ${got.join(', ')}.`] : []),
      ...(museumIn(after)?.rewards.length ? ['A reward waits for room in the bag.'] : []),
      ...problems,
    ].join(' ');
    return problems.length === 0 && given.length + got.length > 0 ? done(text) : refused(text);
  },
});
