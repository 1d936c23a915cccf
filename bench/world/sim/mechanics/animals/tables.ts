import { z } from 'zod';
import { BuildingType } from '../../../../../harness/contract/protocol/animals.js';
import { matchName } from '../../../../../harness/contract/text/nearest.js';
import { Chance, Count, type Marked, once, readMarked, Status, table } from '../../core/data.js';
import { catalogue } from '../../core/items.js';

const Pair = z.tuple([z.int(), z.int()]);
const Family = z.enum(['Coop', 'Barn', 'Silo', 'Well', 'Shed', 'Shipping Bin', 'Farmhouse']);
const ItemId = z.string().refine((id) => catalogue().itemById.has(id), 'No item has this id.');

const House = z.strictObject({
  room: Pair,
  doors: z.strictObject({ human: Pair, animal: Pair }),
  /** These are columns: of the way out, and along the back wall. There is a trough for each animal. */
  exit: Count,
  hopper: Count,
  troughs: Count,
  incubator: Count.optional(),
  autoFeeds: z.boolean().default(false),
});

/** A room for no animal. */
const Shed = House.pick({ room: true, exit: true }).extend({ doors: z.strictObject({ human: Pair }) });
export type Room = z.infer<typeof Shed>;

const Plan = z.strictObject({
  name: z.string(),
  family: Family,
  size: Pair,
  capacity: z.int().min(0).default(0),
  upgrades: BuildingType.optional(),
  house: House.optional(),
  shed: Shed.optional(),
});
export type Plan = z.infer<typeof Plan>;

const Species = z.strictObject({
  family: Family.extract(['Coop', 'Barn']),
  breed: z.string(),
  hatchesFrom: z.array(ItemId).default([]),
  matures: Count,
  every: Count,
  /** The friendship from which it produces a night sooner. */
  soonerFrom: Count.optional(),
  drain: Count,
  taken: z.enum(['floor', 'dug', 'Milk Pail', 'Shears']),
  produce: ItemId,
  deluxe: z
    .strictObject({
      item: ItemId,
      per: Count,
      friendship: z.int().default(0),
      lucky: z.boolean().default(false),
    })
    .optional(),
  status: Status,
});
export type Species = z.infer<typeof Species>;

const Animals = z.strictObject({
  care: table(['most', 'petted', 'harvested', 'grazed', 'hungry', 'unpetted', 'unpettedEasedEvery'], Count),
  mood: table(['most', 'petted', 'fed', 'unpetted', 'hungry', 'toProduce', 'toExcel'], Count),
  petCare: table(['petted', 'watered'], Count),
  produceStamina: Count,
  produceExperience: Count,
  hayChance: z.record(z.string(), Chance),
  winterHay: Chance,
  animalHours: table(['home', 'asleep'], Count),
  truffleFriendship: Count,
  tufts: table(['tile', 'Coop', 'Barn'], Count),
  resale: Chance,
  incubation: Count,
  birthChance: Chance,
  heater: table(['from', 'mood'], Count),
  breeds: z.record(z.string(), z.strictObject({ price: Count, requires: BuildingType })),
  buildings: z.record(BuildingType, Plan),
  species: z.record(z.string(), Species),
});

export const animalRules: () => Marked<z.infer<typeof Animals>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), Animals),
);

export function planOf({ type }: { readonly type: BuildingType }): Plan {
  return animalRules().buildings[type];
}

export function roomOf(building: { readonly type: BuildingType }): Room | undefined {
  const { house, shed } = planOf(building);
  return house ?? shed;
}

/** Whether the type is the other, or an upgrade of it. */
export function isAtLeast(type: BuildingType | undefined, other: BuildingType): boolean {
  return type !== undefined && (type === other || isAtLeast(planOf({ type }).upgrades, other));
}

/** By the game's name for it, such as `Big Coop`. */
export function typeNamed(name: string): BuildingType | undefined {
  return BuildingType.options.find((type) => matchName(name, [planOf({ type }).name]));
}

export function isSpecies(type: string): boolean {
  return Object.hasOwn(animalRules().species, type);
}

export function speciesOf({ type }: { readonly type: string }): Species {
  const species = animalRules().species[type];
  if (!species) throw new Error(`No animal is of the type ${type}.`);
  return species;
}
