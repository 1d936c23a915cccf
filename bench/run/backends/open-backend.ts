import { join, resolve } from 'node:path';
import type { BackendLabel } from '../../../harness/contract/protocol/messages.js';
import { InputError } from '../../base/problems.js';
import type { Scenario } from '../../tasks/scenario/trial.js';
import type { Backend } from '../../world/backend.js';
import { SIM } from '../../world/embedded/backend.js';
import type { PoolOptions } from '../../world/game/pool.js';
import { LOGS_FOLDER } from '../../world/game/settings.js';
import type { OwnSave } from '../checks/portable.js';
import type { Settings } from '../folder/manifest.js';

interface BackendRequest extends Omit<PoolOptions, 'logs'> {
  /** The run's folder. Logs are kept in it, and a stored game path may be relative to it. */
  readonly dir: string;
  /** As run.json stores them. Without `game`, the backend is the simulator. */
  readonly settings: Pick<Settings, 'game' | 'models' | 'trials'>;
  readonly seed: number;
  /** What will be played. On the game they are checked first. */
  readonly scenarios: readonly Scenario[];
  /** With `--save`, a scenario that does not fit the save is not an error, because the caller skips it. */
  readonly save?: OwnSave | undefined;
  /** The label of the episodes that the run already has. */
  readonly label?: BackendLabel;
}

function checkLabel({ label }: BackendRequest, found: BackendLabel): void {
  if (label === undefined || label === found) return;
  throw new InputError(
    `This run was played on ${label}, but the backend now is ${found}, and the two are never pooled. Give the --game-path that it used, or start a new run.`,
  );
}

/**
 * Opens the backend that stored settings describe. The caller closes it. Throws an `InputError` if the game
 * cannot start or cannot play the scenarios, and the signal's reason if that comes first.
 */
export async function openBackend(request: BackendRequest): Promise<Backend> {
  const { dir, settings, seed, scenarios, signal, onFatal } = request;
  const { game, models, trials } = settings;
  if (!game) {
    checkLabel(request, SIM.label);
    return SIM;
  }
  const [{ requireGame }, { openPool }, { checkScenarios }] = await Promise.all([
    import('../../world/game/locate.js'),
    import('../../world/game/open-pool.js'),
    import('./preflight.js'),
  ]);
  const folder = requireGame(game.path === undefined ? undefined : resolve(dir, game.path));
  const keyNames = models.flatMap(({ endpoint }) => endpoint?.apiKeyEnv ?? []);
  const pool = await openPool(folder, game, { logs: join(dir, LOGS_FOLDER), keyNames, signal, onFatal });
  try {
    checkLabel(request, pool.label);
    await checkScenarios(pool, request.save ? [] : scenarios, seed, trials);
    return pool;
  } catch (error) {
    await pool.close();
    throw error;
  }
}
