import { z } from 'zod';
import { Observe, pictured } from '../../../harness/contract/session/observe.js';
import { InputError, Problems } from '../../base/problems.js';
import { Environment } from '../../env/env.js';
import { loadSuite } from '../../tasks/scenario/suite.js';
import { GameSettings } from '../../world/game/settings.js';
import { checkTrials } from '../checks/trials.js';
import { openBackend } from './open-backend.js';

const EnvOptions = z
  .strictObject({
    scenario: z.string().min(1),
    view: z.boolean().default(true),
    observe: Observe.default('text'),
    backend: z.enum(['sim', 'game']).default('sim'),
    gamePath: z.string().optional(),
  })
  .refine(({ backend, gamePath }) => backend === 'game' || gamePath === undefined, {
    message: 'gamePath needs backend: "game".',
  });

const ResetOptions = z
  .strictObject({ seed: z.unknown().optional(), trial: z.unknown().optional() })
  .optional();

/** Refuses a bare number or a misspelt key, either of which would quietly give the next trial. */
export function resetOptions<T>(options: T): T {
  if (ResetOptions.safeParse(options).success) return options;
  throw new InputError('reset takes only a seed and a trial, as in reset({ seed: 1, trial: 1 }).');
}

/** Checks the scenario as a run would, and starts the game if that is the backend. */
export async function openEnv(options: unknown): Promise<Environment> {
  const parsed = EnvOptions.safeParse(options);
  if (!parsed.success) throw new InputError(`Bad options for createEnv:\n${z.prettifyError(parsed.error)}`);
  const { scenario: path, view, observe, backend, gamePath } = parsed.data;
  const problems = new Problems();
  const scenarios = await loadSuite({ paths: [path], tags: [], backend }, problems);
  problems.throwIfAny();
  const [scenario] = scenarios;
  if (!scenario || scenarios.length > 1)
    throw new InputError({
      file: path,
      message: 'An environment plays one scenario, and this folder has several.',
    });
  await checkTrials(scenario, 1, 1);
  const game = backend === 'game' ? GameSettings.parse({ path: gamePath }) : undefined;
  const settings = { game, models: [], trials: 1 };
  return new Environment(
    scenario,
    await openBackend({ dir: '.', settings, seed: 1, scenarios }),
    view,
    pictured(observe),
  );
}
