import type { Proposal } from '../../../harness/agent/director/objective.js';
import type { Edit } from '../../../harness/contract/protocol/edits.js';
import { InputError, type Problem } from '../../base/problems.js';
import { drawInt } from '../../base/random.js';
import { noticeOf } from '../../world/sim/mechanics/valley/setup.js';
import type { InjectedFault } from '../faults/schema.js';
import { bySeed } from '../variation/choices.js';
import { fillObjective, fillPredicate, type Layout, LayoutError, resolveLayout } from './layout.js';
import { groundFor } from './placement.js';
import { resolveFaults } from './resolve-faults.js';
import type { ScenarioFile } from './schema.js';
import { type KeyPath, resolveSetup, type SourcedEdit } from './setup.js';
import type { Variants } from './variants.js';
import type { Vocabulary } from './vocabulary.js';

export interface Scenario {
  readonly id: string;
  readonly file: string;
  /** Its first tag. */
  readonly skill: string;
  /** With `vary`, every variable has its first option here, and a trial's `scenario` has those drawn. */
  readonly spec: ScenarioFile;
  readonly variants?: Variants | undefined;
  /** The save's main file; null for a new farm. */
  readonly save: string | null;
  /** A hash of its meaning and its save's bytes. Comments and formatting in its file do not change it. */
  readonly fingerprint: string;
  readonly vocabulary: Vocabulary;
  /** Its file is in the format of release 0.1.0, which `spec` no longer shows. */
  readonly isVersion1?: boolean;
  /** What had to change for it to be played. */
  readonly warnings?: readonly Problem[];
  /** A problem at a key of its file. */
  problem(path: KeyPath, message: string): Problem;
}

/** A scenario with everything that the seed decides made concrete. Every model gets the same. */
export interface Trial {
  readonly scenario: Scenario;
  /** From 1. */
  readonly number: number;
  readonly seed: number;
  readonly layout: Layout;
  readonly objective: string;
  readonly requires: string | undefined;
  readonly success: string | undefined;
  readonly score: string | undefined;
  readonly fail: string | undefined;
  readonly milestones: readonly string[];
  /** What the oracle's director sets. */
  readonly objectives: readonly Proposal[];
  readonly faults: readonly InjectedFault[];
  readonly edits: Edit[];
  readonly sources: readonly SourcedEdit[];
}

/** All that playing a trial needs. It is plain data, which can be sent to a thread. */
export type PlainTrial = Omit<Trial, 'scenario'> & { readonly scenario: Pick<Scenario, 'spec' | 'save'> };

/** The seed does not depend on the scenario's id, so that renaming a scenario does not change its worlds. */
export function trialSeed(runSeed: number, trial: number): number {
  return drawInt(0, 2 ** 31 - 1, runSeed, 'trial', trial);
}

function layoutOf(scenario: Scenario, seed: number): Layout {
  try {
    const { maps } = scenario.vocabulary;
    return resolveLayout(scenario.spec.layout, seed, groundFor(scenario.spec, maps), maps);
  } catch (error) {
    if (!(error instanceof LayoutError)) throw error;
    throw new InputError(scenario.problem(['layout', error.place], error.message));
  }
}

export function resolveTrial(loaded: Scenario, runSeed: number, number: number): Trial {
  const seed = trialSeed(runSeed, number);
  const chosen = { ...loaded, ...loaded.variants?.choose(bySeed(seed)) };
  const scenario = { ...chosen, vocabulary: chosen.vocabulary.forSetup(chosen.spec.setup) };
  const { spec, vocabulary } = scenario;
  const layout = layoutOf(scenario, seed);
  const problems: Problem[] = [];
  const problem = (path: KeyPath, message: string): void =>
    void problems.push(scenario.problem(['setup', ...path], message));
  const sources = resolveSetup(spec.setup, { layout, seed, vocabulary, problem });
  const injected = resolveFaults(spec.faults ?? [], {
    layout,
    seed,
    vocabulary,
    problem: (path, message) => problems.push(scenario.problem(['faults', ...path], message)),
  });
  // A place that fits its map on one seed may leave it on another.
  const fill = (path: KeyPath, text: string): string => {
    const filled = fillPredicate(text, layout);
    if (filled !== text)
      problems.push(...vocabulary.offMap(filled).map((why) => scenario.problem(path, why)));
    return filled;
  };
  const predicates = {
    success: spec.success && fill(['success'], spec.success),
    score: spec.score && fill(['score'], spec.score),
    fail: spec.fail && fill(['fail'], spec.fail),
    milestones: spec.milestones.map((text, index) => fill(['milestones', index], text)),
  };
  if (problems.length > 0) throw new InputError(problems);
  return {
    scenario,
    number,
    seed,
    layout,
    objective:
      fillObjective(spec.objective, layout) + (spec.setup.valley ? `\n${noticeOf(spec.setup.valley)}` : ''),
    requires: spec.requires && fillPredicate(spec.requires, layout),
    ...predicates,
    objectives: (typeof spec.director === 'object' ? spec.director.objectives : []).map((one) => ({
      ...one,
      objective: fillObjective(one.objective, layout),
      success: fillPredicate(one.success, layout),
    })),
    faults: injected,
    edits: sources.map(({ edit }) => edit),
    sources,
  };
}

/** Without its limit in seconds, which would make a result depend on the machine. */
export function untimed(trial: Trial): Trial {
  const { spec } = trial.scenario;
  const limits = { ...spec.limits, seconds: undefined };
  return { ...trial, scenario: { ...trial.scenario, spec: { ...spec, limits } } };
}
