import type { Offer } from '../../../../../harness/contract/protocol/shops.js';

/** An offer at a counter, with what buying it does. The shop takes the price and the `needs`. */
export interface Deal extends Offer {
  /** One purchase buys one at most, whatever its count. */
  readonly single?: boolean;
  /** Gives the farmer one. If it cannot, it changes nothing and returns false, and nothing is paid. */
  deliver(): boolean;
}
