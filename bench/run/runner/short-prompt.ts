import type { AttemptHooks } from '../../../harness/model/attempt.js';
import { wireTools } from '../../../harness/model/schema.js';

/** No tokenizer gets near this on our requests, which are dense with numbers and JSON. */
const MAX_CHARACTERS_PER_TOKEN = 6.5;

/**
 * Warns, once, if a server counts far fewer tokens than it was sent. A chat template with no place for
 * tools drops them in silence, and so does a context that is too small; the model would take the blame.
 */
export function shortPromptCheck(
  model: string,
  warn: (message: string) => void,
): (hooks: AttemptHooks) => AttemptHooks {
  let warned = false;
  return (hooks) => {
    let characters = 0;
    let measured: { tools?: unknown; length: number } = { length: 0 };
    return {
      before(request, attempt) {
        const { system, tools, user } = request;
        if (tools !== measured.tools) measured = { tools, length: JSON.stringify(wireTools(tools)).length };
        if (!request.relayed) characters = system.length + measured.length + user.length;
        return hooks.before(request, attempt);
      },
      after(attempt) {
        const tokens = attempt.usage?.input;
        if (!warned && attempt.accepted && tokens && characters / tokens > MAX_CHARACTERS_PER_TOKEN) {
          warned = true;
          warn(
            `The server of ${model} counted only ${tokens} tokens in a request of ${characters} characters. Its chat template may drop the tools, or its context may be too small.`,
          );
        }
        return hooks.after(attempt);
      },
    };
  };
}
