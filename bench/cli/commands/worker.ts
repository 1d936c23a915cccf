import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadConfig } from '../../config/load.js';
import { gameSettingsOf } from '../../game/flags.js';
import { requireGame } from '../../game/locate.js';
import { openPool } from '../../game/open-pool.js';
import type { Pool } from '../../game/pool.js';
import { checkScenarios } from '../../game/preflight.js';
import { LOGS_FOLDER } from '../../game/settings.js';
import { release } from '../../paths.js';
import { addressOf } from '../../queue/address.js';
import { QUEUE_VERSION } from '../../queue/messages.js';
import { Server } from '../../queue/server.js';
import { vouchedEndpoints } from '../../queue/vouch.js';
import { QueueWorker } from '../../queue/worker.js';
import { Halt } from '../../referee/halt.js';
import { fingerprintsOf } from '../../run/fingerprints.js';
import { GRACE_SECONDS, onStop, Stop } from '../../run/stop.js';
import { SIM } from '../../sim/backend.js';
import type { Flags } from '../flags.js';
import { EXIT, say } from '../output.js';

const SIM_CONCURRENCY = 4;

export async function run(flags: Flags): Promise<number> {
  const { faults } = flags;
  if (!flags.has('queue')) faults.add('--queue is required, as in --queue redis://host:6379');
  const address = addressOf(flags);
  const game = gameSettingsOf(flags, flags.choice('backend', ['sim', 'game'] as const) ?? 'sim', '.');
  const concurrency = flags.whole('concurrency', 1, 1024) ?? game?.instances ?? SIM_CONCURRENCY;
  const vouched = await faults.attempt(async () =>
    vouchedEndpoints({ baseUrl: flags.text('base-url'), config: await loadConfig(flags.text('config')) }),
  );
  faults.throwIfAny();
  if (!address || !vouched) throw faults.toError();

  const server = await Server.connect(address);
  const folder = mkdtempSync(join(tmpdir(), 'stardew-bench-worker-'));
  const stop = new Stop();
  let worker: QueueWorker | undefined;
  let pool: Pool | undefined;
  let exit: number = EXIT.done;
  const interrupt = (): void => {
    if (!stop.reason) say(`\nStopping. The calls in flight have ${GRACE_SECONDS} s to be answered.`);
    stop.request('The worker was stopped.');
    worker?.stop();
  };
  const onFatal = (message: string): void => {
    say(message);
    exit = EXIT.incomplete;
    interrupt();
  };
  const stopListening = onStop(interrupt);
  try {
    const keyNames = vouched.flatMap(({ apiKeyEnv }) => apiKeyEnv ?? []);
    const options = { logs: LOGS_FOLDER, keyNames, signal: stop.signal, onFatal };
    pool = game && (await openPool(requireGame(game.path), game, options));
    const backend = pool ?? SIM;
    worker = new QueueWorker({
      id: randomUUID(),
      server,
      own: {
        version: QUEUE_VERSION,
        release: release(),
        backend: backend.label,
        fingerprints: fingerprintsOf([]),
      },
      backend,
      vouched,
      concurrency,
      folder,
      check: async (...run) => pool && checkScenarios(pool, ...run),
      say,
    });
    if (stop.reason) return exit;
    await server.listWorker(worker.presence);
    say(
      `The worker ${worker.presence.name} plays on ${backend.label}, and waits for runs at ${server.shown}.`,
    );
    await worker.run();
    return exit;
  } catch (error) {
    if (error instanceof Halt) return exit;
    throw error;
  } finally {
    await pool?.close();
    server.close();
    rmSync(folder, { recursive: true, force: true });
    stopListening();
  }
}
