import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { lockFolder } from '../../base/lock.js';
import { storing } from '../../base/storage.js';
import type { Flags } from '../../base/terminal/flags.js';
import { printResult, say } from '../../base/terminal/output.js';
import { ACTION_FILE, FileServer, STATE_FILE } from '../../serve/files/server.js';
import { withFreePlay } from '../free-play.js';

export async function run(flags: Flags): Promise<number> {
  if (!flags.has('files'))
    flags.problems.add(`--files is required: the folder for ${STATE_FILE} and ${ACTION_FILE}.`);
  const dir = flags.text('files');
  if (dir === undefined) throw flags.problems.toError();
  return withFreePlay(flags, async (play, backend, signal) => {
    storing(dir, () => mkdirSync(dir, { recursive: true }));
    const unlock = lockFolder(dir);
    try {
      const server = new FileServer(dir, play, backend, say);
      await server.start();
      const [bridgePath, actionPath] = [resolve(dir, STATE_FILE), resolve(dir, ACTION_FILE)];
      const variables = `STARDEW_BRIDGE_PATH=${bridgePath}\nSTARDEW_ACTION_PATH=${actionPath}`;
      printResult(flags, { backend, bridgePath, actionPath }, () => variables);
      await server.serve(signal);
    } finally {
      unlock();
    }
  });
}
