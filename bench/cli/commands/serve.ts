import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { ACTION_FILE, FileServer, STATE_FILE } from '../../files/server.js';
import { withFreePlay } from '../../mcp/world.js';
import { lockFolder } from '../../run/lock.js';
import { storing } from '../../run/storage.js';
import type { Flags } from '../flags.js';
import { printResult, say } from '../output.js';

export async function run(flags: Flags): Promise<number> {
  if (!flags.has('files'))
    flags.faults.add(`--files is required: the folder for ${STATE_FILE} and ${ACTION_FILE}.`);
  const dir = flags.text('files');
  if (dir === undefined) throw flags.faults.toError();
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
