import { z } from 'zod';

export const BuildingType = z.enum([
  'coop',
  'big_coop',
  'deluxe_coop',
  'barn',
  'big_barn',
  'deluxe_barn',
  'silo',
  'well',
  'shed',
  'big_shed',
  'shipping_bin',
  'farmhouse',
  'upgraded_farmhouse',
]);
export type BuildingType = z.infer<typeof BuildingType>;

/** The names of the items that take an animal's produce. Their `kind` is `other`, and yet `use` takes them. */
export const PRODUCE_TOOLS: readonly string[] = ['Milk Pail', 'Shears'];

/** The names of the thing that gives out the silos' hay, and of the thing on a full trough. */
export const HOPPER = 'Feed Hopper';
export const HAY = 'Hay';

export const INCUBATOR = 'Incubator';

/** What a building will be, which for a new one is its own type, and the `daysPlayed` of that morning. */
export const Construction = z.strictObject({ becomes: BuildingType, due: z.int() });

/** A building on the Farm. `x` and `y` are its top left tile. */
export const FarmBuilding = z.strictObject({
  type: BuildingType,
  x: z.int(),
  y: z.int(),
  /** How many animals it can house, or how much hay a silo holds. Otherwise 0, as it is until it is first finished. */
  capacity: z.int(),
  /** Silos only. They share one store, which is shown as filling them in order. */
  hay: z.int().optional(),
  /** Coops and barns only. `interact` opens and closes it. */
  animalDoor: z.strictObject({ x: z.int(), y: z.int(), open: z.boolean() }).optional(),
  /** While Robin works on it. */
  work: Construction.optional(),
});
export type FarmBuilding = z.infer<typeof FarmBuilding>;

export const PETS: readonly string[] = ['Cat', 'Dog', 'Turtle'];

/** A farm animal or a pet. It does not block its tile. `interact` pets it, once a day. */
export const Animal = z.strictObject({
  /** The game's name for its kind: `White Cow`. */
  type: z.string(),
  /** The name of its building, which is also that of the map inside. A pet's is `Farm`. */
  home: z.string(),
  location: z.string(),
  x: z.int(),
  y: z.int(),
  adult: z.boolean(),
  /** 0 to 1000. */
  friendship: z.int(),
  /** 0 to 255. A pet has none. */
  mood: z.int().optional(),
  /** What it sells for. A pet has none. */
  price: z.int().optional(),
  pettedToday: z.boolean(),
  /** It needs no hay tonight, having grazed or only just arrived, or being a pet. */
  full: z.boolean(),
  /** What `use` of the item named `tool` would take from it now. */
  produce: z.strictObject({ name: z.string(), tool: z.string() }).optional(),
  /** A pet's bowl, on the Farm. `use` of a watering can fills it. */
  bowl: z.strictObject({ x: z.int(), y: z.int(), watered: z.boolean() }).optional(),
});
export type Animal = z.infer<typeof Animal>;

/** A kind of animal that Marnie sells. */
export const Breed = z.strictObject({
  price: z.int(),
  /** She sells it once the Farm has one of these, or an upgrade of one. It can then live in any of that family. */
  requires: BuildingType,
});
export type Breed = z.infer<typeof Breed>;
