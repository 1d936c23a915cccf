import { sum } from '../../../harness/base/collections.js';
import type { TraceEvent } from '../trace/events.js';

/** What was sent to models, over every attempt of every role. */
export interface Spend {
  readonly requests: number;
  readonly inputTokens: number;
  readonly cachedTokens: number;
  readonly outputTokens: number;
  /** Of the priced calls; null when calls were made and none was priced. */
  readonly costUsd: number | null;
  readonly pricedCalls: number;
  readonly unpricedCalls: number;
}

/** Drops the noise that adding floats leaves, far below any real price. */
export function roundUsd(usd: number): number {
  return Math.round(usd * 1e12) / 1e12;
}

export function addSpends(spends: readonly Spend[]): Spend {
  const total = (key: keyof Spend): number => sum(spends, (spend) => spend[key] ?? 0);
  const unknown = total('unpricedCalls') > 0 && total('pricedCalls') === 0;
  return {
    requests: total('requests'),
    inputTokens: total('inputTokens'),
    cachedTokens: total('cachedTokens'),
    outputTokens: total('outputTokens'),
    costUsd: unknown ? null : roundUsd(total('costUsd')),
    pricedCalls: total('pricedCalls'),
    unpricedCalls: total('unpricedCalls'),
  };
}

/** One role's spend in one trace. A request is unpriced until a reply says otherwise. */
export class Meter implements Spend {
  requests = 0;
  inputTokens = 0;
  cachedTokens = 0;
  outputTokens = 0;
  costUsd = 0;
  pricedCalls = 0;
  unpricedCalls = 0;

  add(event: Extract<TraceEvent, { type: 'request' | 'reply' }>): void {
    if (event.reused) return;
    if (event.type === 'request') {
      this.requests++;
      this.unpricedCalls++;
      return;
    }
    const { usage, costUsd, accepted } = event;
    this.inputTokens += usage?.input ?? 0;
    this.cachedTokens += usage?.cachedInput ?? 0;
    this.outputTokens += usage?.output ?? 0;
    if (costUsd === null) return;
    this.unpricedCalls--;
    this.costUsd += costUsd;
    // A refusal is free, and must not turn a model's unknown cost into a known zero.
    if (accepted || costUsd > 0) this.pricedCalls++;
  }
}
