import pLimit from 'p-limit';
import { z } from 'zod';
import type { ToolSpec } from '../../../harness/contract/session/tool.js';
import { matchName } from '../../../harness/contract/text/nearest.js';
import type { Body } from '../../../harness/model/adapter.js';
import { completionOf } from '../../../harness/model/completion.js';
import type { Api } from '../../../harness/model/endpoint.js';
import { reportsBadOutput } from '../../../harness/model/finish.js';
import { clip, parseJson } from '../../../harness/model/json.js';
import { ADAPTERS } from '../../../harness/model/request.js';
import type { Model } from '../../../harness/model/types.js';
import { Halt } from '../../base/halt.js';
import { OVER } from '../../judge/referee/referee.js';
import { namingPictures } from '../../judge/trace/pictures.js';
import type { ModelSettings } from '../config/model.js';
import { FRONTS } from '../relay/fronts.js';
import { Translator, Untranslatable } from '../relay/translator.js';
import type { Seat } from './seat.js';

/** The clock stands still during model calls, so an agent that only talks would never time out. */
const REQUESTS_PER_CALL = 100;
const NO_TOOLS: readonly ToolSpec[] = [];

/** The fields in which one server or another reads a cap on the reply. */
const CAPS = ['max_tokens', 'max_completion_tokens', 'max_output_tokens', 'n_predict'];
/** The meter gets each reply whole and at once, and from a model that it chose, with no fallback. */
const WITHHELD = [...CAPS, 'stream', 'stream_options', 'background', 'model', 'models', 'fallbacks'];

const Common = z.object({
  stream: z.boolean().nullish(),
  ...Object.fromEntries(CAPS.map((cap) => [cap, z.number().nullish()])),
});

/** A model that the agent may use. `model` records and charges every attempt. */
export type Target = ModelSettings & { readonly model: Model };

/** The agent may lower the model's cap on a reply, never raise it. It goes in the field that the server reads. */
function capOf({ api, maxTokens, maxTokensParameter }: Target, request: Body): Body {
  // To some clients, null and -1 mean no cap.
  const least = Math.min(...CAPS.map((cap) => Number(request[cap])).filter((cap) => cap > 0));
  const field = { chat: maxTokensParameter, responses: 'max_output_tokens', messages: 'max_tokens' }[api];
  return least < (maxTokens ?? Infinity) ? { [field]: least } : {};
}

export interface HttpReply {
  readonly status: number;
  readonly body: string;
  readonly type?: string;
}

/** In a shape that the clients of all three APIs read. */
export function httpError(status: number, message: string): HttpReply {
  const error = { message, type: 'stardew_bench', code: status };
  return { status, body: JSON.stringify({ type: 'error', error }) };
}

export function routeOf(api: Api): string {
  return `/v1${ADAPTERS[api].route}`;
}

/** An episode's model endpoint, in all three APIs. */
export class ModelMeter {
  /** What the agent last asked for that the meter cannot serve. */
  #refusal: string | undefined;
  /** Why the endpoint rejected the agent's last request, if it did. */
  #rejection: string | undefined;
  /** One at a time: the cap then knows each cost before the next request, and replies follow their requests. */
  readonly #turns = pLimit(1);
  readonly #translator = new Translator();
  #streak = { afterCall: 0, requests: 0 };

  constructor(
    private readonly seat: Seat,
    /** The row's own model, and then any others. Empty if the row has none. */
    private readonly targets: readonly Target[],
    /** Tells the user. It is given the same words again and again. */
    private readonly notice: (message: string) => void,
  ) {}

  /** Why the agent may have had no reply to play with. */
  get unserved(): string | undefined {
    return this.#rejection ?? this.#refusal;
  }

  list(): HttpReply {
    const data = this.targets.map(({ id, name }) => ({
      id,
      object: 'model',
      created: 0,
      owned_by: 'run',
      type: 'model',
      display_name: name,
      created_at: new Date(0).toISOString(),
    }));
    return { status: 200, body: JSON.stringify({ object: 'list', data, has_more: false }) };
  }

  /** Refuses a request for what the meter lacks, and says so, since the agent may die of it in silence. */
  refuse(status: number, message: string): HttpReply {
    if (this.#refusal === undefined) this.notice(message);
    this.#refusal = message;
    return httpError(status, message);
  }

  /** `betas` is the Messages API's `anthropic-beta` header. */
  async complete(api: Api, sent: unknown, betas: string | undefined): Promise<HttpReply> {
    const request = FRONTS[api].request.safeParse(sent);
    const target = this.#targetOf(request.data?.model);
    if (!target) return httpError(400, 'This run has no model. Name one with bench run --models.');
    const error = request.error ?? Common.safeParse(sent).error;
    if (error) return httpError(400, z.prettifyError(error));
    const body = { ...request.data, ...(api === 'messages' && betas && { betas: betas.split(/, */) }) };
    return this.seat.excuse(this.#turns(() => this.#forward(api, target, body)));
  }

  /** A request that names none of the models goes to the row's own, as SDKs have a default of theirs. */
  #targetOf(named: unknown): Target | undefined {
    const is = (name: string): boolean => typeof named === 'string' && matchName(named, [name]) !== undefined;
    // The row's id comes first, since that is what STARDEW_BENCH_MODEL holds.
    const [own] = this.targets;
    if (!own || is(own.id)) return own;
    const target = this.targets.find(({ name }) => is(name)) ?? this.targets.find(({ id }) => is(id));
    if (!target && typeof named === 'string' && named)
      this.notice(
        `The agent asks for the model "${clip(named, 60)}", and gets ${own.name}. --agent-models names others that it may use.`,
      );
    return target ?? own;
  }

  async #forward(api: Api, target: Target, request: Body): Promise<HttpReply> {
    const { seat } = this;
    if (this.#streak.afterCall !== seat.calls) this.#streak = { afterCall: seat.calls, requests: 0 };
    if (++this.#streak.requests > REQUESTS_PER_CALL)
      seat.leave(`The agent hung: it sent ${REQUESTS_PER_CALL} model requests in a row and made no call.`);
    if (seat.ended) return httpError(410, OVER);
    try {
      const { body, back } = this.#carry(api, target, request);
      const relayed = { ...body, ...capOf(target, request) };
      const answer = await target.model({
        system: '',
        tools: NO_TOOLS,
        user: namingPictures(JSON.stringify(relayed), seat.pictures),
        relayed,
      });
      // The agent's own client may stop waiting sooner than the meter stops trying.
      if (answer.retried && seat.ended && !seat.standing.outcome)
        throw new Halt(
          'provider',
          `The agent left while the endpoint of ${target.name} was failing its request.`,
        );
      const { status } = answer;
      const completion = completionOf(answer);
      const isError = status >= 300 || Boolean(completion?.error);
      this.#rejection =
        isError && !(completion && reportsBadOutput(completion))
          ? `The endpoint of ${target.name} rejected its request (${clip(answer.body, 300)}). Change the request, or the model's settings in bench.config.yaml.`
          : undefined;
      // A client would take an error inside HTTP 200 for an empty reply.
      if (isError) return { status: status >= 300 ? status : 400, body: answer.body };
      const reply = back(answer.body);
      if (!request.stream) return { status, body: reply };
      return { status, body: FRONTS[api].events(parseJson(reply), request), type: 'text/event-stream' };
    } catch (error) {
      if (error instanceof Untranslatable) {
        const advice = `Give ${target.name} "api: ${api}" in bench.config.yaml, at an endpoint that has it, or change the agent`;
        return this.refuse(
          400,
          `The agent's request to ${routeOf(api)} cannot be translated to ${routeOf(target.api)}, because of ${error.message}. ${advice}.`,
        );
      }
      seat.break(error);
      return httpError(410, OVER);
    }
  }

  #carry(api: Api, target: Target, request: Body): ReturnType<Translator['translate']> {
    if (api === target.api) {
      const body = Object.fromEntries(Object.entries(request).filter(([field]) => !WITHHELD.includes(field)));
      return { body, back: (reply) => reply };
    }
    const translated = this.#translator.translate(api, request, target);
    this.notice(
      `The agent asks for ${routeOf(api)}, and ${target.name} has "api: ${target.api}", so the meter translates. If its endpoint has that route, "api: ${api}" passes requests on as they are.`,
    );
    return translated;
  }
}
