import { z } from 'zod';
import { BackendLabel } from '../../../harness/contract/protocol/messages.js';
import { StoredVersions } from '../../base/versions.js';
import { CarriedFrom, Fingerprints } from '../../run/folder/manifest.js';

export const COMPARISON_VERSION = 1;

/** A regression outranks missing episodes, and missing episodes are never a pass. */
const Verdict = z.enum(['pass', 'regression', 'incomplete']);
const Tally = z.object({ passes: z.int(), trials: z.int() });

const Run = z.object({
  dir: z.string(),
  label: z.string().optional(),
  seed: z.int(),
  trials: z.int(),
  versions: StoredVersions,
  carriedFrom: CarriedFrom.optional(),
  fingerprints: Fingerprints,
});

/** Each scenario weighs the same, however many of its trials were scored. Null when unknown. */
const Measure = z.object({
  base: z.number().nullable(),
  new: z.number().nullable(),
  /** Of a two-sided sign-flip test over scenarios. It never decides the verdict. */
  p: z.number().nullable(),
});
export type Measure = z.infer<typeof Measure>;

const Detectable = z.object({
  /** The smallest fall in the completion rate that is caught with this `power`. Null if none is. */
  drop: z.number().nullable(),
  power: z.number(),
  /** How often one scenario that goes from always passing to always failing is caught. */
  oneBreak: z.number(),
  simulations: z.int(),
  /** The most trials of a scenario that were simulated. */
  trials: z.int(),
});
export type Detectable = z.infer<typeof Detectable>;

/** Of the worlds in which both sides have a score. */
const ScoreComparison = z.object({
  regressed: z.boolean(),
  worlds: z.int(),
  /** A one-sided sign-flip test of a fall. Null for baselines on one seed, where any fall is a regression. */
  test: z.object({ p: z.number(), threshold: z.number() }).nullable(),
  relativeScore: Measure.omit({ p: true }),
  /** Each side's mean score, and in how many worlds the score rose and fell. */
  scenarios: z.array(
    z.object({ id: z.string(), base: z.number(), new: z.number(), rose: z.int(), fell: z.int() }),
  ),
});
export type ScoreComparison = z.infer<typeof ScoreComparison>;

const ModelComparison = z.object({
  base: z.string(),
  new: z.string(),
  /** Either is a baseline, so this says nothing of how a model reads a prompt. */
  baseline: z.boolean(),
  verdict: Verdict,
  /** Null for baselines on one seed, where any pass that became a failure is a regression. */
  test: z.object({ suite: z.number(), worst: z.number(), threshold: z.number() }).nullable(),
  detectable: Detectable.nullable(),
  /** Episodes of the compared scenarios that are unplayed or unscored. */
  missing: z.object({ base: z.int(), new: z.int() }),
  completion: Measure.omit({ p: true }),
  wastedRatio: Measure,
  callsPerEpisode: Measure,
  costPerEpisodeUsd: Measure,
  /** Null if no compared scenario has a score. */
  scores: ScoreComparison.nullable().default(null),
  /** Those that have a `success`. */
  scenarios: z.array(
    z.object({
      id: z.string(),
      base: Tally,
      new: Tally,
      /** Where there is no `test`: the trials that went from pass to fail. */
      broken: z.array(z.int()),
    }),
  ),
});
export type ModelComparison = z.infer<typeof ModelComparison>;

/** What `bench compare --json` prints. */
export const Comparison = z.object({
  formatVersion: z.literal(COMPARISON_VERSION),
  kind: z.literal('comparison'),
  verdict: Verdict,
  backend: BackendLabel,
  base: Run,
  new: Run,
  /** The commit that `--against` played as the base. */
  against: z.string().optional(),
  leftOut: z.array(
    z.object({
      kind: z.enum(['scenario', 'model']),
      name: z.string(),
      why: z.enum(['changed', 'only in base', 'only in new']),
    }),
  ),
  models: z.array(ModelComparison).min(1),
});
export type Comparison = z.infer<typeof Comparison>;
export type LeftOut = Comparison['leftOut'][number];
