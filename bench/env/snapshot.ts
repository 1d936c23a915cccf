// An episode between two calls, as a caller keeps it.
import { z } from 'zod';
import type { Decision } from '../../harness/contract/session/decision.js';
import { digest } from '../base/digest.js';
import { release } from '../base/paths.js';
import { InputError } from '../base/problems.js';
import type { SavedReferee } from '../judge/referee/referee.js';
import type { SimSnapshot } from '../world/sim/simulator.js';

export const Snapshot = z.object({
  formatVersion: z.literal(1),
  release: z.string(),
  scenario: z.string(),
  fingerprint: z.string(),
  seed: z.int(),
  trial: z.int(),
  /** `Contents` as JSON text, so that a caller cannot change what the episode still uses. */
  data: z.string(),
  /** Of `data`, which is trusted because it matches. It catches damage, and is no proof against forgery. */
  checksum: z.string(),
});
export type Snapshot = z.infer<typeof Snapshot>;

/** The episode that a snapshot belongs to. */
export type Origin = Pick<Snapshot, 'scenario' | 'fingerprint' | 'seed' | 'trial'>;

export interface Contents {
  readonly referee: SavedReferee;
  /** The simulator's state, or else the calls that lead to it. */
  readonly world: { readonly state: SimSnapshot } | { readonly calls: readonly Decision[] };
}

const RELEASE = release();

export function packSnapshot(origin: Origin, contents: Contents): Snapshot {
  const data = JSON.stringify(contents);
  return { formatVersion: 1, release: RELEASE, ...origin, data, checksum: digest(data) };
}

function objectionTo(saved: Snapshot, { scenario, fingerprint, seed, trial }: Origin): string | undefined {
  if (saved.release !== RELEASE) return `was made by release ${saved.release}, and only that can restore it`;
  if (saved.scenario !== scenario) return `is of the scenario ${saved.scenario}, not of ${scenario}`;
  if (saved.fingerprint !== fingerprint) return `was made before ${scenario} or its save was changed`;
  if (saved.seed !== seed || saved.trial !== trial)
    return `is of another world. Call reset({ seed: ${saved.seed}, trial: ${saved.trial} }) first`;
  return saved.checksum === digest(saved.data) ? undefined : 'is damaged';
}

export function unpackSnapshot(snapshot: unknown, origin: Origin): Contents {
  const saved = Snapshot.safeParse(snapshot).data;
  if (!saved) throw new InputError('restore needs what snapshot() returned, and this is something else.');
  const objection = objectionTo(saved, origin);
  if (objection) throw new InputError(`This snapshot ${objection}.`);
  return JSON.parse(saved.data);
}
