// Plays probes on both backends, and finds where they differ.
import { isDeepStrictEqual } from 'node:util';
import { BridgeError } from '../../../harness/contract/protocol/messages.js';
import { isRecord } from '../../../harness/model/json.js';
import type { Backend } from '../backend.js';
import { failure, isFailure } from './measures.js';
import { describeMove, ProbePlayer } from './player.js';
import type { Probe, Reading, Step } from './probe.js';
import { look } from './view.js';
import { YARD } from './yard.js';

/** What one step gave on each backend. */
export interface Difference {
  /** The place of the step in its probe, from 1. */
  readonly step: number;
  readonly what: string;
  /** The move or measure that came last before it. */
  readonly after?: string;
  /** The range or names that the rule allows, where chance decides. */
  readonly allowed?: string;
  readonly sim: unknown;
  readonly other: unknown;
}

export interface Comparison {
  readonly probe: string;
  readonly rules: readonly string[];
  /** The probe's own reason, unless it could not be played: that is never expected. */
  readonly expected?: string;
  readonly differences: readonly Difference[];
  /** The readings of chance that were in their range. They are worth having to set the simulator's odds by. */
  readonly samples: readonly Difference[];
}

/** What each step gave, up to the one at which the backend broke or refused. */
export interface Observed {
  readonly seen: readonly unknown[];
  readonly error?: string;
}

export async function observe(backend: Backend, probe: Probe, seed = 1): Promise<Observed> {
  const seen: unknown[] = [];
  try {
    await backend.withWorld({ save: null, seed, edits: [...(probe.setup ?? YARD)] }, async (bridge) => {
      const player = await ProbePlayer.on(bridge);
      let measured: unknown;
      for (const step of probe.steps) {
        if ('measure' in step) measured = await step.take(player);
        if ('read' in step) seen.push(await look(step.read, player, measured));
        else seen.push('measure' in step ? 'done' : await player.make(step));
      }
    });
    return { seen };
  } catch (error) {
    if (!(error instanceof BridgeError)) throw error;
    return { seen, error: failure(error) };
  }
}

function describe(step: Step): string {
  if ('read' in step) return step.read;
  return 'measure' in step ? step.measure : describeMove(step);
}

function agree({ within, between, oneOf }: Partial<Reading>, sim: unknown, other: unknown): boolean {
  if (oneOf) return [sim, other].every((value) => oneOf.some((name) => name === value));
  if (between)
    return [sim, other].every(
      (value) => typeof value === 'number' && value >= between[0] && value <= between[1],
    );
  if (typeof sim !== 'number' || typeof other !== 'number') return isDeepStrictEqual(sim, other);
  return Math.abs(sim - other) <= (within ?? 0);
}

type Pair = Pick<Difference, 'what' | 'sim' | 'other'>;

function fieldsOf({ what, sim, other }: Pair): Pair[] {
  if (!isRecord(sim) || !isRecord(other)) return [{ what, sim: sim ?? null, other: other ?? null }];
  return Object.keys({ ...sim, ...other }).flatMap((key) =>
    fieldsOf({ what: `${what}.${key}`, sim: sim[key], other: other[key] }),
  );
}

export function compare(
  { name, rules = [], expected, steps }: Probe,
  sim: Observed,
  other: Observed,
): Comparison {
  const [differences, samples]: [Difference[], Difference[]] = [[], []];
  let last: string | undefined;
  for (const [index, step] of steps.entries()) {
    const value = ({ seen, error }: Observed): unknown => (index < seen.length ? seen[index] : error);
    const reading: Partial<Reading> = 'read' in step ? step : {};
    const broke = index >= Math.min(sim.seen.length, other.seen.length);
    const after = 'read' in step ? last : undefined;
    const allowed = reading.between?.join(' to ') ?? reading.oneOf?.join(', ');
    for (const pair of fieldsOf({ what: describe(step), sim: value(sim), other: value(other) })) {
      const found = { step: index + 1, ...pair, after, allowed };
      if (broke || !agree(reading, pair.sim, pair.other)) differences.push(found);
      else if (reading.between) samples.push(found);
    }
    if (broke) break;
    if (!('read' in step)) last = describe(step);
  }
  const failed = differences.some((one) => isFailure(one.sim) || isFailure(one.other));
  return { probe: name, rules, expected: failed ? undefined : expected, differences, samples };
}

/** Plays each probe on `backend` and on the simulator, each time in a new world, and tells of each as it ends. */
export async function compareBackends(
  sim: Backend,
  backend: Backend,
  probes: readonly Probe[],
  ended: (comparison: Comparison) => void,
): Promise<void> {
  const plays = await Promise.allSettled(
    probes.map(async (probe) => {
      // One after the other: all of the simulator's plays at once would leave the game's pipes unread for seconds.
      const other = await observe(backend, probe);
      ended(compare(probe, await observe(sim, probe), other));
    }),
  );
  for (const play of plays) if (play.status === 'rejected') throw play.reason;
}
