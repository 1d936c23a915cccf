import { NOTES_ROOM } from '../../../harness/agent/actor/notebook.js';
import { DEFAULT_HARNESS, type HarnessSettings, keepsNotes } from '../../../harness/agent/actor/settings.js';
import { CADENCE } from '../../../harness/agent/director/director.js';
import { sum } from '../../../harness/base/collections.js';
import type { Price } from '../../../harness/model/endpoint.js';
import type { TraceEvent } from '../../judge/trace/events.js';
import { resolveTrial, type Scenario } from '../../tasks/scenario/trial.js';
import type { ModelSettings } from '../config/model.js';
import { playOracle } from '../episode/in-memory.js';
import { directorChoiceOf, type Settings } from '../folder/manifest.js';

/** Assumptions, not measurements of any model. docs/cost.md states them. */
export const ASSUMED = {
  /** A model's calls for each of the oracle's, up to the scenario's limit. */
  callsPerOracleCall: 3,
  /** A director's requests for each of the actor's calls. */
  directorCallsPerCall: 0.25,
  /** Of our requests, which are dense with numbers. A test holds it against a real tokenizer. */
  charactersPerToken: 3.8,
  /** For each picture. Providers count them in different ways; this is about one for every 750 pixels. */
  pictureTokens: 1500,
  outputTokens: 80,
  outputTokensWithReasoning: 800,
  /** With notes on: how full they are in an average request, and what an average reply adds to them. */
  notesShare: 0.75,
  noteTokens: 40,
  /** For a scenario that the simulator cannot set up. */
  inputTokens: 1500,
} as const;

interface ModelEstimate {
  readonly model: string;
  readonly episodes: number;
  readonly calls: number;
  /** If every episode ran to its limit. */
  readonly maxCalls: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
  /** Null when the model has no known price. */
  readonly costUsd: number | null;
  readonly maxCostUsd: number | null;
}

export interface Estimate {
  readonly models: readonly ModelEstimate[];
  /** Of the models whose price is known; null when no paid model has one. */
  readonly costUsd: number | null;
  readonly capUsd: number;
  /** Spent before a resume. */
  readonly spentUsd: number;
  /** How many trials of all the scenarios and models the cap would cover. Null when that has no bound or is unknown. */
  readonly trialsThatFit: number | null;
}

interface Size {
  readonly calls: number;
  readonly maxCalls: number;
  readonly tokensPerCall: number;
  readonly keepsNotes?: boolean;
  /** The director's share, if the scenario has one. */
  readonly director?: Size | undefined;
}

function tokensPerCall(events: readonly TraceEvent[], role: string): number {
  const own = events.filter((event) => 'role' in event && event.role === role);
  const prompt = own.findLast((event) => event.type === 'prompt');
  const views = own.flatMap((event) => (event.type === 'request' ? [event.user.length] : []));
  if (!prompt) return ASSUMED.inputTokens;
  const characters =
    prompt.system.length + JSON.stringify(prompt.tools).length + sum(views, Number) / views.length;
  return characters / ASSUMED.charactersPerToken;
}

/** Plays the solution on the simulator, to measure real requests. */
async function sizeOf(
  scenario: Scenario,
  seed: number,
  pictureTokens: number,
  harness: HarnessSettings,
): Promise<Size> {
  const trial = resolveTrial(scenario, seed, 1);
  const { episode, events } = await playOracle(trial, 'hasty', harness);
  const { spec } = trial.scenario;
  const maxCalls = spec.limits.decisions;
  const calls =
    episode.outcome === 'verified'
      ? Math.min(maxCalls, episode.calls * ASSUMED.callsPerOracleCall)
      : maxCalls;
  const director = spec.director && {
    calls: Math.ceil(calls * ASSUMED.directorCallsPerCall),
    maxCalls: Math.floor(CADENCE.burst + maxCalls * CADENCE.perCall),
    tokensPerCall: tokensPerCall(events, 'director') + pictureTokens,
  };
  // The oracle writes no notes.
  const noting = keepsNotes(harness, spec);
  const notes = noting ? (NOTES_ROOM * ASSUMED.notesShare) / ASSUMED.charactersPerToken : 0;
  const tokens = tokensPerCall(events, 'actor') + pictureTokens + notes;
  return { calls, maxCalls, tokensPerCall: tokens, keepsNotes: noting, director };
}

function costOf(price: Price | null, input: number, output: number): number | null {
  return price && (input * price.input + output * price.output) / 1e6;
}

function estimateModel(
  { name, price, reasoning, maxTokens }: ModelSettings,
  sizes: readonly Size[],
): ModelEstimate {
  const assumed =
    reasoning === null || reasoning === 'none' ? ASSUMED.outputTokens : ASSUMED.outputTokensWithReasoning;
  const perReply = (size: Size): number =>
    Math.min(assumed + (size.keepsNotes ? ASSUMED.noteTokens : 0), maxTokens ?? Number.POSITIVE_INFINITY);
  const outputTokens = sum(sizes, (size) => size.calls * perReply(size));
  const maxOutput = sum(sizes, (size) => size.maxCalls * perReply(size));
  const calls = sum(sizes, (size) => size.calls);
  const maxCalls = sum(sizes, (size) => size.maxCalls);
  const inputTokens = Math.round(sum(sizes, (size) => size.calls * size.tokensPerCall));
  const maxInput = sum(sizes, (size) => size.maxCalls * size.tokensPerCall);
  return {
    model: name,
    episodes: sizes.length,
    calls,
    maxCalls,
    inputTokens,
    outputTokens,
    costUsd: costOf(price, inputTokens, outputTokens),
    maxCostUsd: costOf(price, maxInput, maxOutput),
  };
}

/** A model's row covers its director too, at the director's own price. */
function estimateRoles(
  actor: ModelSettings,
  director: Settings['director'],
  sizes: readonly Size[],
): ModelEstimate {
  const own = estimateModel(actor, sizes);
  const directed = sizes.flatMap((size) => size.director ?? []);
  if (director === 'off' || directed.length === 0) return own;
  const other = estimateModel(director === 'auto' ? actor : director, directed);
  const both = (a: number | null, b: number | null): number | null =>
    a === null || b === null ? null : a + b;
  return {
    ...own,
    calls: own.calls + other.calls,
    maxCalls: own.maxCalls + other.maxCalls,
    inputTokens: own.inputTokens + other.inputTokens,
    outputTokens: own.outputTokens + other.outputTokens,
    costUsd: both(own.costUsd, other.costUsd),
    maxCostUsd: both(own.maxCostUsd, other.maxCostUsd),
  };
}

interface EstimateJob {
  readonly settings: Settings;
  readonly scenarios: readonly Scenario[];
  readonly seed: number;
  readonly spentUsd: number;
  /** How many of a model's trials of a scenario are still to play. */
  pending(model: string, scenario: string): number;
}

/** What the run's models would use, without calling one. Baselines cost nothing and are left out. */
export async function estimateRun({
  settings,
  scenarios,
  seed,
  spentUsd,
  pending,
}: EstimateJob): Promise<Estimate> {
  const endpoints = settings.models.flatMap(({ name, endpoint }) =>
    endpoint ? [{ ...endpoint, name }] : [],
  );
  const pictureTokens = settings.observe ? ASSUMED.pictureTokens : 0;
  // Most models share their settings, and so their measurements.
  const measured = new Map<string, Size>();
  const models: ModelEstimate[] = [];
  let perTrial = 0;
  for (const model of endpoints) {
    const harness = settings.harness[model.name] ?? DEFAULT_HARNESS;
    const [sizes, left]: [Size[], Size[]] = [[], []];
    for (const scenario of scenarios) {
      const key = JSON.stringify([scenario.id, harness]);
      const size = measured.get(key) ?? (await sizeOf(scenario, seed, pictureTokens, harness));
      measured.set(key, size);
      sizes.push(size);
      left.push(...Array<Size>(pending(model.name, scenario.id)).fill(size));
    }
    const director = directorChoiceOf(settings, model.name);
    models.push(estimateRoles(model, director, left));
    perTrial += estimateRoles(model, director, sizes).costUsd ?? 0;
  }
  const unknown = models.length > 0 && models.every((model) => model.costUsd === null);
  return {
    models,
    costUsd: unknown ? null : sum(models, (model) => model.costUsd ?? 0),
    capUsd: settings.maxCostUsd,
    spentUsd,
    trialsThatFit: perTrial > 0 ? Math.floor(settings.maxCostUsd / perTrial) : null,
  };
}
