import { isDeepStrictEqual } from 'node:util';
import { BridgeError } from '../../harness/protocol/messages.js';
import type { Backend } from '../backend.js';
import { SIM } from '../sim/backend.js';
import { type Probe, playProbe, type Reading, type Step, YARD } from './probe.js';

export interface Difference {
  /** The place of the step in its probe, from 1. */
  readonly step: number;
  readonly what: string;
  /** The action or edit that came last before it. */
  readonly after?: string;
  /** The range or names that the rule allows, where chance decides. */
  readonly allowed?: string;
  readonly sim: unknown;
  readonly other: unknown;
}

export interface Comparison {
  readonly probe: string;
  readonly rules: readonly string[];
  readonly differences: readonly Difference[];
}

/** What each step gave, up to the one at which the backend broke or refused. */
interface Observed {
  readonly seen: readonly unknown[];
  readonly error?: string;
}

export async function observe(backend: Backend, probe: Probe, seed = 1): Promise<Observed> {
  const seen: unknown[] = [];
  try {
    const start = { save: null, seed, edits: [...(probe.setup ?? YARD)] };
    await backend.withWorld(start, (bridge) => playProbe(probe, bridge, seen));
    return { seen };
  } catch (error) {
    if (!(error instanceof BridgeError)) throw error;
    return { seen, error: `error: ${error.message}` };
  }
}

function describe(step: Step): string {
  if ('read' in step) return step.read;
  if ('beside' in step) return `stand beside ${step.beside}`;
  if ('cast' in step) return `cast ${step.cast}`;
  if ('use' in step) return `use ${step.use}`;
  return 'edit' in step ? `edit ${step.edit.type}` : step.act.type;
}

function agree({ within, between, oneOf }: Partial<Reading>, sim: unknown, other: unknown): boolean {
  if (oneOf) return [sim, other].every((value) => oneOf.some((name) => name === value));
  if (typeof sim !== 'number' || typeof other !== 'number') return isDeepStrictEqual(sim, other);
  if (between) return Math.min(sim, other) >= between[0] && Math.max(sim, other) <= between[1];
  return Math.abs(sim - other) <= (within ?? 0);
}

export function differencesOf({ steps }: Probe, sim: Observed, other: Observed): Difference[] {
  const differences: Difference[] = [];
  for (const [index, step] of steps.entries()) {
    const value = ({ seen, error }: Observed): unknown => (index < seen.length ? seen[index] : error);
    const reading: Partial<Reading> = 'read' in step ? step : {};
    const broke = index >= Math.min(sim.seen.length, other.seen.length);
    if (!broke && agree(reading, value(sim), value(other))) continue;
    const before = 'read' in step ? steps.slice(0, index).findLast((one) => !('read' in one)) : undefined;
    differences.push({
      step: index + 1,
      what: describe(step),
      after: before && describe(before),
      allowed: reading.between?.join(' to ') ?? reading.oneOf?.join(', '),
      sim: value(sim),
      other: value(other),
    });
    if (broke) break;
  }
  return differences;
}

/** Plays each probe on the simulator and on `backend`, each time in a new world. */
export function compareBackends(
  backend: Backend,
  probes: readonly Probe[],
  progress: (comparison: Comparison) => void,
): Promise<Comparison[]> {
  return Promise.all(
    probes.map(async (probe) => {
      const [sim, other] = await Promise.all([observe(SIM, probe), observe(backend, probe)]);
      const comparison = {
        probe: probe.name,
        rules: probe.rules ?? [],
        differences: differencesOf(probe, sim, other),
      };
      progress(comparison);
      return comparison;
    }),
  );
}
