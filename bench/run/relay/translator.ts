import { z } from 'zod';
import type { Body } from '../../../harness/model/adapter.js';
import { readCompletion } from '../../../harness/model/completion.js';
import type { AssistantTurn, Conversation, Turn } from '../../../harness/model/conversation.js';
import type { Api } from '../../../harness/model/endpoint.js';
import { finishOf } from '../../../harness/model/finish.js';
import { ADAPTERS } from '../../../harness/model/request.js';
import { readUsage } from '../../../harness/model/usage.js';
import type { ModelSettings } from '../config/model.js';
import { FRONTS } from './fronts.js';

const NO_USAGE = { input: 0, cachedInput: 0, output: 0, reasoning: 0 };
/** The field for stop sequences. The Responses API has none. */
const STOP: Partial<Record<Api, string>> = { chat: 'stop', messages: 'stop_sequences' };
/** An id that every API takes. */
const PORTABLE_ID = /^[\w-]{1,64}$/;

/** A request holds something that the endpoint's API has no place for. */
export class Untranslatable extends Error {}

/** Every API wants one turn for a reply's text and calls, and their results straight after it. */
function tidy(turns: readonly Turn[]): Turn[] {
  const tidied: Turn[] = [];
  for (const turn of turns) {
    const last = tidied.at(-1);
    if (turn.role === 'assistant' && last?.role === 'assistant') {
      const text = [last.text, turn.text].filter(Boolean).join('\n');
      tidied[tidied.length - 1] = { role: 'assistant', text, calls: [...last.calls, ...turn.calls] };
    } else if (turn.role === 'tool')
      tidied.splice(tidied.findLastIndex(({ role }) => role !== 'user') + 1, 0, turn);
    else tidied.push(turn);
  }
  return tidied;
}

/**
 * Carries one episode's requests from the API that the agent speaks to the one that its model's endpoint does,
 * and the replies back. It names nothing by chance, so that a resumed episode sends the same requests.
 */
export class Translator {
  /** Each reply's conversation, by the id that the agent was given, for `previous_response_id`. */
  readonly #conversations = new Map<string, readonly Turn[]>();
  /** Each turn as its endpoint sent it, by its model and its first call. The agent's API has no place for that. */
  readonly #originals = new Map<string, unknown>();
  readonly #callIds = new Set<string>();

  /** The request in the endpoint's API, and what turns the body of its reply into the agent's. */
  translate(api: Api, request: Body, settings: ModelSettings): { body: Body; back(reply: string): string } {
    let conversation: Conversation;
    try {
      conversation = FRONTS[api].conversation(request);
    } catch (error) {
      const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
      if (!issue) throw error;
      throw new Untranslatable(`${issue.path.join('.')} (${issue.message})`);
    }
    const previous = request.previous_response_id;
    const before = previous ? this.#conversations.get(String(previous)) : [];
    if (!before) throw new Untranslatable('previous_response_id (this episode had no such response)');
    const turns = tidy([...before, ...conversation.turns]);
    const sent = turns.map((turn) => (turn.role === 'assistant' ? this.#withOriginal(turn, settings) : turn));

    const stops = [request[STOP[api] ?? 'stop'] ?? []].flat();
    const stopField = STOP[settings.api];
    if (stops.length > 0 && !stopField) throw new Untranslatable('stop sequences');
    const { temperature, top_p } = request;
    const body = {
      ...(typeof temperature === 'number' && { temperature }),
      ...(typeof top_p === 'number' && { top_p }),
      ...(stopField && stops.length > 0 && { [stopField]: stops }),
      ...ADAPTERS[settings.api].prompt({ ...conversation, turns: sent }, settings),
    };
    return { body, back: (reply) => this.#back(api, reply, turns, settings) };
  }

  #withOriginal(turn: AssistantTurn, settings: ModelSettings): AssistantTurn {
    return { ...turn, original: this.#originals.get(keyOf(turn, settings)) };
  }

  #back(api: Api, body: string, turns: readonly Turn[], settings: ModelSettings): string {
    const completion = readCompletion(body) ?? {};
    const { output } = completion;
    const given = output?.calls ?? [];
    const calls = given.map(({ id, name, arguments: args }) => ({
      id: this.#callId(id),
      name: name ?? '',
      arguments: typeof args === 'string' ? args : JSON.stringify(args ?? {}),
    }));
    const turn: AssistantTurn = { role: 'assistant', text: output?.text ?? '', calls };
    // Where a call was renamed or respelled, the original no longer matches its result.
    const isAsSent = calls.every(
      (call, place) => call.id === given[place]?.id && call.arguments === given[place]?.arguments,
    );
    if (calls.length > 0 && isAsSent) this.#originals.set(keyOf(turn, settings), output?.original);
    const id = `metered_${this.#conversations.size + 1}`;
    this.#conversations.set(id, api === 'responses' ? [...turns, turn] : []);
    const usage = readUsage(completion) ?? NO_USAGE;
    const finish = output && finishOf(output);
    return JSON.stringify(
      FRONTS[api].reply({ id, model: settings.id, text: turn.text, calls, finish, usage }),
    );
  }

  /** Some servers give no id, or the same one every time, which clients and the other APIs refuse. */
  #callId(given: string | null | undefined): string {
    const id =
      given && PORTABLE_ID.test(given) && !this.#callIds.has(given)
        ? given
        : `call_metered_${this.#callIds.size + 1}`;
    this.#callIds.add(id);
    return id;
  }
}

/** An agent may drop some of a turn's calls or its text, and the original is then not what it means to send. */
function keyOf({ calls, text }: AssistantTurn, { name }: ModelSettings): string {
  return JSON.stringify([name, calls.map(({ id }) => id), text.trim() !== '']);
}
