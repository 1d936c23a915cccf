import { readCompletion } from '../../../harness/model/completion.js';
import { type Bill, readBill } from '../../../harness/model/cost.js';
import type { Price } from '../../../harness/model/endpoint.js';
import { isRecord } from '../../../harness/model/json.js';
import type { ReplyEvent, TraceEvent } from '../../judge/trace/events.js';
import { roleOf } from '../../run/config/agent.js';
import { directorChoiceOf, type Manifest } from '../../run/folder/manifest.js';
import { isAnswer } from './stored.js';
import { type Flaw, flaw } from './verify-rollout.js';

function priceOf({ settings }: Manifest, model: string, role: string): Price | null {
  const director = directorChoiceOf(settings, model);
  if (role === 'director' && typeof director !== 'string') return director.price;
  const other = settings.agent?.models?.find(({ name }) => roleOf(name) === role);
  if (other) return other.price;
  return settings.models.find(({ name }) => name === model)?.endpoint?.price ?? null;
}

/** Release 0.1.0 read only OpenAI's counts and OpenRouter's bill, and no cache writes. */
function billOfFirstRelease({ body }: ReplyEvent, price: Price | null): Bill {
  const reported = readCompletion(body)?.usage;
  const all = isRecord(reported) ? reported : {};
  const { prompt_tokens, completion_tokens, total_tokens, completion_tokens_details, cost } = all;
  const cached = isRecord(all.prompt_tokens_details) ? all.prompt_tokens_details.cached_tokens : 0;
  const usage = {
    prompt_tokens,
    completion_tokens,
    total_tokens,
    completion_tokens_details,
    cached_tokens: Math.min(Number(cached), Number(prompt_tokens)),
    cost: typeof cost === 'number' ? cost : undefined,
    is_byok: all.is_byok,
    cost_details: all.cost_details,
  };
  return readBill({ usage }, price);
}

function checkBill(event: ReplyEvent, bill: Bill): Flaw[] {
  const { usage, costUsd } = event;
  const expected = { usage: bill.usage ?? usage, costUsd: bill.costUsd ?? costUsd };
  return flaw(event, { usage, costUsd }, expected, 'its body gives');
}

/** A reply's tokens and cost must be what its own body says, and one marked as reused must have been paid for. */
export function checkBills(events: readonly TraceEvent[], manifest: Manifest, model: string): Flaw[] {
  const paid = new Set<string>();
  // A replay keeps its source's bills, and does not say which release that was.
  const mayBeOfFirstRelease = (manifest.carriedFrom ?? manifest).release === '0.1.0' || manifest.replayOf;
  return events.filter(isAnswer).flatMap((event) => {
    if (event.reused && !paid.has(event.body) && !manifest.replayOf)
      return [{ event, message: 'This reply is marked as reused, and no earlier rollout paid for it.' }];
    paid.add(event.body);
    // A price may have been given only when the run was resumed.
    const price = event.costUsd === null ? null : priceOf(manifest, model, event.role);
    const flaws = checkBill(event, readBill(readCompletion(event.body), price, event.headerCostUsd));
    return flaws.length > 0 && mayBeOfFirstRelease
      ? checkBill(event, billOfFirstRelease(event, price))
      : flaws;
  });
}
