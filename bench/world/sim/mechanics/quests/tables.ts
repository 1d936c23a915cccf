import { z } from 'zod';
import { REQUEST_KINDS, STORY_QUESTS } from '../../../../../harness/contract/protocol/community.js';
import { MONSTERS } from '../../../../../harness/contract/protocol/mines.js';
import { SEASONS } from '../../../../../harness/contract/protocol/state.js';
import { Chance, Count, type Marked, once, readMarked, readTable, table } from '../../core/data.js';
import { ItemName } from '../../core/items.js';
import { MapPlace } from '../../core/maps.js';

const Title = z.enum(Object.keys(STORY_QUESTS));
const Names = z.array(z.string());

/** story.yaml explains each. */
const QuestRule = z.strictObject({
  title: Title,
  objective: z.string().optional(),
  task: z.enum(['deed', 'visit', 'floor', 'bring', 'greet']),
  targets: Names.default([]),
  need: Count.default(1),
  until: z.int().optional(),
  villager: z.string().optional(),
  lost: MapPlace.optional(),
  gold: z.int().default(0),
  points: z.int().default(0),
  gift: ItemName.optional(),
  droppable: z.boolean().default(true),
  letter: z.string().optional(),
  after: z.string().optional(),
  next: z.array(Title).default([]),
});
export type QuestRule = z.infer<typeof QuestRule>;

export const story: () => readonly QuestRule[] = once(() =>
  readTable(new URL('story.yaml', import.meta.url), z.array(QuestRule)),
);

export function questWithId(id: string | undefined): QuestRule | undefined {
  return story().find(({ title }) => STORY_QUESTS[title] === id);
}

const Job = z.strictObject({
  villager: z.string().optional(),
  target: z.string(),
  count: z.tuple([Count, Count]),
  each: Count,
  floor: z.int().default(0),
});

/** board.yaml explains each. */
const BoardRules = z.strictObject({
  board: MapPlace,
  days: Count,
  deliveryTimes: Count,
  points: table(REQUEST_KINDS, z.int()),
  anglers: Names,
  hunters: Names,
  greeter: z.string(),
  outsiders: Names,
  children: Names,
  met: Names,
  chances: table(REQUEST_KINDS, Chance),
  catchWorth: Count,
  mostFish: Count,
  gathering: z.array(Job),
  slaying: z.array(Job.extend({ target: z.enum(MONSTERS) })),
  fish: table(SEASONS, z.array(ItemName)),
  goods: table(SEASONS, z.array(ItemName)),
  anySeason: z.array(ItemName),
});

export const boardRules: () => Marked<z.infer<typeof BoardRules>> = once(() =>
  readMarked(new URL('board.yaml', import.meta.url), BoardRules),
);
