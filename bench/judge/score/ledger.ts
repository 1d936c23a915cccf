import type { TraceEvent } from '../trace/events.js';
import { addSpends, Meter, type Spend } from './spend.js';

type Exchange = Extract<TraceEvent, { type: 'request' | 'reply' }>;

/** A trace's spend, by role and by game day, over all its rollouts. */
export class Ledger {
  readonly #roles = new Map<string, Meter>();
  readonly #days = new Map<number, Meter>();

  /** `day` counts the nights since the start. */
  add(event: Exchange, day: number): void {
    meterIn(this.#roles, event.role).add(event);
    meterIn(this.#days, day).add(event);
  }

  get total(): Spend {
    return addSpends([...this.#roles.values()]);
  }

  byRole(): Record<string, Spend> {
    return Object.fromEntries([...this.#roles].map(([role, meter]) => [role, addSpends([meter])]));
  }

  costByDay(): (number | null)[] {
    const length = Math.max(-1, ...this.#days.keys()) + 1;
    return Array.from({ length }, (_, day) => addSpends([this.#days.get(day) ?? new Meter()]).costUsd);
  }
}

function meterIn<Key>(meters: Map<Key, Meter>, key: Key): Meter {
  const meter = meters.get(key) ?? new Meter();
  meters.set(key, meter);
  return meter;
}
