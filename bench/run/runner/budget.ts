import type { Attempt } from '../../../harness/model/attempt.js';
import { dollars } from '../../base/format.js';
import { Halt } from '../../base/halt.js';
import type { Episode } from '../../judge/score/episode.js';
import type { Settings } from '../folder/manifest.js';

/** A model that has been priced may drop a bill now and then. This many in a row, and its cost is unknown. */
const UNPRICED_IN_A_ROW = 10;
/** Sums of floats land a hair under a cap that they have reached. */
const EPSILON = 1e-12;

export type Cost = Pick<Attempt, 'costUsd' | 'accepted' | 'usage'>;

interface Account {
  spent: number;
  everPriced: boolean;
  unpricedInARow: number;
  unknown: boolean;
}

/** The run's spending cap, over every model, role, retry and resume. */
export class Budget {
  readonly #accounts = new Map<string, Account>();
  #spent = 0;

  constructor(
    private readonly settings: Pick<Settings, 'maxCostUsd' | 'maxCostGiven'>,
    earlier: readonly Pick<Episode, 'model' | 'costUsd' | 'pricedCalls'>[],
    private readonly warn: (message: string) => void,
  ) {
    for (const { model, costUsd, pricedCalls } of earlier) this.#add(model, costUsd, pricedCalls > 0);
  }

  get spent(): number {
    return this.#spent;
  }

  /** Some model's cost is unknown, so `spent` is only a part. */
  get partial(): boolean {
    return [...this.#accounts.values()].some((account) => account.unknown);
  }

  get left(): number {
    return this.settings.maxCostUsd - this.#spent;
  }

  get reached(): boolean {
    return this.left <= EPSILON;
  }

  /** Why a model may send nothing more, if so. One that is said to be free is believed until it bills. */
  refusal({ name, costs }: { name: string; costs: boolean }): Halt | undefined {
    const account = this.#accounts.get(name);
    if (!costs && !account?.spent) return undefined;
    if (this.reached)
      return new Halt('budget', `The run reached its cap of ${dollars(this.settings.maxCostUsd)}.`);
    if (!this.settings.maxCostGiven || !account?.unknown) return undefined;
    return new Halt(
      'budget',
      'Its cost is unknown, so --max-cost cannot be held. Give it a price in bench.config.yaml.',
    );
  }

  charge(model: string, { costUsd, accepted, usage }: Cost): void {
    const account = this.#add(model, costUsd, accepted && costUsd !== null);
    if (!accepted) return;
    account.unpricedInARow = costUsd === null ? account.unpricedInARow + 1 : 0;
    if (account.unknown || account.unpricedInARow < (account.everPriced ? UNPRICED_IN_A_ROW : 1)) return;
    account.unknown = true;
    const cause = usage ? 'it has no price in bench.config.yaml' : 'no token counts';
    const outcome = this.settings.maxCostGiven
      ? 'It is stopped, as --max-cost cannot be held'
      : 'The cap does not cover it';
    this.warn(`The cost of ${model} is unknown: its endpoint sends no bill, and ${cause}. ${outcome}.`);
  }

  #add(model: string, costUsd: number | null, priced: boolean): Account {
    const fresh = { spent: 0, everPriced: false, unpricedInARow: 0, unknown: false };
    const account = this.#accounts.get(model) ?? fresh;
    this.#accounts.set(model, account);
    account.spent += costUsd ?? 0;
    account.everPriced ||= priced;
    this.#spent += costUsd ?? 0;
    return account;
  }
}
