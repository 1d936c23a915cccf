// What a coordinator tells its user.
import type { BackendLabel } from '../../../harness/contract/protocol/messages.js';
import { say, shellQuote } from '../../base/terminal/output.js';
import type { Slot } from '../folder/folder.js';

const LOST_SPEND =
  'Episodes that were under way are played again, and what they had cost may be missing from the total and the cap.';

export const RUN_GONE = `The queue no longer holds this run. ${LOST_SPEND}`;
/** It completes the sentence of `Server.failure`. */
export const DATA_LOST = `it lost this run's latest data. ${LOST_SPEND}`;

/** For the times before a run begins and after it ends, when it has no progress display to warn through. */
export function printWarning(message: string): void {
  say(`Warning: ${message}`);
}

/** The command that starts a worker for a run. */
export function workerCommand(server: string, backend: BackendLabel): string {
  return `bench worker --queue ${shellQuote(server)}${backend === 'sim' ? '' : ' --backend game'}`;
}

export function workerLost({ model, scenario, trial }: Slot, cause: string, isLastTry: boolean): string {
  const next = isLastTry ? 'It is left unscored' : 'It goes back to the queue';
  return `Trial ${trial} of ${scenario} for ${model} lost its worker: ${cause}. ${next}.`;
}

export function keysLeft(failure: Error): string {
  return `the run's keys were not removed. ${failure.message}`;
}
