import { OBSERVE_MODES, type Pictured, pictured } from '../../harness/contract/session/observe.js';
import type { Flags } from '../base/terminal/flags.js';

export function observeOf(flags: Flags): Pictured | undefined {
  return pictured(flags.choice('observe', OBSERVE_MODES));
}
