import { z } from 'zod';

export const BuildingType = z.enum([
  'coop',
  'big_coop',
  'deluxe_coop',
  'barn',
  'big_barn',
  'deluxe_barn',
  'silo',
]);
export type BuildingType = z.infer<typeof BuildingType>;

/** The kinds of item that take an animal's produce. */
export const PRODUCE_TOOLS = ['pail', 'shears'] as const;

/** The names of the thing that gives out the silos' hay, and of the thing on a full trough. */
export const HOPPER = 'Feed Hopper';
export const HAY = 'Hay';

/** A finished coop, barn or silo on the Farm. `x` and `y` are its top left tile. */
export const FarmBuilding = z.strictObject({
  type: BuildingType,
  x: z.int(),
  y: z.int(),
  /** How many animals it can house, or how much hay a silo holds. */
  capacity: z.int(),
  /** Silos only. They share one store, which is shown as filling them in order. */
  hay: z.int().optional(),
  /** Coops and barns only. `interact` opens and closes it. */
  animalDoor: z.strictObject({ x: z.int(), y: z.int(), open: z.boolean() }).optional(),
});
export type FarmBuilding = z.infer<typeof FarmBuilding>;

/** A farm animal. It does not block its tile. `interact` pets it, once a day. */
export const Animal = z.strictObject({
  /** The game's name for its kind: `White Cow`. */
  type: z.string(),
  /** The name of its building, which is also that of the map inside. */
  home: z.string(),
  location: z.string(),
  x: z.int(),
  y: z.int(),
  adult: z.boolean(),
  /** 0 to 1000. */
  friendship: z.int(),
  /** 0 to 255. */
  mood: z.int(),
  pettedToday: z.boolean(),
  /** It needs no hay tonight, having grazed or only just arrived. */
  full: z.boolean(),
  /** What `use` of this kind of item would take from it now. */
  produce: z.strictObject({ name: z.string(), tool: z.enum(PRODUCE_TOOLS) }).optional(),
});
export type Animal = z.infer<typeof Animal>;
