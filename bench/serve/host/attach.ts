import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { homedir, userInfo } from 'node:os';
import { basename, isAbsolute, join } from 'node:path';
import { type BridgeConnection, connectBridge } from '../../../harness/contract/protocol/client.js';
import { BridgeError } from '../../../harness/contract/protocol/messages.js';
import { InputError } from '../../base/problems.js';
import { storing } from '../../base/storage.js';

const CONNECT_MS = 2000;
const ADVICE =
  'Install the mod with "bench mod install --player-mods", start the game through SMAPI, and load a save.';

function ownFolder(name: string): string {
  return join(homedir(), '.stardew-bench', name);
}

/** Where the mod listens in a game that its owner started. */
function attachPipe(): string {
  if (process.env.STARDEW_BENCH_ATTACH) return process.env.STARDEW_BENCH_ATTACH;
  if (process.platform === 'win32') return `\\\\.\\pipe\\stardew-bench-${userInfo().username}`;
  return ownFolder('attach.sock');
}

/** Copies a save's folder, under its own name, into a folder that no other backup has. */
function backUp(save: string): string {
  if (!isAbsolute(save) || !existsSync(save)) {
    throw new InputError(
      `The loaded save is not at "${save}", so it cannot be backed up, and nothing was sent to the game. A new farm is first saved when its first day begins.`,
    );
  }
  const backups = ownFolder('backups');
  const stamp = new Date().toISOString().slice(0, 19).replace('T', '_').replaceAll(':', '');
  return storing(backups, () => {
    mkdirSync(backups, { recursive: true, mode: 0o700 });
    const folder = mkdtempSync(join(backups, `${stamp}-`));
    const copy = join(folder, basename(save));
    try {
      cpSync(save, copy, { recursive: true, dereference: true, preserveTimestamps: true });
    } catch (error) {
      // A partial backup is removed, since it could be mistaken for a complete one.
      rmSync(folder, { recursive: true, force: true });
      throw error;
    }
    return copy;
  });
}

/** Joins the owner's running game. Returns only once its save has been backed up. */
export async function attach(say: (message: string) => void): Promise<BridgeConnection> {
  let connection: BridgeConnection | undefined;
  try {
    connection = await connectBridge(attachPipe(), { connectMs: CONNECT_MS });
    const { save } = await connection.bridge.attach({});
    say(`The save is backed up in ${backUp(save)}`);
    return connection;
  } catch (error) {
    connection?.close();
    if (!(error instanceof BridgeError)) throw error;
    throw new InputError(`Cannot join a running game. ${error.message}\n${ADVICE}`);
  }
}
