import { createInterface } from 'node:readline';
import { onStop } from '../../base/stop.js';
import type { Flags } from '../../base/terminal/flags.js';
import { EXIT } from '../../base/terminal/output.js';
import { EnvServer } from '../../serve/env/server.js';

/** It ends when its input does, so it cannot outlive the program that started it. */
export async function run(flags: Flags): Promise<number> {
  flags.problems.throwIfAny();
  const server = new EnvServer();
  const lines = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY });
  const stopListening = onStop(() => lines.close());
  try {
    for await (const line of lines) process.stdout.write(await server.answer(line));
  } finally {
    await server.close();
    stopListening();
  }
  return EXIT.done;
}
