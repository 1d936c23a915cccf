import type { BackendLabel } from '../../../harness/contract/protocol/messages.js';
import type { Episode } from '../../judge/score/episode.js';
import type { References } from '../../judge/trace/events.js';
import type { Scenario } from '../../tasks/scenario/trial.js';
import type { RunFolder, Slot } from '../folder/folder.js';
import type { Cost } from './budget.js';
import type { Contestant } from './contestants.js';

export interface RemoteRun {
  readonly folder: RunFolder;
  readonly scenarios: readonly Scenario[];
  readonly earlier: readonly Episode[];
  warn(message: string): void;
}

/** Stands where a backend would, for a run whose episodes are played on other machines. */
export interface Remote {
  readonly label: BackendLabel;
  readonly capacity: number;
  /** Offers the run. The contestants that it returns hold no key and ask no model. */
  begin(run: RemoteRun): Promise<Contestant[]>;
  /** The listener gets every attempt's cost, wherever it was made. */
  onCharge(listener: (charge: Cost & { readonly model: string }) => void): void;
  /** Has an episode played into its trace in the folder, and scores that. Undefined if the trace is empty. */
  play(slot: Slot, references?: References): Promise<Episode | undefined>;
  close(): Promise<void>;
}
