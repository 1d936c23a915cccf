// What a probe is made of. The probes themselves are in probes/.
import type { Edit } from '../../../harness/contract/protocol/edits.js';
import type { Move, ProbePlayer } from './player.js';

/** Something to look at. The two backends must give the same value, unless it says otherwise. */
export interface Reading {
  /** A dotted path into view.ts, such as `farmer.stamina` or `bag.Wood`. Records are compared field by field. */
  readonly read: string;
  /** The values may be this far apart. */
  readonly within?: number;
  /** For what chance decides: both values must be in this range. */
  readonly between?: readonly [number, number];
  /** For what chance decides: both values must be among these. */
  readonly oneOf?: readonly string[];
}

/** Play that depends on what it finds, or is too long to compare move by move. Its result is read as `measured`. */
export interface Measure {
  /** What is done, for the report: `break 600 stones`. */
  readonly measure: string;
  take(player: ProbePlayer): Promise<unknown>;
}

export type Step = Move | Measure | Reading;

export interface Probe {
  readonly name: string;
  /** What it tests of the rule tables: an entry such as `stepTicks`, or a column such as `crops.days`. */
  readonly rules?: readonly string[];
  /** It takes a large sample, and so minutes on the game. */
  readonly long?: true;
  /** Why the game is known to differ. The differences are reported, and fail nothing. */
  readonly expected?: string;
  /** Applied to a new farm. By default, `YARD`. */
  readonly setup?: readonly Edit[];
  readonly steps: readonly Step[];
}
