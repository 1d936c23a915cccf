import { z } from 'zod';
import { parseJson } from '../../../harness/model/json.js';

const Message = z.looseObject({ tool_calls: z.array(z.looseObject({})).nullish().catch(undefined) });
const Reply = z.looseObject({
  choices: z.array(z.looseObject({ message: Message.catch({}) })).catch([]),
});

/** A whole reply as the server-sent events that a streaming client expects. */
export function asEventStream(body: string, withUsage: boolean): string {
  const { choices, usage, ...head } = Reply.catch({ choices: [] }).parse(parseJson(body));
  const parts = choices.flatMap(({ message, finish_reason, logprobs }, index) => {
    const tool_calls = message.tool_calls?.map((call, place) => ({ ...call, index: place }));
    return [
      { choices: [{ index, delta: { ...message, tool_calls }, logprobs, finish_reason: null }] },
      { choices: [{ index, delta: {}, finish_reason: finish_reason ?? 'stop' }] },
    ];
  });
  // Some clients skip a chunk that has no id, and some servers send none.
  const chunks = [...parts, ...(withUsage ? [{ choices: [], usage }] : [])].map((part) =>
    JSON.stringify({ id: 'chatcmpl-metered', ...head, object: 'chat.completion.chunk', ...part }),
  );
  return [...chunks, '[DONE]'].map((data) => `data: ${data}\n\n`).join('');
}
