import type { Attempt } from '../../harness/model/attempt.js';
import { Halt } from '../referee/halt.js';
import { dollars } from '../report/format.js';
import type { Settings } from './manifest.js';

/** A model that has been priced may drop a bill now and then. This many in a row, and its cost is unknown. */
const UNPRICED_IN_A_ROW = 10;
/** Sums of floats land a hair under a cap that they have reached. */
const EPSILON = 1e-12;

interface Account {
  everPriced: boolean;
  unpricedInARow: number;
  unknown: boolean;
}

/** The run's spending cap, over every model, role, retry and resume. */
export class Budget {
  readonly #accounts = new Map<string, Account>();
  #spent: number;

  constructor(
    private readonly settings: Pick<Settings, 'maxCostUsd' | 'maxCostGiven'>,
    spentBefore: number,
    private readonly warn: (message: string) => void,
  ) {
    this.#spent = spentBefore;
  }

  get spent(): number {
    return this.#spent;
  }

  get left(): number {
    return this.settings.maxCostUsd - this.#spent;
  }

  get reached(): boolean {
    return this.left <= EPSILON;
  }

  /** Why a paid model may send nothing more, if so. */
  refusal(model: string): Halt | undefined {
    if (this.reached)
      return new Halt('budget', `The run reached its cap of ${dollars(this.settings.maxCostUsd)}.`);
    if (!this.settings.maxCostGiven || !this.#accounts.get(model)?.unknown) return undefined;
    return new Halt(
      'budget',
      'Its cost is unknown, so --max-cost cannot be held. Give it a price in bench.config.yaml.',
    );
  }

  charge(model: string, { costUsd, accepted }: Attempt): void {
    this.#spent += costUsd ?? 0;
    if (!accepted) return;
    const account = this.#accounts.get(model) ?? { everPriced: false, unpricedInARow: 0, unknown: false };
    this.#accounts.set(model, account);
    account.everPriced ||= costUsd !== null;
    account.unpricedInARow = costUsd === null ? account.unpricedInARow + 1 : 0;
    if (account.unknown || account.unpricedInARow < (account.everPriced ? UNPRICED_IN_A_ROW : 1)) return;
    account.unknown = true;
    const outcome = this.settings.maxCostGiven
      ? 'It is stopped, as --max-cost cannot be held'
      : 'The cap does not cover it';
    this.warn(
      `The cost of ${model} is unknown: its endpoint sends no bill, and it has no price in bench.config.yaml. ${outcome}.`,
    );
  }
}
