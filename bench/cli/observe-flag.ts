import { OBSERVE_MODES, type Pictured, pictured } from '../../harness/contract/session/observe.js';
import type { Flags } from '../base/terminal/flags.js';
import { isBaseline } from '../run/baselines/baselines.js';

export function observeOf(flags: Flags): Pictured | undefined {
  return pictured(flags.choice('observe', OBSERVE_MODES));
}

/**
 * A row's name says what it was shown, so that no table pools it with the same model's play from text.
 * A baseline plays from the text whatever is shown, and so keeps its name.
 */
export function rowName(name: string, observe: Pictured | undefined): string {
  return observe && !isBaseline(name) ? `${name}+${observe}` : name;
}
