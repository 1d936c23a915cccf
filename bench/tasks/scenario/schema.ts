import { z } from 'zod';
import { Proposal } from '../../../harness/agent/director/objective.js';
import { PLACEABLE } from '../../../harness/contract/protocol/edits.js';
import { Season, Skill, Weather } from '../../../harness/contract/protocol/state.js';
import { KIT_NAMES } from '../../../harness/tools/farmer/toolset.js';
import { FaultSpec } from '../faults/schema.js';
import { Script } from './script-schema.js';

const Coordinate = z.int().min(0).max(255);
const Pair = z.tuple([Coordinate, Coordinate]);
const Size = z.tuple([z.int().min(1).max(255), z.int().min(1).max(255)]);
const Text = z.string().trim().min(1).max(4000);
const Name = z.string().trim().min(1).max(100);
/** A place in `layout`, such as `$row`. */
const PlaceName = z.string().regex(/^\$[A-Za-z]\w*$/, 'Expected a place from layout, such as $row');

/** A rectangle whose position the trial's seed picks, or that keeps its offset from another. */
export const Place = z.strictObject({
  from: Pair.optional(),
  to: Pair.optional(),
  beside: PlaceName.optional(),
  offset: z.tuple([z.int(), z.int()]).optional(),
  size: Size.default([1, 1]),
  /** The seed may swap width and height. */
  turn: z.boolean().default(false),
});
export type Place = z.infer<typeof Place>;

const area = {
  location: Name.optional(),
  from: Pair.optional(),
  to: Pair.optional(),
  at: PlaceName.optional(),
};

const scattered = {
  ...area,
  /** Only the rectangle's border. */
  ring: z.boolean().optional(),
  /** This many of its tiles, picked by the seed from those that no earlier `count` took. */
  count: z.int().min(1).optional(),
};

export const Area = z.strictObject(area);
export type Area = z.infer<typeof Area>;

export const Soil = z.strictObject({
  ...scattered,
  crop: Name.optional(),
  watered: z.boolean().optional(),
  ripe: z.boolean().optional(),
  dead: z.boolean().optional(),
  daysLeft: z.int().min(0).optional(),
});
export type Soil = z.infer<typeof Soil>;

const DebrisKind = z.enum(PLACEABLE);
export const Debris = z.strictObject({
  ...scattered,
  kind: z.union([DebrisKind, z.array(DebrisKind).min(1)]),
});
export type Debris = z.infer<typeof Debris>;

const Count = z.int().min(1).max(35_964);
const Money = z.int().min(0).max(999_999_999);

/** A placeable as if placed, and any other item as forage. The seed picks from a list. */
export const Objects = z.strictObject({
  ...scattered,
  item: z.union([Name, z.array(Name).min(1)]),
  holds: z.record(z.string(), Count).optional(),
});
export type Objects = z.infer<typeof Objects>;

/** Empty, unless it is `making` something. With `minutesLeft` at 0 that is ready. */
export const Machines = z.strictObject({
  ...scattered,
  machine: Name,
  making: Name.optional(),
  minutesLeft: z.int().min(0).max(100_000).optional(),
});
export type Machines = z.infer<typeof Machines>;

const Letter = z.strictObject({
  text: Text,
  money: Money.optional(),
  item: Name.optional(),
  count: z.int().min(1).max(999).optional(),
});

const Time = z
  .int()
  .min(600)
  .max(2550)
  .refine((time) => time % 10 === 0 && time % 100 < 60, 'Expected a time as HHMM in steps of ten minutes');

const Tally = z.int().min(0).max(200);
/** A number, or two that the seed picks between. */
export const Amount = z.union([Tally, z.tuple([Tally, Tally])]);
export type Amount = z.infer<typeof Amount>;

const Stock = z.strictObject({
  stones: Amount.optional(),
  copper: Amount.optional(),
  monsters: z.record(z.string(), Amount).optional(),
  ladder: z.boolean().optional(),
});

/** The farmer's setup has these keys too. */
export const CompanionSetup = z.strictObject({
  location: Name.optional(),
  tile: z.union([Pair, PlaceName]).optional(),
  floor: z.int().min(1).max(120).optional(),
  stamina: z.number().gt(-15).optional(),
  health: z.int().min(1).optional(),
  inventory: z.record(z.string(), Count).optional(),
});
export type CompanionSetup = z.infer<typeof CompanionSetup>;

const SetupKeys = z.strictObject({
  date: z
    .strictObject({ season: Season, day: z.int().min(1).max(28), year: z.int().min(1).max(999).default(1) })
    .optional(),
  time: Time.optional(),
  weather: Weather.optional(),
  forecast: z.array(Weather).max(112).optional(),
  location: Name.optional(),
  tile: z.union([Pair, PlaceName]).optional(),
  money: Money.optional(),
  stamina: z.number().gt(-15).optional(),
  water: z.int().min(0).optional(),
  levels: z.partialRecord(Skill, z.int().min(0).max(10)).optional(),
  remove: z.array(Name).optional(),
  inventory: z.record(z.string(), Count).optional(),
  clear: z.array(Area).optional(),
  soil: z.array(Soil).optional(),
  debris: z.array(Debris).optional(),
  objects: z.array(Objects).optional(),
  machines: z.array(Machines).optional(),
  mail: z.array(Letter).max(50).optional(),
  recipes: z.array(Name).optional(),
  friendship: z.record(z.string(), z.int().min(0).max(2500)).optional(),
  floor: CompanionSetup.shape.floor,
  health: CompanionSetup.shape.health,
  stock: Stock.optional(),
  companions: z
    .union([
      z.literal(true),
      z.strictObject({ Companion1: CompanionSetup.optional(), Companion2: CompanionSetup.optional() }),
    ])
    .optional(),
  villagers: z
    .record(z.string(), z.strictObject({ location: Name.optional(), tile: z.union([Pair, PlaceName]) }))
    .optional(),
});

export const Setup = SetupKeys.extend({
  /** A portable scenario's own start: applied before the other keys, unless `--save` gives one. */
  withoutSave: SetupKeys.optional(),
});
export type Setup = z.infer<typeof Setup>;

export const Limits = z.strictObject({
  decisions: z.int().min(1).max(100_000).default(40),
  days: z.int().min(1).optional(),
  costUsd: z.number().positive().optional(),
  seconds: z.number().positive().max(2_000_000).optional(),
});
export type Limits = z.infer<typeof Limits>;

export const Difficulty = z.enum(['easy', 'medium', 'hard']);

/** `objectives` are what the oracle's director sets, in order. No model sees them. */
const Director = z.union([
  z.literal(true),
  z.strictObject({
    objectives: z.array(z.strictObject({ objective: Text, success: Text, days: Proposal.shape.days })).min(1),
  }),
]);

/** Names, among which `all` stands for all the others. */
const Shown = z.array(Name).max(200);

export const ScenarioFile = z.strictObject({
  /** For editors. */
  $schema: z.string().optional(),
  /** Release 0.1.0 did not require a version, so a file without one is version 1. */
  version: z.literal([1, 2]).default(1),
  id: Name.optional(),
  objective: Text,
  save: z.string().trim().min(1),
  layout: z.record(z.string(), Place).default({}),
  setup: Setup.default({}),
  /** Must hold after setup. Under `--save`, a scenario whose requirement does not is skipped. */
  requires: Text.optional(),
  success: Text,
  fail: Text.optional(),
  milestones: z.array(Text).max(50).default([]),
  /** The kits of tools to offer beside the core ones; all but `machines`, unless given. */
  kits: z.array(z.enum(KIT_NAMES)).optional(),
  /** What the view lists. A list that is left out follows from what `success` reads. */
  show: z.strictObject({ recipes: Shown.optional(), villagers: Shown.optional() }).optional(),
  /** `companions` is played with the 25 `stardew_` tools in place of the farmer's. */
  toolset: z.enum(['farmer', 'companions']).optional(),
  /** Allows the companions' shortcuts. */
  shortcuts: z.boolean().optional(),
  limits: Limits.prefault({}),
  director: Director.optional(),
  /** While letters wait, the harness offers the actor only the tools for reading them. */
  mailFirst: z.boolean().optional(),
  faults: z.array(FaultSpec).max(50).optional(),
  tags: z.array(Name).default([]),
  difficulty: Difficulty.optional(),
  solution: Script.optional(),
  /** Tempting wrong plays, by name. Each must fail. */
  decoys: z.record(z.string(), Script).default({}),
});
export type ScenarioFile = z.infer<typeof ScenarioFile>;
