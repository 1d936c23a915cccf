import { plain } from '../format.js';
import type { Flags } from './flags.js';

export const EXIT = { done: 0, checkFailed: 1, badInput: 2, incomplete: 3 } as const;

/** Results go to stdout. */
export function printResult(flags: Flags, data: unknown, text: () => string): void {
  process.stdout.write(`${flags.on('json') ? JSON.stringify(data, null, 2) : plain(text())}\n`);
}

/** Everything else goes to stderr. A queue's URL that was typed in the wrong place loses its password. */
export function say(text: string): void {
  process.stderr.write(`${plain(text).replace(/(rediss?:\/\/)\S*@/gi, '$1')}\n`);
}

/** For a command that we print to be pasted. */
export function shellQuote(text: string): string {
  if (process.platform === 'win32') return /^[\w./\\:,@+-]+$/.test(text) ? text : `"${text}"`;
  return /^[\w./:,@+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
