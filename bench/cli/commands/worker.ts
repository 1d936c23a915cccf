import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Halt } from '../../base/halt.js';
import { GRACE_SECONDS, onStop, Stop } from '../../base/stop.js';
import type { Flags } from '../../base/terminal/flags.js';
import { EXIT, say } from '../../base/terminal/output.js';
import { gameSettingsOf } from '../../run/backends/flags.js';
import { checkScenarios } from '../../run/backends/preflight.js';
import { loadConfig } from '../../run/config/load.js';
import { addressOf } from '../../run/queue/address.js';
import { allowedEndpoints } from '../../run/queue/allowed-endpoints.js';
import { headerOf } from '../../run/queue/plan.js';
import { Server } from '../../run/queue/server.js';
import { QueueWorker } from '../../run/queue/worker.js';
import { SIM } from '../../world/embedded/backend.js';
import { requireGame } from '../../world/game/locate.js';
import { openPool } from '../../world/game/open-pool.js';
import type { Pool } from '../../world/game/pool.js';
import { LOGS_FOLDER } from '../../world/game/settings.js';

const SIM_CONCURRENCY = 4;

export async function run(flags: Flags): Promise<number> {
  const { problems } = flags;
  if (!flags.has('queue')) problems.add('--queue is required, as in --queue redis://host:6379');
  const address = addressOf(flags);
  const game = gameSettingsOf(flags, flags.choice('backend', ['sim', 'game'] as const) ?? 'sim', '.');
  const concurrency = flags.whole('concurrency', 1, 1024) ?? game?.instances ?? SIM_CONCURRENCY;
  const allowed = await problems.attempt(async () =>
    allowedEndpoints({ baseUrl: flags.text('base-url'), config: await loadConfig(flags.text('config')) }),
  );
  problems.throwIfAny();
  if (!address || !allowed) throw problems.toError();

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
    const keyNames = allowed.flatMap(({ apiKeyEnv }) => apiKeyEnv ?? []);
    const options = { logs: LOGS_FOLDER, keyNames, signal: stop.signal, onFatal };
    pool = game && (await openPool(requireGame(game.path), game, options));
    const backend = pool ?? SIM;
    worker = new QueueWorker({
      id: randomUUID(),
      server,
      own: headerOf(backend.label),
      backend,
      allowed,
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
