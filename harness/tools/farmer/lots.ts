// The `item` of a tool that takes several: `Leek (gold), Sap x5, 3 Clam`.
import type { GamePort } from '../../contract/protocol/port.js';
import type { Item } from '../../contract/protocol/state.js';
import { refused, type ToolResult } from '../../contract/session/tool.js';
import { foldName } from '../../contract/text/nearest.js';
import { findStack, labelOf, type Stacks, slotNamed } from './stacks.js';

/** As many as a chest has slots. */
const MAX_LOTS = 36;

/** One entry of the list. */
export interface Lot {
  /** In the game's spelling, with the quality if one was named. */
  readonly name: string;
  /** Absent when neither the entry nor the call gave one. */
  readonly count: number | undefined;
  /** The first stack that it covers. */
  readonly stack: Item;
}

/** A lot, or a sentence that says why its entry cannot be used. */
export type Entry = Lot | string;

function readEntry(text: string, stacks: Stacks, count: number | undefined, holder: string): Entry {
  // A few names begin with a number.
  const counted =
    slotNamed(stacks, text) < 0 &&
    (/^(?<item>.+) [x×] ?(?<own>\d{1,9})$/i.exec(text) ?? /^(?<own>\d{1,9})x? (?<item>.+)$/i.exec(text));
  const { item = text, own } = (counted ? counted.groups : undefined) ?? {};
  const stack = findStack(stacks, item, holder);
  if (typeof stack === 'string') return stack;
  if (Number(own) === 0) return `the count of ${stack.name} must be 1 or more.`;
  const graded = stack.quality > 0 ? labelOf(stack) : `${stack.name} (normal)`;
  const name = foldName(item) === foldName(stack.name) ? stack.name : graded;
  return { name, count: own ? Number(own) : count, stack };
}

/** `count` serves each entry that has none of its own. `objection` says why the tool cannot take an item. */
export function readLots(
  { item, count }: { readonly item: string; readonly count?: number | undefined },
  stacks: Stacks,
  objection: (stack: Item) => string | false,
  holder = 'bag',
): Entry[] {
  const parts = slotNamed(stacks, item) >= 0 ? [item] : item.split(/[,;]/).filter((part) => part.trim());
  if (parts.length > MAX_LOTS) return [`name at most ${MAX_LOTS} items in one call.`];
  const entries = (parts.length > 0 ? parts : [item]).map((part) => {
    const entry = readEntry(part.trim().replace(/\s+/g, ' '), stacks, count, holder);
    return (typeof entry !== 'string' && objection(entry.stack)) || entry;
  });
  // In `Leek, Leek (gold)`, as the bag lists them, the first entry must leave the gold ones to the second.
  const lots = entries.filter((entry) => typeof entry !== 'string');
  const isShared = ({ name, stack }: Lot): boolean =>
    stack.quality === 0 && lots.some((other) => other.stack.name === name && other.name !== name);
  return entries.map((entry) =>
    typeof entry !== 'string' && isShared(entry) ? { ...entry, name: `${entry.name} (normal)` } : entry,
  );
}

/** The refusal of a call that has no usable entry, and so is not worth a walk. */
export function refusalOf(entries: readonly Entry[]): ToolResult | undefined {
  return entries.every((entry) => typeof entry === 'string') ? refused(entries.join(' ')) : undefined;
}

/** Does each lot in turn and reports on each. One that fails stops the rest only if the farmer was carried off. */
export async function eachLot(
  game: GamePort,
  entries: readonly Entry[],
  work: (lot: Lot) => Promise<ToolResult>,
): Promise<ToolResult> {
  const { location } = (await game.read()).farmer;
  const results: ToolResult[] = [];
  for (const entry of entries) {
    if (typeof entry === 'string') results.push(refused(entry));
    else if ((await game.read()).farmer.location === location) results.push(await work(entry));
    else results.push(refused(`${entry.name}: not tried, as you are no longer on ${location}.`));
  }
  const ok = results.every((result) => result.ok);
  const partly = !ok && results.some((result) => result.ok || result.partly);
  return { ok, text: results.map(({ text }) => text).join(' '), ...(partly && { partly }) };
}
