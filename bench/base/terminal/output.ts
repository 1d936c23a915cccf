import { plain } from '../format.js';
import { formatProblem, type Problem } from '../problems.js';
import type { Flags } from './flags.js';

export const EXIT = { done: 0, checkFailed: 1, badInput: 2, incomplete: 3 } as const;

let hasPrinted = false;
let lastSaid = '';

/** A queue's URL that was typed in the wrong place loses its password. */
function withoutPassword(text: string): string {
  return text.replace(/(rediss?:\/\/)\S*@/gi, '$1');
}

function print(text: string): void {
  hasPrinted = true;
  process.stdout.write(text);
  // Node reports no error for a write that fills the disk part way through, only for the next.
  process.stdout.write('\n');
}

/** Results go to stdout. */
export function printResult(flags: Flags, data: unknown, text: () => string): void {
  print(flags.on('json') ? JSON.stringify(data, null, 2) : plain(text()));
}

/**
 * For a command that failed under `--json`. Stdout holds one document, so a result that was printed stands.
 * With no problems given, the error is the last thing that was said.
 */
export function printJsonError(
  exitCode: number,
  problems: readonly Problem[] = [{ message: lastSaid.trim() }],
): void {
  if (hasPrinted) return;
  const error = {
    formatVersion: 1,
    ok: false,
    exitCode,
    error: problems.map(formatProblem).join('\n'),
    problems,
  };
  print(JSON.stringify(error, (_, value) => (typeof value === 'string' ? withoutPassword(value) : value), 2));
}

/** Everything else goes to stderr. */
export function say(text: string): void {
  lastSaid = plain(text);
  process.stderr.write(`${withoutPassword(lastSaid)}\n`);
}

/** For a command that we print to be pasted. */
export function shellQuote(text: string): string {
  if (process.platform === 'win32') return /^[\w./\\:,@+-]+$/.test(text) ? text : `"${text}"`;
  return /^[\w./:,@+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
