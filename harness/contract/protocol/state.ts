import { z } from 'zod';
import { Attachment } from './angling.js';
import { Animal, Breed, FarmBuilding } from './animals.js';
import { Buff } from './buffs.js';
import { Blueprint } from './carpentry.js';
import { Bundle, Display, Museum, Quest } from './community.js';
import { Fruit, Profession } from './grounds.js';
import { Machine } from './machines.js';
import { Offer, Order } from './shops.js';

export const SEASONS = ['spring', 'summer', 'fall', 'winter'] as const;
export const WEATHERS = ['sun', 'rain', 'storm', 'snow', 'wind'] as const;
export const SKILLS = ['farming', 'mining', 'foraging', 'fishing', 'combat'] as const;
export const TOOL_KINDS = ['axe', 'hoe', 'can', 'pickaxe', 'scythe'] as const;
const STACKING = ['seed', 'placeable', 'other'] as const;
/** The kinds of item of which a slot can hold many. */
export const STACKING_KINDS: readonly string[] = STACKING;

export const Season = z.enum(SEASONS);
export type Season = z.infer<typeof Season>;
export const Weather = z.enum(WEATHERS);
export type Weather = z.infer<typeof Weather>;
export const Skill = z.enum(SKILLS);
export type Skill = z.infer<typeof Skill>;

/** The id of the real player among `players`. */
export const FARMER = 'farmer';
/** The other players, once summoned. Each has its own tools, bag, health and stamina. */
export const COMPANIONS = ['Companion1', 'Companion2'] as const;

/** The name of the item, and of the fire that it becomes. */
export const COOKOUT_KIT = 'Cookout Kit';

/** Floor 3 of the mines is the map `UndergroundMine3`. It is in `maps` while a player is on it, and may go after. */
export const MINE_FLOOR = 'UndergroundMine';

/** The floor of the mines that a map is; 0 for any other map. */
export function floorOf(location: string): number {
  return location.startsWith(MINE_FLOOR) ? Number(location.slice(MINE_FLOOR.length)) || 0 : 0;
}

export const World = z.strictObject({
  /** A save is loaded and no night is under way. */
  ready: z.boolean(),
  day: z.int(),
  season: Season,
  year: z.int(),
  /** 1 on the first morning. Rises by one with each night. */
  daysPlayed: z.int(),
  /** The game's clock: 600 to 2600, in steps of ten minutes. */
  time: z.int(),
  weather: Weather,
  /** The forecast, as the television gives it. A mod of release 0.1.0 has none. */
  tomorrow: Weather.optional(),
});
export type World = z.infer<typeof World>;

export const Item = z.strictObject({
  /** The game's qualified id, such as `(O)472`. */
  id: z.string(),
  /** English, whatever the game's language. A tool has its tier: `Copper Axe`. */
  name: z.string(),
  count: z.int(),
  /** 0 normal, 1 silver, 2 gold, 4 iridium. */
  quality: z.int(),
  /** `seed` is whatever grows into a crop in tilled soil. A `placeable` becomes a thing on a tile. */
  kind: z.enum([...TOOL_KINDS, 'weapon', 'rod', ...STACKING]),
  /** What one sells for at this quality. Absent if it cannot be sold or shipped. */
  price: z.int().optional(),
  /** The stamina that eating one gives. Absent if it cannot be eaten. */
  energy: z.int().optional(),
  /** What is on a rod. */
  bait: Attachment.optional(),
  tackle: Attachment.optional(),
  /** A weapon's: the least and the most of a blow. */
  damage: z.tuple([z.int(), z.int()]).optional(),
  /** What boots that are worn, or a weapon that is held, take off each wound. */
  defense: z.int().optional(),
  /** For an `other` item that `use` puts in the ground. A `sapling` is a fruit tree's or tea's, a tree's seed, or grass. */
  planting: z.enum(['sapling', 'fertilizer']).optional(),
});
export type Item = z.infer<typeof Item>;

export const Menu = z.strictObject({
  kind: z.enum(['dialogue', 'question', 'letter', 'shop', 'other']),
  text: z.string(),
  /** What `choose` can pick, by index. */
  choices: z.array(z.string()),
  /** A shop's stock, in its order: what `buy` can pick, by index. */
  offers: z.array(Offer).optional(),
});
export type Menu = z.infer<typeof Menu>;

/** A companion's `money` and `mail` are 0, and its `menu` is null. */
export const Player = z.strictObject({
  name: z.string(),
  location: z.string(),
  x: z.int(),
  y: z.int(),
  /** 0 up, 1 right, 2 down, 3 left. */
  facing: z.int(),
  /** Can move: no menu, swing, fade, cutscene or night. */
  free: z.boolean(),
  money: z.int(),
  stamina: z.number(),
  maxStamina: z.int(),
  exhausted: z.boolean(),
  health: z.int(),
  maxHealth: z.int(),
  /** Has collapsed since the reset, from lateness, tiredness or wounds. Stays true. */
  passedOut: z.boolean(),
  /** One entry per slot that the backpack has. */
  bag: z.array(Item.nullable()),
  /** The best watering can in the bag; null without one. */
  can: z.strictObject({ water: z.int(), capacity: z.int() }).nullable(),
  levels: z.record(Skill, z.int()),
  /** Letters waiting in the mailbox. */
  mail: z.int(),
  menu: Menu.nullable(),
  /** The lowest floor of the mines ever reached, before the reset too. The lift stops at every fifth down to it. Absent while 0. */
  lowestFloor: z.int().optional(),
  /** The pair that is worn, which is not in the bag. */
  boots: Item.optional(),
});
export type Player = z.infer<typeof Player>;

/** The characters of `GameMap.rows`. What stands on the ground is in `Tile`. */
export const GROUND = { diggable: '.', firm: ',', wall: '#', water: '~' } as const;

export const Exit = z.strictObject({
  /** A `walk` exit is stepped on, and may lie one tile off the map. A `door` takes `interact`. */
  kind: z.enum(['walk', 'door']),
  x: z.int(),
  y: z.int(),
  to: z.string(),
  toX: z.int(),
  toY: z.int(),
  /** A door that is locked outside these times: from the first, and before the second. */
  hours: z.tuple([z.int(), z.int()]).optional(),
  /** A door that, except in winter, opens only once the farmer has this much of a villager's friendship. */
  friend: z.strictObject({ name: z.string(), points: z.int() }).optional(),
});
export type Exit = z.infer<typeof Exit>;

/** A fixed place worth knowing. The `bed` is the tile that the sleeper stands on; a `counter` opens a shop. */
export const Spot = z.strictObject({
  kind: z.enum(['bed', 'mailbox', 'bin', 'counter']),
  x: z.int(),
  y: z.int(),
});
export type Spot = z.infer<typeof Spot>;

export const GameMap = z.strictObject({
  /** A string per row, a `GROUND` character per tile. Buildings and furniture are walls. */
  rows: z.array(z.string()),
  outdoors: z.boolean(),
  exits: z.array(Exit),
  spots: z.array(Spot),
  /** In a coop or barn, the tiles that take `put` of Hay. */
  troughs: z.array(z.strictObject({ x: z.int(), y: z.int() })).optional(),
  /** The bundles' scrolls, the museum's desk and the Help Wanted board, for whoever draws the map. */
  displays: z.array(Display).optional(),
  /** The tile of an upgraded house beside which one cooks. */
  kitchen: z.strictObject({ x: z.int(), y: z.int() }).optional(),
  /** In the mines, the tile on which `interact` opens the lift's menu of floors. */
  lift: z.strictObject({ x: z.int(), y: z.int() }).optional(),
  /** In the farmhouse, the tile on which `interact` asks which channel to watch. */
  television: z.strictObject({ x: z.int(), y: z.int() }).optional(),
  /** The tile on which `interact` asks where to ride, or says that the carts are out of order. */
  minecart: z.strictObject({ x: z.int(), y: z.int() }).optional(),
});
export type GameMap = z.infer<typeof GameMap>;

export const Crop = z.strictObject({
  /** What it yields: `Parsnip`. */
  name: z.string(),
  /** Watered nights until it can be harvested; 0 when ripe or dead. */
  daysLeft: z.int(),
  /** Never true of a dead crop. */
  ripe: z.boolean(),
  dead: z.boolean(),
  /** Harvested with a scythe, not by hand. */
  scythe: z.boolean(),
});
export type Crop = z.infer<typeof Crop>;

/**
 * `tree` is a wild tree at any stage, and `stump` what a felled one leaves. `pickup` comes away with
 * `interact`, like forage or the first morning's seeds. `other` is the rest: boulders, logs, sprinklers.
 */
export const THING_KINDS = [
  'weeds',
  'stone',
  'twig',
  'grass',
  'tree',
  'stump',
  'pickup',
  'chest',
  'ladder',
  'other',
] as const;

/**
 * A `ladder` takes `interact` and leads one floor down, from `Mine` too; the way up is a `door` exit to
 * `Mine`. An ore node is a `stone` with its own name: `Copper Node`.
 */
export const Thing = z.strictObject({
  kind: z.enum(THING_KINDS),
  /** `Weeds`, `Stone`, `Twig`, `Grass`, `Tree`, `Sapling`, `Stump`, else its English name. */
  name: z.string(),
  /** Trees, stumps, logs, boulders, and stones that take several hits. Falls with each hit. */
  health: z.number().optional(),
  /** Chests only: the stacks inside, in order. */
  items: z.array(Item).optional(),
  /** Machines only. Their `kind` is `other`. */
  machine: Machine.optional(),
  /** Fruit trees and tea bushes only. Their `kind` is `other`. */
  fruit: Fruit.optional(),
});
export type Thing = z.infer<typeof Thing>;

/** What is on a tile. Bare ground has no record. */
export const Tile = z.strictObject({
  /** The thing or crop here stops a walker. */
  blocked: z.boolean(),
  soil: z.enum(['dry', 'wet']).optional(),
  crop: Crop.optional(),
  thing: Thing.optional(),
  /** The name of what was mixed into the soil, or spread on a sapling. */
  fertilizer: z.string().optional(),
});
export type Tile = z.infer<typeof Tile>;

/** Someone who can be talked to. They block their tile, which `Tile.blocked` does not show. */
export const Villager = z.strictObject({
  location: z.string(),
  x: z.int(),
  y: z.int(),
  /** With the farmer. A heart is 250. */
  friendship: z.int(),
  talkedToday: z.boolean(),
  giftsToday: z.int(),
  giftsThisWeek: z.int(),
});
export type Villager = z.infer<typeof Villager>;

/** It does not block its tile, but hurts whoever it touches. */
export const Monster = z.strictObject({
  name: z.string(),
  location: z.string(),
  x: z.int(),
  y: z.int(),
  health: z.int(),
  maxHealth: z.int(),
});
export type Monster = z.infer<typeof Monster>;

export const Recipe = z.strictObject({
  /** An ingredient that any of several items can be has the game's label, such as `Fish (Any)`. */
  needs: z.array(z.strictObject({ name: z.string(), count: z.int() })),
  /** The name of the item that it makes, and how many. */
  makes: z.string(),
  count: z.int(),
  /** True for a dish, which is made beside a kitchen or a Cookout Kit. */
  cooked: z.boolean().optional(),
});
export type Recipe = z.infer<typeof Recipe>;

export const TileKey = z.string().regex(/^-?\d+,-?\d+$/);

/**
 * The records that changed since the last read, each whole; null removes one. A full read is the
 * delta from nothing. It covers every map, wherever the farmer is.
 */
export const Delta = z.strictObject({
  world: World.optional(),
  players: z.record(z.string(), Player.nullable()).optional(),
  maps: z.record(z.string(), GameMap.nullable()).optional(),
  /** By name. */
  villagers: z.record(z.string(), Villager.nullable()).optional(),
  /** By an id that lasts as long as the monster does. */
  monsters: z.record(z.string(), Monster.nullable()).optional(),
  /** The farmer's buffs, by `food`, `drink` or `tipsy`. A new one replaces the one of its kind. */
  buffs: z.record(z.string(), Buff.nullable()).optional(),
  /** By name. Of two with one name, the second has a 2 after it. */
  animals: z.record(z.string(), Animal.nullable()).optional(),
  /** By family, such as `Coop` or `Shipping Bin`, numbered from the second on: `Coop2`. The map inside has the same name, but for the house's. */
  buildings: z.record(z.string(), FarmBuilding.nullable()).optional(),
  /** By the name of each type of building: `Big Coop`. */
  blueprints: z.record(z.string(), Blueprint.nullable()).optional(),
  /** By Marnie's name for each: `Chicken`. */
  breeds: z.record(z.string(), Breed.nullable()).optional(),
  /** The crafting and cooking recipes that the farmer knows, by name. */
  recipes: z.record(z.string(), Recipe.nullable()).optional(),
  /** By the name of the offer. */
  orders: z.record(z.string(), Order.nullable()).optional(),
  /** The Community Center's, by English name. A member of Joja has none. */
  bundles: z.record(z.string(), Bundle.nullable()).optional(),
  /** By its map. The valley has one. */
  museums: z.record(z.string(), Museum.nullable()).optional(),
  /** The journal and the Help Wanted board, by title. Of two with one title, the second has a 2 after it. */
  quests: z.record(z.string(), Quest.nullable()).optional(),
  /** By name, the farmer's professions, and those between which tonight's level-ups will choose. */
  professions: z.record(z.string(), Profession.nullable()).optional(),
  /** The shipping bin, whole. A full read has it even when it is empty. */
  bin: z.array(Item).optional(),
  /** By map, then by `x,y`. */
  tiles: z.record(z.string(), z.record(TileKey, Tile.nullable())).optional(),
  /**
   * Deeds since the reset, absent while 0. They only rise, and the backend keeps them from what changed
   * in the world, never from a command's result: `sown.<crop>` (tiles), `harvested.<crop>` (items that
   * reached the bag), `cleared.<thing name>` (tiles; `cleared.Dead Crop` too; never a pickup
   * or what was placed), and in items: `foraged.<item>` (from a pickup), `shipped.<item>` (entered the bin),
   * `bought.<item>`, `sold.<item>`, `crafted.<item>`, `cooked.<item>`, `eaten.<item>`, `gifted.<villager>.<item>` (accepted).
   * Also `talked.<villager>` (a day's first talk) and `lettersRead`; `slain.<monster>`; `caught.<item>` (reached
   * the bag on a line); `loaded.<machine>` (batches paid for from a bag) and `collected.<item>` (reached the bag
   * from a ready machine); and `deepest`, the lowest floor that a player has gone down to. Every player's deeds count.
   * At Clint's: `cracked.<geode>`, and `fromGeodes.<item>` (reached the bag). A tool counts as bought once it is picked up.
   * At the television: `watched.<channel>` (a day's first viewing of one that television.ts names).
   * Also `activated.<totem>` (raised and used up, whether or not it worked), and `rode.<map>` (arrived there by minecart).
   * In the mines: `deepestByLift` (the lowest floor ridden to), `slainWith.<weapon or bomb>.<monster>`, and in items
   * that reached the bag: `mined.<item>` (by pickaxe), `blasted.<item>` (by bomb) and `dug.<item>` (by hoe).
   * On the land: `planted.<sapling>` and `fertilized.<item>` (tiles), `picked.<fruit>` (from a fruit tree), and `dug.<item>`
   * too. A large stump, a log or a boulder is cleared once, for all its tiles. A player's own sapling or grass is never
   * `cleared`, and the planting that replaces it is not `planted`.
   * For animals: `petted.<type>`, `produce.<item>` (milked, shorn, or picked up in a coop or barn), `hayPlaced`
   * (on a trough, from a bag) and `hayCut` (reached a silo from grass); `animalsBought.<type>`, `animalsSold.<type>` and `hatched.<type>`.
   * Also `bowlsFilled` (a dry bowl, from a can) and `doorsClosed.<building>` (an animal door).
   * By a blueprint's name: `ordered.<building>` (paid for), `moved.<building>` and `demolished.<building>`.
   * For bundles and the museum: `scrollRead`, `offered.<item>`, `vaultGold`, `bundlesDone.<bundle>`, `roomsDone.<room>`,
   * `donated.<item>` and `rewarded.<item>` (reached the bag). For quests: `questsDone.<title>` (the story's),
   * `requestsDone.<kind>`, `requestsAccepted`, `delivered.<item>`, `questsDropped`, `questsClaimed` and `questGold`.
   */
  counters: z.record(z.string(), z.int()).optional(),
});
export type Delta = z.infer<typeof Delta>;
