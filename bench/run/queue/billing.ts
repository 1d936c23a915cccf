// One cost cap covers all machines. Workers append each request's cost to a list on the server, and every
// machine adds that list to what the run had spent before.
import { groupBy } from '../../../harness/base/collections.js';
import type { Episode } from '../../judge/score/episode.js';
import { addSpends } from '../../judge/score/spend.js';
import type { Charge, Plan } from './messages.js';
import type { Store } from './store.js';

export function spendByModel(episodes: readonly Episode[]): Plan['spent'] {
  return [...groupBy(episodes, ({ model }) => model)].map(([model, own]) => ({ model, ...addSpends(own) }));
}

/** Passes the workers' charges on to the coordinator's budget. */
export class Billing {
  #listener: (charge: Charge) => void = () => {};

  constructor(private readonly store: Store) {}

  onCharge(listener: (charge: Charge) => void): void {
    this.#listener = listener;
  }

  /** Passes on the charges that are new since the last call. */
  update(): Promise<void> {
    return this.store.readCharges((charge) => this.#listener(charge));
  }
}
