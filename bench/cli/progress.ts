import { createRequire } from 'node:module';
import type { SingleBar } from 'cli-progress';
import { dollars } from '../base/format.js';
import { say } from '../base/terminal/output.js';
import type { Progress } from '../run/runner/runner.js';

const LOG_EVERY_MS = 10_000;

/** Loads the library only now, since a run whose output goes to a log draws no bar. */
function newBar(): SingleBar {
  const library: typeof import('cli-progress') = createRequire(import.meta.url)('cli-progress');
  return new library.SingleBar({
    format: '{bar} {value}/{total} episodes, {cost} spent, {duration_formatted}',
    barsize: 24,
    barCompleteChar: '#',
    barIncompleteChar: '.',
    stream: process.stderr,
    // The bar would otherwise turn line wrapping off, and a kill would leave it so.
    linewrap: true,
  });
}

/** A bar with the running cost on a terminal, and a line now and then in a log. */
export function showProgress(): Progress & { close(): void } {
  const bar = process.stderr.isTTY ? newBar() : undefined;
  let last = '';
  let loggedAt = performance.now();
  return {
    update({ finished, total, costUsd, partial }) {
      const known = partial ? `over ${dollars(costUsd)}` : dollars(costUsd);
      const cost = partial && costUsd === 0 ? 'an unknown sum' : known;
      last = `${finished}/${total} episodes, ${cost} spent`;
      if (!bar) {
        if (finished === total || performance.now() - loggedAt < LOG_EVERY_MS) return;
        loggedAt = performance.now();
        say(last);
      } else if (bar.isActive) bar.update(finished, { cost });
      else bar.start(total, finished, { cost });
    },
    warn: (message) => say(`${bar?.isActive ? '\n' : ''}Warning: ${message}`),
    close() {
      if (bar?.isActive) bar.stop();
      else if (last) say(last);
    },
  };
}
