import type { RequestKind } from '../../../../../harness/contract/protocol/community.js';
import type { Element } from '../../../saves/format/element.js';
import { keep } from '../../../saves/format/keep.js';
import type { Tally } from '../../../saves/format/unmodelled.js';
import { catalogue } from '../../core/items.js';
import type { SaveReading } from '../../core/saves.js';
import { requestEntry } from './board.js';
import { type Entry, entryOf } from './journal.js';
import { questInLetter } from './letters.js';
import { boardRules, questWithId, story } from './tables.js';

export interface SavedJournal {
  /** A request's `lastDay` is counted from the save's own day, which is 1. */
  readonly entries: readonly Entry[];
  readonly begun: readonly string[];
  /** The ids of the letters in the mailbox, and of those that come next morning. */
  readonly mailbox: readonly string[];
  readonly tomorrow: readonly string[];
}

declare module '../../core/start.js' {
  interface SaveStart {
    readonly journal?: SavedJournal;
  }
}

/** By the game's class: the kind of request, and the fields that hold its target, its size and its progress. */
const REQUESTS: Readonly<Record<string, readonly [RequestKind, string, string, string]>> = {
  ItemDeliveryQuest: ['delivery', 'item', 'number', ''],
  ResourceCollectionQuest: ['gathering', 'resource', 'number', 'numberCollected'],
  FishingQuest: ['fishing', 'whichFish', 'numberToFish', 'numberFished'],
  SlayMonsterQuest: ['slaying', 'monsterName', 'numberToKill', 'numberKilled'],
  SocializeQuest: ['greeting', '', 'total', ''],
};

/** The monsters whose name in a save is not the one that players see. */
const KNOWN_AS: Readonly<Record<string, string>> = {
  Fly: 'Cave Fly',
  'Dust Spirit': 'Dust Sprite',
  Sludge: 'Red Sludge',
};

/** By the game's id of a cutscene, the quest that it starts. */
const EVENTS: Readonly<Record<string, string>> = {
  100162: 'Explore The Mine',
  611439: 'Rat Problem',
  992553: 'Forging Ahead',
};

export function textsAt(element: Element, ...paths: string[]): string[] {
  return paths.flatMap((path) => element.all(path)).map(({ content }) => content.trim());
}

/** Before 1.6 an object's id is a bare number. */
export function objectId(id: string): string {
  return id.startsWith('(') ? id : `(O)${id}`;
}

function readRequest(quest: Element, greet: readonly string[]): Entry | undefined {
  const [kind, subject, size] = REQUESTS[quest.type ?? ''] ?? [];
  // A story quest that the tables lack has an id. A request has none, or 0.
  if (!kind || !subject === (kind !== 'greeting') || Number(quest.text('id') ?? 0) !== 0) return undefined;
  const named = quest.text(subject ?? '') ?? '';
  const target =
    kind === 'slaying' || kind === 'greeting'
      ? (KNOWN_AS[named] ?? named)
      : catalogue().itemById.get(objectId(named))?.name;
  if (target === undefined) return undefined;
  const villager = quest.text('target') ?? boardRules().greeter;
  const gold = quest.int('moneyReward') || (quest.int('reward') ?? 0);
  const entry = requestEntry({ kind, villager, target, count: quest.int(size ?? '') ?? 1, gold }, greet);
  return quest.flag('dailyQuest') ? { ...entry, lastDay: quest.int('daysLeft') ?? 1 } : entry;
}

function readQuest(quest: Element, tally: Tally): Entry[] {
  const greet = textsAt(quest, 'whoToGreet/string');
  const rule = questWithId(quest.text('id'));
  const entry = rule ? entryOf(rule) : readRequest(quest, greet);
  if (!entry) {
    tally.add('other quests');
    return [];
  }
  if (quest.flag('completed')) {
    const gold = quest.int('moneyReward') ?? 0;
    return gold > 0 ? [{ ...entry, status: 'done', have: entry.need, gold }] : [];
  }
  if (entry.task === 'greet') {
    const need = Math.max(greet.length, quest.int('total') ?? 0);
    return [{ ...entry, greet, need, have: need - greet.length }];
  }
  const have = quest.flag('itemFound') ? 1 : (quest.int(REQUESTS[quest.type ?? '']?.[3] ?? '') ?? 0);
  return [{ ...entry, have: Math.min(have, entry.need) }];
}

export const save: SaveReading = {
  keep: {
    player: keep('', {
      questLog: keep('', {
        Quest: keep(
          `id completed dailyQuest daysLeft moneyReward reward target itemFound
          ${Object.values(REQUESTS)
            .flatMap((fields) => fields.slice(1))
            .join(' ')}`,
          { whoToGreet: keep('string') },
        ),
      }),
      mailForTomorrow: keep('string'),
      mailReceived: keep('string'),
      eventsSeen: keep('int string'),
    }),
  },
  player(player, tally) {
    const entries = player.all('questLog/Quest').flatMap((quest) => readQuest(quest, tally));
    const mailbox = textsAt(player, 'mailbox/string');
    for (const id of mailbox) if (questInLetter(id)) tally.withdraw('letters');
    const received = textsAt(player, 'mailReceived/string');
    const begun = [
      ...entries.map(({ title }) => title),
      ...textsAt(player, 'eventsSeen/int', 'eventsSeen/string').flatMap((id) => EVENTS[id] ?? []),
      ...story().flatMap(({ letter, title }) => (letter && received.includes(letter) ? title : [])),
    ];
    const tomorrow = textsAt(player, 'mailForTomorrow/string');
    return { journal: { entries, begun, mailbox, tomorrow } };
  },
};
