// What the valley asks of the farmer: bundles, the museum's collection, and quests.
import { z } from 'zod';

export const Site = z.strictObject({ location: z.string(), x: z.int(), y: z.int() });

export const Display = z.strictObject({ kind: z.enum(['scroll', 'desk', 'board']), x: z.int(), y: z.int() });

/** `id` is a qualified id. */
export const Reward = z.strictObject({ id: z.string(), name: z.string(), count: z.int() });
export type Reward = z.infer<typeof Reward>;

export const ROOMS = [
  'Pantry',
  'Crafts Room',
  'Fish Tank',
  'Boiler Room',
  'Vault',
  'Bulletin Board',
] as const;

/** Any of `ids` will do, of `quality` or better. All `count` are handed over at once. */
export const BundleNeed = z.strictObject({
  name: z.string(),
  ids: z.array(z.string()),
  count: z.int(),
  quality: z.int(),
});
export type BundleNeed = z.infer<typeof BundleNeed>;

export const Bundle = z.strictObject({
  room: z.enum(ROOMS),
  scroll: Site,
  /**
   * `locked` while the building is, and `unreadable` until the farmer has examined a scroll and then met the
   * Wizard. A `hidden` one's scroll appears once more bundles are done. Only an `open` one takes anything.
   */
  status: z.enum(['locked', 'unreadable', 'hidden', 'open', 'done']),
  /** What it has not been given yet, of which it takes `missing` more. The vault's have `gold` instead. */
  needs: z.array(BundleNeed),
  missing: z.int(),
  gold: z.int().optional(),
  /** Absent once it has been collected. */
  reward: Reward.optional(),
});
export type Bundle = z.infer<typeof Bundle>;

export const Museum = z.strictObject({
  desk: Site,
  /** The qualified ids of the minerals and artifacts that it lacks. */
  wanted: z.array(z.string()),
  /** The names of those on show. */
  pieces: z.array(z.string()),
  /** Earned, and not yet collected. */
  rewards: z.array(Reward),
});
export type Museum = z.infer<typeof Museum>;

export const REQUEST_KINDS = ['delivery', 'gathering', 'fishing', 'slaying', 'greeting'] as const;
export const RequestKind = z.enum(REQUEST_KINDS);
export type RequestKind = z.infer<typeof RequestKind>;

export const Quest = z.strictObject({
  /** A `posted` one is today's notice on the Help Wanted board. A `done` one stays until its gold is claimed. */
  status: z.enum(['posted', 'active', 'done']),
  objective: z.string(),
  have: z.int(),
  need: z.int(),
  /** Who ends it: by being given `item`, or else by being talked to once `have` reaches `need`. */
  villager: z.string().optional(),
  item: z.string().optional(),
  /** Those still to be greeted. */
  greet: z.array(z.string()).optional(),
  gold: z.int(),
  droppable: z.boolean(),
  /** Help Wanted only: its kind, and the last value of `daysPlayed` on which it can be finished. */
  request: RequestKind.optional(),
  lastDay: z.int().optional(),
  /** Where a `posted` one is accepted. */
  board: Site.optional(),
});
export type Quest = z.infer<typeof Quest>;

/** How far the Community Center's story has come: its door is locked, or unlocked, or its scrolls can be read. */
export const CenterStage = z.enum(['locked', 'unlocked', 'open']);
export type CenterStage = z.infer<typeof CenterStage>;

/** The standard bundles. The vault's are spelt without the game's comma. */
export const BUNDLE_NAMES: readonly string[] = `Spring Crops, Summer Crops, Fall Crops, Quality Crops, Animal,
  Artisan, Spring Foraging, Summer Foraging, Fall Foraging, Winter Foraging, Construction, Exotic Foraging,
  River Fish, Lake Fish, Ocean Fish, Night Fishing, Specialty Fish, Crab Pot, Blacksmith's, Geologist's,
  Adventurer's, 2500g, 5000g, 10000g, 25000g, Chef's, Field Research, Enchanter's, Dye, Fodder`.split(/,\s+/);

/** The game's own ids of the story quests that both backends can start, by title. */
export const STORY_QUESTS: Readonly<Record<string, string>> = {
  'Meet The Wizard': '1',
  'Getting Started': '6',
  'Raising Animals': '7',
  Advancement: '8',
  Introductions: '9',
  'Forging Ahead': '11',
  Smelting: '12',
  'To The Beach': '13',
  'Explore The Mine': '14',
  Initiation: '15',
  'Deeper In The Mine': '17',
  'To The Bottom': '18',
  Archaeology: '24',
  'How To Win Friends': '25',
  'Rat Problem': '26',
  "Robin's Lost Axe": '100',
  "Jodi's Request": '101',
  'Pam Is Thirsty': '103',
  'Crop Research': '104',
  'Knee Therapy': '105',
  "Cow's Delight": '106',
  'Blackberry Basket': '107',
  'Carving Pumpkins': '108',
  'Catch A Squid': '109',
  "Clint's Attempt": '110',
  'A Dark Reagent': '111',
  'A Favor For Clint': '112',
  "Robin's Request": '113',
  'Fish Stew': '114',
};

/** How many of what a need asks for the bag holds. */
export function heldFor(
  { ids, quality }: BundleNeed,
  bag: readonly ({ id: string; quality: number; count: number } | null)[],
): number {
  return bag.reduce(
    (sum, item) => sum + (item && item.quality >= quality && ids.includes(item.id) ? item.count : 0),
    0,
  );
}

/** Whether all is done but telling the villager. */
export function awaitsReport({ status, villager, item, have, need }: Quest): boolean {
  return status === 'active' && villager !== undefined && item === undefined && have >= need;
}

/** False if the room has no bundles, as for a member of Joja. */
export function isRoomDone(
  bundles: readonly Pick<Bundle, 'room' | 'missing'>[],
  name: Bundle['room'],
): boolean {
  const inside = bundles.filter(({ room }) => room === name);
  return inside.length > 0 && inside.every(({ missing }) => missing === 0);
}
