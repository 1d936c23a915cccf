// All that passes between a coordinator and its workers. None of it has a place for a key or a command.
import { z } from 'zod';
import { BackendLabel } from '../../../harness/contract/protocol/messages.js';
import { Attempt } from '../../../harness/model/attempt.js';
import { StoredVersions } from '../../base/versions.js';
import { References, TraceEvent } from '../../judge/trace/events.js';
import { ScenarioFile } from '../../tasks/scenario/schema.js';
import { Fingerprints, Settings } from '../folder/manifest.js';

export const QUEUE_VERSION = 1;

export const Presence = z.object({ id: z.string(), name: z.string(), backend: z.string() });
export type Presence = z.infer<typeof Presence>;

/** The part of a plan that every release can read, so that a worker can say why it is refused. */
export const PlanHeader = z.object({
  version: z.int(),
  release: z.string(),
  backend: z.string(),
  versions: StoredVersions,
  fingerprints: Fingerprints.omit({ scenarios: true }),
});
export type PlanHeader = z.infer<typeof PlanHeader>;

export const SentScenario = z.object({
  id: z.string(),
  skill: z.string(),
  spec: ScenarioFile,
  fingerprint: z.string(),
  /** The digest of its save's bytes. */
  save: z
    .string()
    .regex(/^[0-9a-f]+$/)
    .nullable(),
  /** The item names that it may use, which include the items of its save. */
  items: z.array(z.string()).readonly(),
});
export type SentScenario = z.infer<typeof SentScenario>;

const { models, director, directors, observe, harness, trials, maxCostUsd, maxCostGiven } = Settings.shape;

/** What a worker needs to play any episode of a run. */
export const Plan = PlanHeader.extend({
  backend: BackendLabel,
  seed: z.int(),
  settings: z.object({ models, director, directors, observe, harness, trials, maxCostUsd, maxCostGiven }),
  scenarios: z.array(SentScenario),
  /** Each model's spend before this coordinator began. */
  spent: z.array(z.object({ model: z.string(), costUsd: z.number().nullable(), pricedCalls: z.int() })),
});
export type Plan = z.infer<typeof Plan>;

/** A worker's answer to a plan. Like the header, every release can read it. */
export const Offer = z.object({
  /** Why it plays none of the run. */
  refusal: z.string().optional(),
  /** Each model that it does not play, with the reason. */
  declined: z.array(z.object({ model: z.string(), reason: z.string() })),
  warnings: z.array(z.string()),
});
export type Offer = z.infer<typeof Offer>;

/** One episode, given to one worker. `base` is the number of events that its trace already had. */
export const Assignment = z.object({
  model: z.string(),
  scenario: z.string(),
  trial: z.int(),
  base: z.int(),
});
export type Assignment = z.infer<typeof Assignment>;

/** A BullMQ job, in its model's queue. Its id is the assignment's. */
export const JobData = z.object({
  scenario: z.string(),
  trial: z.int().min(1),
  earlier: z.array(TraceEvent).readonly(),
  /** The scale of the world's score, if the coordinator has it. */
  references: References.optional(),
});
export type JobData = z.infer<typeof JobData>;

/** A job's result. It holds no score. After `handed_back`, another worker may get further. */
export type JobResult = 'ended' | 'handed_back';

export const Charge = Attempt.pick({ costUsd: true, accepted: true, usage: true }).extend({
  model: z.string(),
});
export type Charge = z.infer<typeof Charge>;
