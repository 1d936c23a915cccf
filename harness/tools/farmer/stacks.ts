import { z } from 'zod';
import { sum } from '../../base/collections.js';
import type { Action } from '../../contract/protocol/actions.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import type { Item } from '../../contract/protocol/state.js';
import { done, refused, type ToolResult } from '../../contract/session/tool.js';
import { foldName, nearestName } from '../../contract/text/nearest.js';
import { act } from '../paths/act.js';

/** A bag, a chest or the bin. */
export type Stacks = readonly (Item | null)[];

export const NO_EFFECT = 'the game shows no such effect';

/** Checked by a refinement, because a minimum in the JSON Schema would cost tokens in every request. */
export const CountArg = z.int().refine((count) => count >= 1, 'Expected 1 or more');
/** Without a count, all that there is. */
export const StackArgs = z.object({ item: z.string(), count: CountArg.optional() });

export function amountIn(stacks: Stacks, name: string): number {
  return sum(stacks, (item) => (item?.name === name ? item.count : 0));
}

/** `5 Wood, 2 Leek`, with the qualities of an item together. */
export function listStacks(stacks: Stacks): string {
  const names = new Set(stacks.flatMap((item) => item?.name ?? []));
  return [...names].map((name) => `${amountIn(stacks, name)} ${name}`).join(', ') || 'nothing';
}

const QUALITIES: Readonly<Record<number, string>> = { 0: 'normal', 1: 'silver', 2: 'gold', 4: 'iridium' };

/** `Leek (gold)`, as the view lists it and as any tool takes it. Normal quality goes unsaid. */
export function labelOf({ name, quality }: Pick<Item, 'name' | 'quality'>): string {
  return quality > 0 ? `${name} (${QUALITIES[quality]})` : name;
}

/** Reads a label. A name with no quality is of normal quality. */
export function splitQuality(label: string): { bare: string; quality: number } {
  const [, bare = label, word = ''] = /^(.*\S)\s*\((\w+)\)$/.exec(label.trim()) ?? [];
  const [quality] = Object.entries(QUALITIES).find(([, name]) => name === foldName(word)) ?? [];
  return quality === undefined ? { bare: label, quality: 0 } : { bare, quality: Number(quality) };
}

/** The slot of the stack that a name means, or -1. A bare name means any quality, and normal quality first. */
export function slotNamed(stacks: Stacks, name: string): number {
  const folded = foldName(name).replace(/ \(normal\)$/, '');
  const exact = stacks.findIndex((item) => item && foldName(labelOf(item)) === folded);
  return exact >= 0 ? exact : stacks.findIndex((item) => item && foldName(item.name) === foldName(name));
}

/** The stacks that a name covers: those of one quality if it names one, and else all of that item. */
export function stacksNamed(stacks: Stacks, name: string): Item[] {
  const folded = foldName(name);
  return stacks.filter(
    (item): item is Item =>
      item !== null &&
      (foldName(item.name) === folded || foldName(`${item.name} (${QUALITIES[item.quality]})`) === folded),
  );
}

/** The stack that a model named, or a sentence that says there is none. */
export function findStack(stacks: Stacks, name: string, holder = 'bag'): Item | string {
  const found = stacks[slotNamed(stacks, name)];
  if (found) return found;
  const nearest = nearestName(
    name,
    stacks.flatMap((item) => (item ? labelOf(item) : [])),
  );
  return `the ${holder} holds no "${name.slice(0, 60)}".${nearest ? ` The nearest name in it is "${nearest}".` : ''}`;
}

/** One way for an item to leave a bag or a chest. */
interface Transfer {
  /** With or without a quality. */
  readonly name: string;
  /** Absent for all of it. */
  readonly count: number | undefined;
  source(state: GameState): Stacks;
  action(index: number, count: number): Action;
  /** A figure that must rise by at least one for each item that arrives. Absent if they go nowhere. */
  received?(state: GameState): number;
  /** What it means when the game will not take the item. */
  readonly unwanted?: string;
  /** Why an action that was made moved nothing. */
  explain?(state: GameState): string | undefined;
}

interface Tally {
  readonly got: number;
  readonly wanted: number;
  /** Why it fell short, if it did. */
  readonly why: string;
}

/** Moves stack after stack, and counts only what two reads show to have left and arrived. */
export async function transfer(game: GamePort, job: Transfer): Promise<Tally> {
  const { name, source, received } = job;
  const held = (state: GameState): number => sum(stacksNamed(source(state), name), (item) => item.count);
  const wanted = job.count ?? held(await game.read());
  let got = 0;
  while (got < wanted) {
    const before = await game.read();
    const index = slotNamed(source(before), name);
    if (index < 0) return { got, wanted, why: 'there are no more' };
    const [had, there] = [held(before), received?.(before) ?? 0];
    const { state, setback } = await act(game, job.action(index, wanted - got));
    const left = had - held(state);
    const moved = received ? Math.min(left, received(state) - there) : left;
    const unwanted = setback?.reason === 'no_item' ? job.unwanted : undefined;
    if (moved <= 0)
      return { got, wanted, why: unwanted ?? setback?.why ?? job.explain?.(state) ?? NO_EFFECT };
    got += moved;
  }
  return { got, wanted, why: '' };
}

/** `sold 3 Leek for 180g.`, or a failure: `sold 3 of 5 Leek for 180g: there are no more.` */
export function reportTally(verb: string, name: string, { got, wanted, why }: Tally, extra = ''): ToolResult {
  if (got >= wanted) return done(`${verb} ${got} ${name}${extra}.`);
  const result = refused(`${verb} ${got} of ${wanted} ${name}${got > 0 ? extra : ''}: ${why}.`);
  return got > 0 ? { ...result, partly: true } : result;
}
