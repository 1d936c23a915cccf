import { z } from 'zod';
import { Proposal } from '../../../harness/agent/director/objective.js';
import { FarmType } from '../../../harness/contract/protocol/edits.js';
import { Season, Skill, Weather } from '../../../harness/contract/protocol/state.js';
import { KIT_NAMES } from '../../../harness/tools/farmer/toolset.js';
import {
  Area,
  ItemCount,
  Money,
  Name,
  Pair,
  PlaceName,
  startKeys,
  Text,
} from '../../world/sim/core/setup.js';
import type { Buildings } from '../../world/sim/mechanics/animals/setup.js';
import type { Companions } from '../../world/sim/mechanics/companions/setup.js';
import type { Soil } from '../../world/sim/mechanics/farming/setup.js';
import { MECHANICS } from '../../world/sim/mechanics/index.js';
import type { ValleySetup } from '../../world/sim/mechanics/valley/setup.js';
import { FaultSpec } from '../faults/schema.js';
import { PlannedSolution } from '../planners/index.js';
import { Vary } from '../variation/schema.js';
import { Script } from './script-schema.js';

const Size = z.tuple([z.int().min(1).max(255), z.int().min(1).max(255)]);

/** A rectangle whose position the trial's seed picks, or that keeps its offset from another. */
export const Place = z.strictObject({
  from: Pair.optional(),
  to: Pair.optional(),
  beside: PlaceName.optional(),
  offset: z.tuple([z.int(), z.int()]).optional(),
  size: Size.default([1, 1]),
  /** The seed may swap width and height. */
  turn: z.boolean().default(false),
  /** The seed picks open ground on this map: anywhere, or between `from` and `to`. */
  location: Name.optional(),
  /** The seed puts it inside an earlier place, a tile or more from that one's edge. */
  within: PlaceName.optional(),
});
export type Place = z.infer<typeof Place>;

const Time = z
  .int()
  .min(600)
  .max(2550)
  .refine((time) => time % 10 === 0 && time % 100 < 60, 'Expected a time as HHMM in steps of ten minutes');

/** Each mechanic declares its own keys, and only these are read outside it. */
const mechanicKeys: {
  buildings: z.ZodOptional<z.ZodArray<typeof Buildings>>;
  companions: z.ZodOptional<typeof Companions>;
  greenhouse: z.ZodOptional<z.ZodLiteral<true>>;
  soil: z.ZodOptional<z.ZodArray<typeof Soil>>;
  valley: z.ZodOptional<typeof ValleySetup>;
} = Object.assign({}, ...MECHANICS.map(({ setup }) => setup?.keys));

const SetupKeys = z.strictObject({
  /** Of a new game. It is `standard` unless given. */
  farm: FarmType.optional(),
  date: z
    .strictObject({ season: Season, day: z.int().min(1).max(28), year: z.int().min(1).max(999).default(1) })
    .optional(),
  time: Time.optional(),
  weather: Weather.optional(),
  forecast: z.array(Weather).max(112).optional(),
  ...startKeys,
  money: Money.optional(),
  stamina: z.number().gt(-15).optional(),
  water: z.int().min(0).optional(),
  levels: z.partialRecord(Skill, z.int().min(0).max(10)).optional(),
  remove: z.array(Name).optional(),
  inventory: z.record(z.string(), ItemCount).optional(),
  clear: z.array(Area).optional(),
  ...mechanicKeys,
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
  /** Values that the seed draws, for `$name` in the other keys. */
  vary: Vary.optional(),
  layout: z.record(z.string(), Place).default({}),
  setup: Setup.default({}),
  /** Must hold after setup. Under `--save`, a scenario whose requirement does not is skipped. */
  requires: Text.optional(),
  /** A scenario has `success`, `score` or both. */
  success: Text.optional(),
  /** A number that is read when the episode ends. More is better. */
  score: Text.optional(),
  fail: Text.optional(),
  milestones: z.array(Text).max(50).default([]),
  /** The kits of tools to offer beside the core ones; all but `machines` and `cooking`, unless given. */
  kits: z.array(z.enum(KIT_NAMES)).optional(),
  /** What the view lists. A list that is left out follows from what `success` reads. */
  show: z
    .strictObject({
      recipes: Shown.optional(),
      villagers: Shown.optional(),
      diggable: z.boolean().optional(),
    })
    .optional(),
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
  solution: z.union([Script, PlannedSolution]).optional(),
  /** Tempting wrong plays, by name. Each must fail. */
  decoys: z.record(z.string(), Script).default({}),
});
export type ScenarioFile = z.infer<typeof ScenarioFile>;
