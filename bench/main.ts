#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { InputError } from './base/problems.js';
import { errorCode, StorageError, storageError } from './base/storage.js';
import { EXIT, printJsonError, say } from './base/terminal/output.js';
import { parseArguments } from './cli/parse/parse.js';

async function main(): Promise<number> {
  const parsed = await parseArguments(process.argv.slice(2));
  if (!parsed) return EXIT.done;
  const [{ Flags }, { run }] = await Promise.all([import('./base/terminal/flags.js'), parsed.command.load()]);
  // Left alone, V8 lets garbage grow to four times what is in use, which would be most of a long run's memory.
  setFlagsFromString('--heap-growing-percent=50');
  const flags = new Flags(parsed.given);
  for (const stray of parsed.strays) flags.problems.add(stray);
  return run(flags);
}

/** Read by hand, since the error to report may be that the arguments do not parse. */
function wantsJson(args: readonly string[]): boolean {
  const last = args.findLastIndex((arg) => /^--(no-)?json(=|$)/.test(arg));
  return /^--json(=true)?$/.test(args[last] ?? '') && args[last + 1] !== 'false';
}

// Output that cannot be written must not end a paid run. A reader that has left, as `head` does, is no error.
let stdoutError: unknown;
process.stderr.on('error', () => {});
process.stdout.on('error', (error) => {
  if (stdoutError) return;
  stdoutError = error;
  if (errorCode(error) === 'EPIPE' || errorCode(error) === 'EIO') return;
  say(storageError('stdout', error).message);
  process.on('exit', () => {
    process.exitCode = EXIT.badInput;
  });
});

const fail = wantsJson(process.argv.slice(2)) ? printJsonError : () => {};
try {
  const code = await main();
  process.exitCode = code;
  if (code !== EXIT.done) fail(code);
} catch (error) {
  const isFileError = error instanceof Error && 'syscall' in error && 'path' in error;
  if (error instanceof InputError || error instanceof StorageError || isFileError) {
    say(error.message);
    fail(EXIT.badInput, error instanceof InputError ? error.problems : undefined);
    process.exitCode = EXIT.badInput;
  } else if (error !== stdoutError) {
    // Node prints a bug's stack trace, and exits 1.
    fail(1, [{ message: String(error) }]);
    throw error;
  }
}
