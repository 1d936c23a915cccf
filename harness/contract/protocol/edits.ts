import { z } from 'zod';
import { BuildingType } from './animals.js';
import { CenterStage, RequestKind } from './community.js';
import { LANDMARKS } from './grounds.js';
import { Season, Skill, Weather } from './state.js';
import { ValleyEdit } from './valley.js';

const place = { location: z.string(), x: z.int(), y: z.int() };

/** The farmer, unless given. */
const player = z.string().optional();

const Stack = z.strictObject({ item: z.string(), count: z.int().min(1) });

export const PLACEABLE = ['weeds', 'stone', 'twig', 'grass', 'tree', 'stump'] as const;

/** The game's types of farm, in the order in which it numbers them. */
export const FarmType = z.enum([
  'standard',
  'riverland',
  'forest',
  'hilltop',
  'wilderness',
  'four_corners',
  'beach',
  'meadowlands',
]);
export type FarmType = z.infer<typeof FarmType>;

/**
 * Direct changes to the world, for the referee alone. They apply in order, take no time and raise no
 * counter. One that cannot apply (a wall, an unknown map, a full bag) fails the request as `bad_edit`.
 * An `item` is a qualified id. A flavored good adds its ingredient's: `(O)348:(O)254` is Melon Wine.
 */
export const Edit = z.discriminatedUnion('type', [
  /** Among the edits of a `reset` without a save, it chooses the new farm. A farm of another type refuses it. */
  z.strictObject({ type: z.literal('farm'), farm: FarmType }),
  ValleyEdit,
  /** Sets `daysPlayed` to match. Nothing grows or dies. */
  z.strictObject({
    type: z.literal('date'),
    season: Season,
    day: z.int().min(1).max(28),
    year: z.int().min(1),
  }),
  z.strictObject({ type: z.literal('time'), time: z.int().min(600).max(2550) }),
  /** Today's. Rain and storms wet all outdoor soil, and soil tilled later that day. */
  z.strictObject({ type: z.literal('weather'), weather: Weather }),
  /** The weather of the next mornings, in order, over any rule of the game's. */
  z.strictObject({ type: z.literal('forecast'), days: z.array(Weather) }),
  /** Puts the player there, facing down. The tile must be free. */
  z.strictObject({ type: z.literal('place'), ...place, player }),
  /** Puts the player where the ladder arrives on a floor of the mines, from 1. That floor counts as reached. */
  z.strictObject({ type: z.literal('floor'), floor: z.int().min(1), player }),
  /** Sets `Player.lowestFloor`, and so the lift's stops. The chests stay as they are. */
  z.strictObject({ type: z.literal('lowest_floor'), floor: z.int().min(0).max(120) }),
  /** From 1, and at most the player's maximum. */
  z.strictObject({ type: z.literal('health'), health: z.int().min(1), player }),
  /** As the action `summon`. A companion has the five starter tools, a Rusty Sword, a Bamboo Pole and 36 slots. */
  z.strictObject({ type: z.literal('summon') }),
  /**
   * Empties the floor that the farmer is on of stones, pickups, ladders and monsters, then scatters these over tiles
   * that can be walked to, none within three of the farmer. Floors differ between backends, so counts are
   * all that a scenario can pin. `ladder` adds a way down.
   */
  z.strictObject({
    type: z.literal('stock'),
    stones: z.int().min(0),
    copper: z.int().min(0),
    monsters: z.array(z.string()),
    ladder: z.boolean(),
    /** By name: `Iron Node`. */
    nodes: z.array(z.string()).optional(),
    /** By qualified id. */
    pickups: z.array(z.string()).optional(),
  }),
  /** Free play's shortcuts, on one tile from any distance. Each does nothing where it does not apply; a harvest goes to the farmer's bag if it fits. */
  z.strictObject({
    type: z.literal('shortcut'),
    ...place,
    work: z.enum(['water', 'harvest', 'clear', 'hoe']),
  }),
  z.strictObject({ type: z.literal('money'), money: z.int().min(0) }),
  /** At most the farmer's maximum. */
  z.strictObject({ type: z.literal('stamina'), stamina: z.number(), player }),
  /** The water in the can, at most its capacity. */
  z.strictObject({ type: z.literal('water'), water: z.int().min(0) }),
  /** With the experience and the recipes of that level. */
  z.strictObject({ type: z.literal('level'), skill: Skill, level: z.int().min(0).max(10) }),
  /** Adds to the bag, by qualified id. `quality` is as in `Item`, and normal unless given. */
  z.strictObject({
    type: z.literal('give'),
    ...Stack.shape,
    player,
    quality: z.int().min(0).max(4).optional(),
  }),
  /** Removes every stack of an item from the bag, if there is any. */
  z.strictObject({ type: z.literal('take'), item: z.string() }),
  /** Removes every `Tile` record in the rectangle whose top left is `x`, `y`, and any clump that touches it. */
  z.strictObject({ type: z.literal('clear'), ...place, width: z.int().min(1), height: z.int().min(1) }),
  /** Replaces whatever is on a diggable tile with soil. */
  z.strictObject({
    type: z.literal('soil'),
    ...place,
    watered: z.boolean(),
    /** `seed` is a qualified id. `daysLeft` is 0 for ripe; more than the crop takes means just sown. */
    crop: z.strictObject({ seed: z.string(), daysLeft: z.int().min(0), dead: z.boolean() }).optional(),
    /** A qualified id. It does not change `daysLeft`. */
    fertilizer: z.string().optional(),
  }),
  /** As `thing`: a fruit tree or a tea bush, by its sapling's id. It holds `count` fruit, if `daysLeft` is 0. */
  z.strictObject({
    type: z.literal('orchard'),
    ...place,
    sapling: z.string(),
    daysLeft: z.int().min(0).max(28),
    count: z.int().min(0).max(3),
  }),
  /** As `thing`. All but an artifact spot cover two tiles by two, of which this is the top left. */
  z.strictObject({ type: z.literal('landmark'), ...place, name: z.enum(LANDMARKS) }),
  /** Gives the farmer a profession, with any health that it adds. */
  z.strictObject({ type: z.literal('profession'), profession: z.string() }),
  /** Replaces whatever is on a tile that is not wall or water. A `tree` is a mature oak. */
  z.strictObject({ type: z.literal('thing'), ...place, kind: z.enum(PLACEABLE) }),
  /** As `thing`: a young oak, from a seed at `stage` 0 to the last stage before it is mature. */
  z.strictObject({ type: z.literal('sapling'), ...place, stage: z.int().min(0).max(4) }),
  /** As `thing`, by qualified id: a `placeable` as if placed (a chest holds `holds`), any other as forage. A Tapper comes with its oak, and a Crab Pot needs water. */
  z.strictObject({ type: z.literal('object'), ...place, item: z.string(), holds: z.array(Stack) }),
  /** Replaces the output of the machine on the tile. It is ready after `minutes`, or at once if that is 0. */
  z.strictObject({
    type: z.literal('machine'),
    ...place,
    item: z.string(),
    count: z.int().min(1).max(999),
    minutes: z.int().min(0).max(1_000_000),
  }),
  /** Builds on the Farm at once, over whatever lies there. `x` and `y` are its top left. `hay` goes in a silo, or on the troughs. `upgraded_farmhouse` upgrades the house where it stands. */
  z.strictObject({
    type: z.literal('building'),
    building: BuildingType,
    x: z.int(),
    y: z.int(),
    hay: z.int().min(0),
    doorOpen: z.boolean(),
  }),
  /** Adds a hungry animal of the type `animal` to a coop or barn. A `ready` adult has just made its plain produce. A pet's `home` is `Farm`, and it takes a free bowl. */
  z.strictObject({
    type: z.literal('animal'),
    animal: z.string(),
    name: z.string(),
    home: z.string(),
    friendship: z.int().min(0).max(1000),
    mood: z.int().min(0).max(255),
    adult: z.boolean(),
    ready: z.boolean(),
  }),
  /** Adds a letter to the mailbox, behind any that wait there. */
  z.strictObject({
    type: z.literal('mail'),
    text: z.string(),
    money: z.int().min(0),
    items: z.array(Stack).max(1),
  }),
  /** Gives the farmer's bag at least so many slots. */
  z.strictObject({ type: z.literal('backpack'), slots: z.int().min(12).max(36) }),
  /** Adds one of `ORDERS` as if paid for, ready in `days`. It takes nothing from the bag. */
  z.strictObject({ type: z.literal('order'), name: z.string(), days: z.int().min(0).max(2) }),
  z.strictObject({ type: z.literal('center'), stage: CenterStage }),
  /** Marks a bundle's needs for these items as met. With none, the whole bundle is done and its reward gone. */
  z.strictObject({ type: z.literal('bundle'), bundle: z.string(), items: z.array(z.string()) }),
  /** Puts a mineral or an artifact on show in the museum. A reward that this earns counts as collected. */
  z.strictObject({ type: z.literal('exhibit'), item: z.string() }),
  /** Starts a story quest afresh, by the game's id. */
  z.strictObject({ type: z.literal('quest'), quest: z.string() }),
  /** Replaces today's Help Wanted notice, and may accept it. `target` is an item's id, or a monster's name. */
  z.strictObject({
    type: z.literal('request'),
    kind: RequestKind,
    villager: z.string(),
    target: z.string(),
    count: z.int().min(1).max(999),
    gold: z.int().min(0),
    accepted: z.boolean(),
  }),
  /** Has the simulator send the letters that start story quests from now on. The game always does. */
  z.strictObject({ type: z.literal('story') }),
  /** Teaches a crafting or cooking recipe. */
  z.strictObject({ type: z.literal('recipe'), recipe: z.string() }),
  z.strictObject({ type: z.literal('friendship'), villager: z.string(), points: z.int().min(0) }),
  /** Puts a villager on a free tile, and keeps them there until the day ends. */
  z.strictObject({ type: z.literal('villager'), villager: z.string(), ...place }),
  /** Opens a dialogue, or a question if it has choices. Answering has no effect but to close it. */
  z.strictObject({ type: z.literal('dialogue'), text: z.string(), choices: z.array(z.string()) }),
]);
export type Edit = z.infer<typeof Edit>;
