import { z } from 'zod';
import { type Bundle, type BundleNeed, heldFor } from '../../contract/protocol/community.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import type { Player } from '../../contract/protocol/state.js';
import { defineTool, done, refused, type Tool, type ToolResult } from '../../contract/session/tool.js';
import { foldName, matchName, unknownName } from '../../contract/text/nearest.js';
import { act } from '../paths/act.js';
import { travelBeside } from '../paths/walk.js';
import { gains } from './bag.js';
import { ItemsArg } from './museum.js';
import { findStack, NO_EFFECT, stacksNamed } from './stacks.js';

const QUALITIES: Record<number, string> = { 1: 'silver ', 2: 'gold ', 4: 'iridium ' };

/** Why a bundle takes nothing, and what changes that. */
export const SHUT: Record<Exclude<Bundle['status'], 'open'>, string> = {
  locked:
    'the Community Center is locked until you enter Town from BusStop on a dry day, 800 to 1300, from spring 5',
  unreadable:
    'the scrolls cannot be read until you examine one (offer no items) and on a later day enter WizardHouse',
  hidden: 'its room opens once more bundles are done',
  done: 'it is done',
};

export function formatNeed({ name, count, quality }: BundleNeed): string {
  return `${count > 1 ? `${count} ` : ''}${QUALITIES[quality] ?? ''}${name}`;
}

/** One need of one bundle, or a vault bundle's gold. */
interface Offering {
  readonly name: string;
  readonly bundle: Bundle;
  readonly index: number;
  readonly need?: BundleNeed;
}

/** Whether the model's word names the need, or something in the bag that would meet it, as Melon Wine does Wine. */
function isNamed(need: BundleNeed, word: string, farmer: Player): boolean {
  return (
    foldName(need.name) === foldName(word) ||
    stacksNamed(farmer.bag, word).some(({ id }) => need.ids.includes(id))
  );
}

function offeringsOf({ bundles }: GameState, only: string | undefined): Offering[] {
  return [...bundles].flatMap(([name, bundle]): Offering[] => {
    if (bundle.missing === 0 || (only && name !== only)) return [];
    if (bundle.gold !== undefined) return only ? [{ name, bundle, index: 0 }] : [];
    return bundle.needs.map((need, index) => ({ name, bundle, index, need }));
  });
}

function isAffordable({ bundle, need }: Offering, { bag, money }: Player): boolean {
  return bundle.status === 'open' && (need ? heldFor(need, bag) >= need.count : money >= (bundle.gold ?? 0));
}

/** The choosiest need goes first, so that a plain one does not use up its gold crops. Then the bundle nearest its end. */
function nextOffering(
  state: GameState,
  words: readonly string[],
  only: string | undefined,
): Offering | undefined {
  const { farmer } = state;
  return offeringsOf(state, only)
    .filter((one) => isAffordable(one, farmer))
    .filter(({ need }) =>
      need && words.length > 0 ? words.some((word) => isNamed(need, word, farmer)) : only,
    )
    .sort(
      (a, b) => (b.need?.quality ?? 0) - (a.need?.quality ?? 0) || a.bundle.missing - b.bundle.missing,
    )[0];
}

function explainUnused(state: GameState, word: string, only: string | undefined): string {
  const { farmer } = state;
  const wanting = offeringsOf(state, only).filter(({ need }) => need && isNamed(need, word, farmer));
  const { name, bundle, need } = wanting.find((one) => one.bundle.status === 'open') ?? wanting[0] ?? {};
  if (bundle && bundle.status !== 'open')
    return `${name} takes no ${need?.name} yet: ${SHUT[bundle.status]}.`;
  if (need) return `${name} takes ${formatNeed(need)}, and the bag has ${heldFor(need, farmer.bag)}.`;
  const stack = findStack(farmer.bag, word);
  return typeof stack === 'string'
    ? stack
    : `${only ? `${only} does not need` : 'no bundle needs'} ${stack.name}.`;
}

function explainNamed({ farmer }: GameState, name: string, { status, gold }: Bundle): string {
  if (status !== 'open') return `${name} takes nothing: ${SHUT[status]}.`;
  return gold
    ? `${name} costs ${gold}g and you have ${farmer.money}g.`
    : `the bag has nothing that ${name} needs.`;
}

/** Undefined once reads show the goods gone and the bundle nearer its end; else why not. */
async function handIn(game: GamePort, { name, bundle, index, need }: Offering): Promise<string | undefined> {
  const trip = await travelBeside(game, bundle.scroll);
  if (trip) return `did not reach the scroll: ${trip.why}.`;
  const before = (await game.read()).farmer;
  const { x, y } = bundle.scroll;
  const { state, setback } = await act(game, { type: 'donate', x, y, bundle: name, index });
  const { farmer, bundles } = state;
  const spent = need ? heldFor(need, farmer.bag) !== heldFor(need, before.bag) : farmer.money < before.money;
  const nearer = (bundles.get(name)?.missing ?? 0) < bundle.missing;
  return spent && nearer ? undefined : `${name} did not take it: ${setback?.why ?? NO_EFFECT}.`;
}

function waitingRewards({ bundles }: GameState): Bundle[] {
  return [...bundles.values()].filter(({ status, reward }) => status === 'done' && reward);
}

/** With nothing to hand in: examines the first scroll, or fetches the rewards that had no room in the bag. */
async function visit(game: GamePort): Promise<ToolResult> {
  const start = await game.read();
  const [before, read] = [start.farmer, start.counters.get('scrollRead')];
  const first = [...start.bundles.values()].find(
    ({ room, status }) => room === 'Crafts Room' && status !== 'done',
  );
  const unread = first?.status === 'locked' || first?.status === 'unreadable';
  const stops = unread ? [first] : waitingRewards(start);
  if (stops.length === 0) return refused('name the items to hand in, or a bundle.');
  for (const { scroll } of stops) {
    const trip = await travelBeside(game, scroll);
    if (trip)
      return refused(
        `did not reach the scroll: ${trip.reason === undefined && first?.status === 'locked' ? SHUT.locked : trip.why}.`,
      );
    await act(game, { type: 'donate', x: scroll.x, y: scroll.y });
  }
  const { farmer, counters } = await game.read();
  if (counters.get('scrollRead') !== read)
    return done('examined the scroll. Enter WizardHouse from tomorrow on.');
  const got = gains(before, farmer);
  if (got.length > 0) return done(`took ${got.join(', ')}.`);
  return refused(unread ? `${SHUT.unreadable}.` : 'took nothing: the bag has no room for the reward.');
}

export const offer: Tool = defineTool({
  name: 'offer',
  description:
    'Go to the Community Center and hand items to the bundles that need them. With a bundle and no items, all it takes, or its gold.',
  args: z.object({ items: ItemsArg.optional(), bundle: z.string().optional() }),
  async run({ items = [], bundle: written }, game) {
    const { bundles, farmer: before } = await game.read();
    if (bundles.size === 0) return refused('this world has no bundles.');
    const wanted = written?.replace(/,|\s+bundle\s*$/gi, '').trim();
    const only = wanted ? matchName(wanted, bundles.keys()) : undefined;
    if (wanted && !only) return refused(unknownName('bundle', wanted, bundles.keys()));
    if (!only && items.length === 0) return visit(game);

    const given = new Map<string, string[]>();
    const unused = new Set(items);
    let failure: string | undefined;
    // Looked for afresh each time, since a finished bundle can open another room.
    for (let next = nextOffering(await game.read(), items, only); next; ) {
      const { name, need, bundle } = next;
      failure = await handIn(game, next);
      if (failure) break;
      given.set(name, [...(given.get(name) ?? []), need ? formatNeed(need) : `${bundle.gold}g`]);
      for (const word of items) if (!need || isNamed(need, word, before)) unused.delete(word);
      next = nextOffering(await game.read(), items, only);
    }

    const state = await game.read();
    const named = only && state.bundles.get(only);
    const problems = failure ? [failure] : [...unused].map((word) => explainUnused(state, word, only));
    if (given.size === 0)
      return refused(problems.join(' ') || (named ? explainNamed(state, only, named) : NO_EFFECT));
    const handed = [...given].map(([name, goods]) => {
      const missing = state.bundles.get(name)?.missing;
      return `${goods.join(', ')} to ${name} (${missing ? `${missing} to go` : 'done'})`;
    });
    const got = gains(before, state.farmer);
    const text = [
      `gave ${handed.join('; ')}.`,
      ...(got.length > 0 ? [`Rewards: ${got.join(', ')}.`] : []),
      ...(waitingRewards(state).length > 0 ? ['A reward waits: make room, and offer no items.'] : []),
      ...problems,
    ].join(' ');
    return problems.length === 0 ? done(text) : { ...refused(text), partly: true };
  },
});
