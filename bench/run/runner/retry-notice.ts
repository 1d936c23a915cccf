import type { AttemptHooks } from '../../../harness/model/attempt.js';

/**
 * Says, once, why a model that has never answered is being tried again. A server that is not running, or
 * a base URL that leads to a web page, would otherwise look like a hang until the retries ran out.
 */
export function retryNotice(
  model: string,
  warn: (message: string) => void,
): (hooks: AttemptHooks) => AttemptHooks {
  let quiet = false;
  return (hooks) => {
    let lastError: string | undefined;
    return {
      async before(request, attempt) {
        await hooks.before(request, attempt);
        if (quiet || attempt === 1) return;
        quiet = true;
        warn(`${model} has not answered yet, and is being tried again: ${lastError}`);
      },
      after(attempt) {
        quiet ||= attempt.accepted;
        lastError = attempt.error;
        return hooks.after(attempt);
      },
    };
  };
}
