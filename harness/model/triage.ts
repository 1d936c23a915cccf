import { type Completion, reportsBadOutput } from './completion.js';
import type { Endpoint } from './endpoint.js';
import type { Exchange } from './http.js';
import { clip } from './json.js';
import { type Refusal, readRefusal } from './refusal.js';

/** The longest that an endpoint can make a call wait. */
export const MAX_WAIT_MS = 120_000;
/** If a rate limit resets later than this, the call does not wait for it. */
const LONG_LIMIT_MS = 3_600_000;

/**
 * Why a response is not the model's own reply, and what to do: try again, lose the call, stop the model,
 * or return it to the agent that wrote the request.
 */
export interface Failure {
  readonly action: 'retry' | 'lose' | 'stop' | 'return';
  readonly message: string;
  readonly throttled?: boolean;
  readonly retryAt?: number;
}

interface Context {
  readonly endpoint: Endpoint;
  /** Whether these settings have had a reply before, which makes them an unlikely cause. */
  readonly hasAnswered: boolean;
  readonly now: number;
  readonly relayed?: boolean;
}

const NO_CREDIT =
  /insufficient_quota|credit.balance|spend.limit|billing_hard_limit|insufficient (credit|balance)/i;
const DAILY = /per.?day|daily/i;
const BAD_KEY = /invalid.api.key|api.key (is )?(not valid|invalid|expired)|incorrect api key/i;
const NO_MODEL = /model_not_found|(unknown|invalid|not a valid) model|model .{0,120}(not found|not exist)/i;
const MODERATED = /moderation|flagged|guardrail|content.(filter|policy)/i;
const TOO_LONG = /context.(length|size|window)|too many tokens|prompt is too long/i;
const NO_TOOL_SUPPORT =
  /--jinja|--enable-auto-tool-choice|not support (tools|function call)|support tool use/i;

/** What a rejected request mentions, and the setting to change. The first match applies. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/use .?max_completion_tokens/i, 'Set maxTokensParameter: max_completion_tokens'],
  [/tool.choice/i, 'Set toolChoice: auto'],
  [/reasoning|thinking/i, 'Change reasoning (some models take tools only with reasoning: none)'],
  [/max_(completion_)?tokens/i, 'Change maxTokens or maxTokensParameter'],
  [/temperature/i, 'Change temperature (null leaves it out)'],
  [/no (allowed providers|endpoints)/i, 'Check the id, provider, temperature and reasoning'],
];

function triageRefusal(refusal: Refusal, { endpoint, hasAnswered, now, relayed }: Context): Failure {
  const { code, text, summary, retryAt } = refusal;
  const stop = (cause: string, advice: string): Failure => ({
    action: 'stop',
    message: `${cause} (${summary}). ${advice}.`,
  });
  const retry: Failure = {
    action: 'retry',
    message: summary,
    retryAt,
    throttled: code === 429 || code === 402,
  };
  const host = new URL(endpoint.baseUrl).host;
  const inConfig = 'for this model in bench.config.yaml';

  if (refusal.retryable) return retry;
  if (code < 400)
    return stop(`${host} redirects elsewhere`, 'Redirects are not followed: give the final base URL');
  if (code === 402 || NO_CREDIT.test(text))
    return stop(`No credit or quota is left at ${host}`, 'Add some, then resume');
  if (code === 429) {
    const wait = retryAt === undefined ? undefined : retryAt - now;
    const capped = DAILY.test(text) ? (wait ?? Infinity) > MAX_WAIT_MS : (wait ?? 0) > LONG_LIMIT_MS;
    if (!capped) return retry;
    const reset =
      retryAt === undefined ? 'It gave no reset time' : `It resets at ${new Date(retryAt).toISOString()}`;
    return stop(`The ${DAILY.test(text) ? 'daily cap' : 'usage cap'} at ${host} is reached`, reset);
  }
  if (NO_TOOL_SUPPORT.test(text)) {
    return stop(
      `${endpoint.id} cannot call tools at ${host}`,
      'Turn on tool calling there, or use another model',
    );
  }
  if (code >= 500 || code === 408 || code === 409 || code === 425) return retry;
  // An outside agent could otherwise leave a losing episode unscored, by what it chose to send.
  const handBack: Failure = { action: 'return', message: summary };
  if (relayed && MODERATED.test(text)) return handBack;
  if (MODERATED.test(text)) return { action: 'lose', message: `${host} blocked the request (${summary})` };
  if (NO_MODEL.test(text)) return stop(`${host} does not know the model "${endpoint.id}"`, 'Check its id');
  if (code === 401 || code === 403 || BAD_KEY.test(text)) {
    const source = endpoint.apiKeyEnv ?? 'apiKeyEnv for this endpoint in bench.config.yaml';
    return endpoint.apiKey
      ? stop(`${host} refused the key`, `Check ${source}`)
      : stop(`${host} wants a key`, `Set ${source}`);
  }
  // OpenRouter answers 404 to a request that no provider can serve, such as one with an image.
  if (relayed && ([400, 413, 422].includes(code) || (code === 404 && hasAnswered))) return handBack;
  if (code === 413 || TOO_LONG.test(text)) {
    const advice = `Raise the server's context size, or lower maxTokens ${inConfig}`;
    return {
      ...stop("The request does not fit the model's context", advice),
      action: hasAnswered ? 'lose' : 'stop',
    };
  }
  const advice = ADVICE.find(([pattern]) => pattern.test(text))?.[1];
  if (advice) return stop(`${host} rejected the request`, `${advice} ${inConfig}`);
  if (code === 404 || code === 405) {
    return stop(
      `${host} has no model "${endpoint.id}" at this path`,
      'Check the id, and the base URL, which often ends in /v1',
    );
  }
  return hasAnswered ? retry : stop(`${host} rejected the request`, `Check the settings ${inConfig}`);
}

/** Finish reasons by which a server says that it, not the model, ended the reply. */
const SERVER_FINISHES = ['error', 'abort', 'insufficient_system_resource'];

/** What is wrong with a response, or undefined if it is the model's own reply, good or bad. */
export function triage(
  exchange: Exchange,
  completion: Completion | undefined,
  context: Context,
): Failure | undefined {
  const retry = (message: string): Failure => ({ action: 'retry', message });
  const { status, broken, unsent, body } = exchange;
  if (unsent) return retry(`no connection to ${new URL(context.endpoint.baseUrl).host}: ${broken}`);
  if (status === null) return retry(`no reply: ${broken}`);
  if (broken) return retry(`the HTTP ${status} reply was cut off: ${broken}`);
  // Retrying this as an outage would give the model free attempts.
  if (completion && reportsBadOutput(completion)) return undefined;

  const choice = completion?.choices?.[0];
  const error = completion?.error || choice?.error;
  if (error || status >= 300) return triageRefusal(readRefusal(exchange, error, context.now), context);
  if (!completion) return retry(`HTTP ${status} with no JSON: ${clip(body, 100) || 'a blank body'}`);
  if (!choice) return retry(`HTTP ${status} with no choices`);

  const { finish_reason: finish, message } = choice;
  if (finish && SERVER_FINISHES.includes(finish))
    return retry(`the provider ended the reply with "${finish}"`);
  if (finish === 'content_filter' && !context.relayed)
    return { action: 'lose', message: "The provider's content filter blocked the reply" };
  const hasOutput = message?.content?.length || message?.tool_calls?.length || message?.function_call;
  return finish || hasOutput ? undefined : retry(`HTTP ${status} with no output and no finish reason`);
}
