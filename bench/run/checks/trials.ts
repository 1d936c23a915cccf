import { InputError } from '../../base/problems.js';
import { BUNDLED } from '../../tasks/scenario/suite.js';
import { resolveTrial, type Scenario } from '../../tasks/scenario/trial.js';
import { holdingAtStart } from './preflight.js';

/** Setting a world up costs milliseconds, and a problem that no early trial shows is rare. */
const TRIALS_SET_UP = 10;

/** Finds what only a seed or a world can show: a layout with no room, soil on a wall, a goal already met. */
export async function checkTrials(scenario: Scenario, seed: number, trials: number): Promise<void> {
  // The bundled scenarios are validated on many seeds before they are released.
  const proved = scenario.save === null && scenario.file.startsWith(BUNDLED);
  for (let number = 1; number <= trials; number++) {
    const trial = resolveTrial(scenario, seed, number);
    if (number > (proved ? 1 : TRIALS_SET_UP) || scenario.vocabulary.backend !== 'sim') continue;
    const [key] = await holdingAtStart(trial);
    if (key)
      throw new InputError(scenario.problem([key], `This is already true at the start of trial ${number}.`));
  }
}
