import pLimit from 'p-limit';
import { z } from 'zod';
import type { ToolSpec } from '../../../harness/contract/session/tool.js';
import type { Endpoint } from '../../../harness/model/endpoint.js';
import type { Model } from '../../../harness/model/types.js';
import { OVER } from '../../judge/referee/referee.js';
import { namingPictures } from '../../judge/trace/pictures.js';
import type { Seat } from './seat.js';
import { asEventStream } from './stream.js';

/** The clock stands still during model calls, so an agent that only talks would never time out. */
const REQUESTS_PER_CALL = 100;
const NO_TOOLS: readonly ToolSpec[] = [];

const Cap = z.number().nullish();
/** Each further choice would be another reply's worth of tokens. */
const One = z.literal(1, 'The meter serves one choice a request').nullish();

const ChatRequest = z.looseObject({
  messages: z.array(z.looseObject({})).min(1),
  stream: z.boolean().nullish(),
  stream_options: z.looseObject({ include_usage: z.boolean().nullish() }).nullish(),
  max_tokens: Cap,
  max_completion_tokens: Cap,
  n_predict: Cap,
  n: One,
  best_of: One,
});

type Target = Pick<Endpoint, 'id' | 'maxTokens' | 'maxTokensParameter'> & { readonly model: Model };

/** The agent may lower the model's cap on a reply, never raise it. It goes in the field that the server reads. */
function capOf({ maxTokens, maxTokensParameter }: Target, asked: z.infer<typeof Cap>[]): object {
  // To some clients, null and -1 mean no cap.
  const least = Math.min(...asked.flatMap((cap) => (cap && cap > 0 ? [cap] : [])));
  return least < (maxTokens ?? Infinity) ? { [maxTokensParameter]: least } : {};
}

export interface HttpReply {
  readonly status: number;
  readonly body: string;
  readonly type?: string;
}

export function httpError(status: number, message: string): HttpReply {
  return { status, body: JSON.stringify({ error: { message, type: 'stardew_bench', code: status } }) };
}

/** An episode's chat completions endpoint. `model` records and charges every attempt. */
export class ModelMeter {
  /** One at a time: the cap then knows each cost before the next request, and replies follow their requests. */
  readonly #turns = pLimit(1);
  #streak = { afterCall: 0, requests: 0 };

  constructor(
    private readonly seat: Seat,
    private readonly target: Target | undefined,
  ) {}

  list(): HttpReply {
    const data = this.target ? [{ id: this.target.id, object: 'model', created: 0, owned_by: 'run' }] : [];
    return { status: 200, body: JSON.stringify({ object: 'list', data }) };
  }

  async complete(sent: unknown): Promise<HttpReply> {
    if (!this.target) return httpError(400, 'This run has no model. Name one with bench run --models.');
    const request = ChatRequest.safeParse(sent);
    if (!request.success) return httpError(400, z.prettifyError(request.error));
    const { target } = this;
    return this.seat.excuse(this.#turns(() => this.#forward(target, request.data)));
  }

  async #forward(target: Target, request: z.infer<typeof ChatRequest>): Promise<HttpReply> {
    const { seat } = this;
    if (this.#streak.afterCall !== seat.calls) this.#streak = { afterCall: seat.calls, requests: 0 };
    if (++this.#streak.requests > REQUESTS_PER_CALL)
      seat.leave(`The agent hung: it sent ${REQUESTS_PER_CALL} model requests in a row and made no call.`);
    if (seat.ended) return httpError(410, OVER);
    // The row names one model, so the agent picks neither another nor fallbacks.
    const { stream, stream_options, model: _model, models: _fallbacks, ...rest } = request;
    const { max_tokens, max_completion_tokens, n_predict, ...kept } = rest;
    const relayed = { ...kept, ...capOf(target, [max_tokens, max_completion_tokens, n_predict]) };
    try {
      const user = namingPictures(JSON.stringify(relayed), seat.pictures);
      const { status, body } = await target.model({ system: '', tools: NO_TOOLS, user, relayed });
      if (!stream || status >= 300) return { status, body };
      const events = asEventStream(body, stream_options?.include_usage === true);
      return { status, body: events, type: 'text/event-stream' };
    } catch (error) {
      seat.break(error);
      return httpError(410, OVER);
    }
  }
}
