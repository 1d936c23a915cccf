import type { Completion, Output } from './adapter.js';
import { ADVICE, WORDING } from './causes.js';
import type { Endpoint } from './endpoint.js';
import { finishOf, reportsBadOutput } from './finish.js';
import type { Exchange } from './http.js';
import { clip } from './json.js';
import { type Refusal, readRefusal } from './refusal.js';
import { ADAPTERS } from './request.js';
import { figure } from './usage.js';
import { MAX_WAIT_MS } from './wait.js';

/** If a rate limit resets later than this, the call does not wait for it. */
const LONG_LIMIT_MS = 3_600_000;
const IN_CONFIG = 'for this model in bench.config.yaml';

/**
 * Why a response is not the model's own reply, and what to do: try again, lose the call, stop the model,
 * or return it to the agent that wrote the request.
 */
export interface Failure {
  readonly action: 'retry' | 'lose' | 'stop' | 'return';
  readonly message: string;
  readonly throttled?: boolean;
  readonly retryAt?: number;
  /** For the user to see at once, even if a retry then succeeds. */
  readonly warning?: string;
}

interface Context {
  readonly endpoint: Endpoint;
  /** Whether these settings have had a reply before, which makes them an unlikely cause. */
  readonly hasAnswered: boolean;
  readonly now: number;
  readonly relayed?: boolean;
}

const retry = (message: string): Failure => ({ action: 'retry', message });
const hostOf = ({ endpoint }: Context): string => new URL(endpoint.baseUrl).host;

function stop(cause: string, summary: string, advice: string): Failure {
  return { action: 'stop', message: `${cause} (${summary}). ${advice}.` };
}

function tooLong(summary: string, { hasAnswered }: Context): Failure {
  const advice = `Raise the server's context size, or lower maxTokens ${IN_CONFIG}`;
  const { message } = stop("The request does not fit the model's context", summary, advice);
  return { action: hasAnswered ? 'lose' : 'stop', message };
}

function wrongPath(summary: string, context: Context): Failure {
  const { id, api, baseUrl } = context.endpoint;
  const advice =
    api !== 'messages' && !/\/v\d\w*(\/|$)/.test(baseUrl)
      ? `Check the base URL, which often ends in /v1: try ${baseUrl}/v1`
      : `Check the id, the base URL, which often ends in /v1, and that the server has ${ADAPTERS[api].route} (api: ${api})`;
  return stop(`${hostOf(context)} has no model "${id}" at this path`, summary, advice);
}

/** Which limit stops the model, if the error is one that waiting a little will not lift. */
function spentLimit({ code, text, summary, retryAt }: Refusal, context: Context): Failure | undefined {
  const host = hostOf(context);
  if (code === 429 && WORDING.throttleInDisguise.test(text)) return undefined;
  if (WORDING.spentBudget.test(text) && !WORDING.noCredit.test(text))
    return stop(
      `A spending limit at ${host} is reached`,
      summary,
      'Raise it or wait for it to reset, then resume',
    );
  if (code === 402 || WORDING.noCredit.test(text))
    return stop(`No credit or quota is left at ${host}`, summary, 'Add some, then resume');
  if (WORDING.dailyQuotaId.test(text))
    return stop(`The daily cap at ${host} is reached`, summary, 'Resume once it has reset');
  if (code !== 429 && code !== 403) return undefined;
  const daily = WORDING.daily.test(text);
  const isLong = daily || WORDING.usageCap.test(text);
  const capped =
    retryAt === undefined
      ? isLong && !WORDING.byTheMinute.test(text)
      : retryAt - context.now > (isLong ? MAX_WAIT_MS : LONG_LIMIT_MS);
  if (!capped) return undefined;
  const reset =
    retryAt === undefined ? 'It gave no reset time' : `It resets at ${new Date(retryAt).toISOString()}`;
  return stop(`The ${daily ? 'daily cap' : 'usage cap'} at ${host} is reached`, summary, reset);
}

function triageRefusal(refusal: Refusal, context: Context): Failure {
  const { endpoint, hasAnswered, relayed } = context;
  const { code, text, summary, retryAt } = refusal;
  const says = (cause: keyof typeof WORDING): boolean => WORDING[cause].test(text);
  const again: Failure = { ...retry(summary), retryAt, throttled: code === 429 || code === 402 };
  const host = hostOf(context);

  if (refusal.retryable) return again;
  if (code < 400)
    return stop(
      `${host} redirects elsewhere`,
      summary,
      'Redirects are not followed: give the final base URL',
    );
  const limit = spentLimit(refusal, context);
  if (limit || code === 429) return limit ?? again;
  if (says('noTools'))
    return stop(
      `${endpoint.id} cannot call tools at ${host}`,
      summary,
      'Turn on tool calling there, or use another model',
    );
  // An outside agent could otherwise leave a losing episode unscored, by what it chose to send.
  const handBack: Failure = { action: 'return', message: summary };
  if (says('noPictures'))
    return relayed
      ? handBack
      : stop(`${endpoint.id} takes no pictures at ${host}`, summary, 'Use --observe text, or another model');
  if (code >= 500 || code === 408 || code === 409 || code === 425) return again;
  if (says('moderated'))
    return relayed ? handBack : { action: 'lose', message: `${host} blocked the request (${summary})` };
  if (says('noModel'))
    return stop(`${host} does not know the model "${endpoint.id}"`, summary, 'Check its id');
  if (code === 401 || code === 403 || says('badKey')) {
    const source = endpoint.apiKeyEnv ?? 'apiKeyEnv for this endpoint in bench.config.yaml';
    return endpoint.apiKey
      ? stop(`${host} refused the key`, summary, `Check ${source}`)
      : stop(`${host} wants a key`, summary, `Set ${source}`);
  }
  // OpenRouter answers 404 to a request that no provider can serve.
  if (relayed && ([400, 413, 422].includes(code) || (code === 404 && hasAnswered))) return handBack;
  if (code === 413 || says('tooLong')) return tooLong(summary, context);
  const advice = says('noRoute') ? undefined : ADVICE.find(([pattern]) => pattern.test(text))?.[1];
  if (advice && (endpoint.api === 'chat' || !advice.startsWith('Set api')))
    return stop(`${host} rejected the request`, summary, `${advice} ${IN_CONFIG}`);
  if (code === 404 || code === 405) return wrongPath(summary, context);
  return hasAnswered
    ? again
    : stop(`${host} rejected the request`, summary, `Check the settings ${IN_CONFIG}`);
}

/** A finish reason that is the provider's doing is treated as the same cause is when it comes as an HTTP error. */
function triageFinish(output: Output, usage: unknown, context: Context): Failure | undefined {
  const finish = finishOf(output);
  const isEmpty = output.calls.length === 0 && output.text.trim() === '';
  if (finish === 'whole' || (!isEmpty && (finish === undefined || finish === 'unknown'))) return undefined;
  if (finish === undefined) return retry('a reply with no output and no finish reason');
  const spelled = [...new Set(output.finishes)].map((name) => `"${clip(name, 60)}"`).join(', ');
  const ended = `the provider ended the reply with ${spelled}`;
  if (finish === 'outage') return retry(ended);
  if (finish === 'unknown') {
    const warning = `${hostOf(context)} sent an empty reply with the unknown finish reason ${spelled}. It is taken as the provider's failure and tried again.`;
    return { ...retry(`${ended}, and no output`), warning };
  }
  // The agent chose what it sent, and can read the reason itself.
  if (context.relayed) return undefined;
  if (finish === 'filter')
    return { action: 'lose', message: `The provider's content filter blocked the reply (${spelled})` };
  // A reply that is cut before its first token had no room, whatever the cap.
  const hadNoRoom =
    isEmpty && !output.thinking && figure(usage, 'output') === 0 && !figure(usage, 'reasoning');
  const spentOnThought = (figure(usage, 'total') ?? 0) > (figure(usage, 'input') ?? 0);
  return finish === 'context' || (hadNoRoom && !spentOnThought) ? tooLong(ended, context) : undefined;
}

/** What is wrong with a response, or undefined if it is the model's own reply, good or bad. */
export function triage(
  exchange: Exchange,
  completion: Completion | undefined,
  context: Context,
): Failure | undefined {
  const { status, broken, unsent, body } = exchange;
  if (unsent) return retry(`no connection to ${hostOf(context)}: ${broken}`);
  if (status === null) return retry(`no reply: ${broken}`);
  if (broken) return retry(`the HTTP ${status} reply was cut off: ${broken}`);
  // Retrying this as an outage would give the model free attempts.
  if (completion && reportsBadOutput(completion)) return undefined;

  const { error, output, usage } = completion ?? {};
  if (error || status >= 300) return triageRefusal(readRefusal(exchange, error, context.now), context);
  if (output) return triageFinish(output, usage, context);
  if (completion) {
    // Z.ai's gateway answers a wrong path in this way.
    if (!context.hasAnswered && WORDING.noRoute.test(body))
      return wrongPath(`HTTP ${status}: ${clip(body, 100)}`, context);
    return retry(`HTTP ${status} with no ${context.endpoint.api === 'chat' ? 'choices' : 'output'}`);
  }
  // A gateway's own web page answers every path that is not its API's.
  const isPage = !context.hasAnswered && /^\s*<(!doctype )?html/i.test(body);
  const hint = isPage ? '. This is a web page: check the base URL, which often ends in /v1' : '';
  return retry(`HTTP ${status} with no JSON: ${clip(body, 100) || 'a blank body'}${hint}`);
}
