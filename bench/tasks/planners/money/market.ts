// What goods will fetch.
import type { Outlook } from './outlook.js';

/** For one of normal quality, `days` from now, once `more` have been sold before it. */
export function priceOf({ almanac }: Outlook, name: string, _days = 0, _more = 0): number {
  return almanac.item(name).price ?? 0;
}
