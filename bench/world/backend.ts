import type { Edit } from '../../harness/contract/protocol/edits.js';
import type { BackendLabel, Bridge } from '../../harness/contract/protocol/messages.js';

export interface WorldStart {
  /** The path of a save's main file, plain or gzipped; null for a new farm. */
  readonly save: string | null;
  readonly seed: number;
  readonly edits: Edit[];
}

/** Where episodes are played: the simulator, or a pool of game instances. */
export interface Backend {
  readonly label: BackendLabel;
  /** How often an episode is tried before a broken world leaves it unscored. */
  readonly rollouts: number;
  /** How many worlds it can hold at once. */
  readonly capacity: number;
  /**
   * Resets a world and lends it to `play`, waiting for one to be free. Throws `BridgeError` if the
   * world breaks, in the reset or under `play`; any other error of `play` passes through.
   */
  withWorld<T>(start: WorldStart, play: (bridge: Bridge) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}
