#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { InputError } from './base/problems.js';
import { errorCode, StorageError } from './base/storage.js';
import { EXIT, say } from './base/terminal/output.js';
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

// A reader that has left, as `head` does, must not end a paid run.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    if (errorCode(error) !== 'EPIPE' && errorCode(error) !== 'EIO') throw error;
  });
}

try {
  process.exitCode = await main();
} catch (error) {
  const isFileError = error instanceof Error && 'syscall' in error && 'path' in error;
  if (!(error instanceof InputError || error instanceof StorageError || isFileError)) throw error;
  say(error.message);
  process.exitCode = EXIT.badInput;
}
