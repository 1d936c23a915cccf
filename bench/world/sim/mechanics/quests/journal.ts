// The quests that the farmer has, and how they start and end.
import type { Quest, RequestKind } from '../../../../../harness/contract/protocol/community.js';
import { itemNamed, stow } from '../../core/bag.js';
import { defineState } from '../../core/mechanic.js';
import type { SimWorld } from '../../core/world.js';
import { befriend } from '../villagers/friendship.js';
import { townOf } from '../villagers/whereabouts.js';
import { boardRules, type QuestRule, story } from './tables.js';

/** A quest with its progress. It is replaced, never changed. */
export interface Entry extends Omit<QuestRule, 'letter' | 'after'> {
  readonly status: Quest['status'];
  readonly have: number;
  readonly greet?: readonly string[];
  readonly request?: RequestKind;
  readonly lastDay?: number;
}

interface State {
  entries: readonly Entry[];
  /** The titles of the story quests that have been started, and so do not start by themselves again. */
  begun: string[];
  /** Whether the letters that start quests are sent. */
  story: boolean;
  /** The ids of the letters that come next morning. */
  tomorrow: string[];
  /** Where the farmer was last seen. */
  location: string;
  /** While a swing lands: how many of each item that a request wants gathered the bag held before it. */
  held: Record<string, number> | null;
}

export const journalOf: (world: SimWorld) => State = defineState<State>('quests', () => ({
  entries: [],
  begun: [],
  story: false,
  tomorrow: [],
  location: '',
  held: null,
}));

export function activeIn(world: SimWorld): Entry[] {
  return journalOf(world).entries.filter(({ status }) => status === 'active');
}

/** Without a change, the entry is removed. */
export function revise(world: SimWorld, { title }: Entry, change?: Partial<Entry>): void {
  const journal = journalOf(world);
  journal.entries = journal.entries.flatMap((entry) => {
    if (entry.title !== title) return entry;
    return change ? { ...entry, ...change } : [];
  });
}

/** Adds the entry, with a number after its title if another has that. */
export function enter(world: SimWorld, entry: Entry): void {
  const journal = journalOf(world);
  let { title } = entry;
  for (let n = 2; journal.entries.some((other) => other.title === title); n++) title = `${entry.title} ${n}`;
  journal.entries = [...journal.entries, { ...entry, title }];
}

export function townsfolk(world: SimWorld): string[] {
  return Object.keys(townOf(world).villagers).filter((name) => !boardRules().outsiders.includes(name));
}

/** The farmer knows whoever has any friendship with them. */
export function acquaintances(world: SimWorld): string[] {
  return Object.entries(townOf(world).villagers).flatMap(([name, { friendship }]) =>
    friendship > 0 || boardRules().met.includes(name) ? name : [],
  );
}

export function entryOf({ letter: _, after: __, ...rule }: QuestRule): Entry {
  return { ...rule, status: 'active', have: 0 };
}

/** Starts a story quest, unless it has been started before. */
export function startQuest(world: SimWorld, title: string): void {
  const { begun } = journalOf(world);
  const rule = story().find((quest) => quest.title === title);
  if (!rule || begun.includes(title)) return;
  begun.push(title);
  const everyone = rule.task === 'greet' ? townsfolk(world) : undefined;
  const greet = everyone?.filter((name) => !boardRules().met.includes(name));
  const progress = everyone &&
    greet && { greet, need: everyone.length, have: everyone.length - greet.length };
  enter(world, { ...entryOf(rule), ...progress });
  layLostThings(world);
}

/** A thing that was lost lies on its tile until it is in the bag. The night's forage may have cleared it away. */
export function layLostThings(world: SimWorld): void {
  for (const { lost, targets, have } of activeIn(world)) {
    const [name] = targets;
    if (lost && name && have === 0 && !world.isOccupied(lost))
      world.setCell(lost, { thing: { kind: 'pickup', item: itemNamed(name, 1), boxed: true } });
  }
}

/** A quest that pays stays in the journal until its gold is claimed. */
export function finish(world: SimWorld, entry: Entry): void {
  const { title, request, task, need, gold, points, villager, gift, next } = entry;
  revise(world, entry, gold > 0 ? { status: 'done', have: need } : undefined);
  const friends = task === 'greet' ? acquaintances(world) : villager ? [villager] : [];
  for (const name of friends) befriend(world, name, points);
  if (gift) world.count(`rewarded.${gift}`, stow(world.farmer.bag, itemNamed(gift, 1)));
  world.count(request ? `requestsDone.${request}` : `questsDone.${title}`);
  for (const following of next) startQuest(world, following);
}

function recordOf(entry: Entry): Quest {
  const { status, task, targets, have, need, villager, greet, gold, droppable, request, lastDay, lost } =
    entry;
  const item = task === 'bring' ? targets[0] : undefined;
  const where = lost ? `, lost on ${lost.location}` : '';
  return {
    status,
    objective: entry.objective ?? `Give ${villager} ${need} ${item}${where}`,
    have,
    need,
    gold,
    droppable: droppable && status === 'active',
    ...(villager && { villager }),
    ...(item && { item }),
    ...(greet && { greet: [...greet] }),
    ...(request && { request }),
    ...(lastDay !== undefined && { lastDay }),
    ...(status === 'posted' && { board: boardRules().board }),
  };
}

const published = new WeakMap<readonly Entry[], Record<string, Quest>>();

export function questsOf(world: SimWorld): Record<string, Quest> {
  const { entries } = journalOf(world);
  const records =
    published.get(entries) ?? Object.fromEntries(entries.map((entry) => [entry.title, recordOf(entry)]));
  published.set(entries, records);
  return records;
}
