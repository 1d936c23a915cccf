// Finds where a trace of release 0.1.0 has lost a line. Its lines have no numbers, so only their order can show it.
import type { TraceEvent } from './events.js';

export interface Gap {
  /** Of the event before which something is missing. */
  readonly index: number;
  readonly missing: TraceEvent['type'];
}

/** What one rollout has seen so far. */
class Order {
  #previous: TraceEvent['type'] = 'take';
  readonly #prompted = new Set<string>();
  /** Requests that have no reply yet. */
  #asked = 0;
  /** The actor has answered, and its call has yet to follow. */
  #owesCall = false;

  /** An outside agent's requests overlap, and do not pair with its calls. */
  constructor(private readonly outside: boolean) {}

  missingBefore(event: TraceEvent): Gap['missing'] | undefined {
    const missing = this.#missingBefore(event);
    this.#previous = event.type;
    if (event.type === 'prompt') this.#prompted.add(event.role);
    if (event.type === 'request') this.#asked++;
    if (event.type === 'reply') this.#asked--;
    if (event.type === 'reply' && event.role === 'actor') this.#owesCall = event.accepted;
    if (event.type === 'call') this.#owesCall = false;
    return missing;
  }

  #missingBefore(event: TraceEvent): Gap['missing'] | undefined {
    if (this.#previous === 'end' || (event.type === 'start' && this.#previous !== 'take')) return 'take';
    // Whatever broke may have done so between any two events.
    if (event.type === 'start' || (event.type === 'end' && event.unscored)) return undefined;
    if (this.#previous === 'take') return 'start';
    if (event.type === 'reply') return this.#asked > 0 ? undefined : 'request';
    if (event.type === 'request' && !this.#prompted.has(event.role)) return 'prompt';
    if (this.outside) return undefined;
    if (this.#asked > 0) return 'reply';
    if (event.type === 'call') return this.#owesCall ? undefined : 'reply';
    return this.#owesCall ? 'call' : undefined;
  }
}

export function firstGap(events: readonly TraceEvent[]): Gap | undefined {
  let order: Order | undefined;
  for (const [index, event] of events.entries()) {
    if (event.type === 'take') order = new Order(event.outside === true);
    else {
      const missing = order ? order.missingBefore(event) : 'take';
      if (missing) return { index, missing };
    }
  }
  return undefined;
}
