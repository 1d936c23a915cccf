import type { Requirements } from '../analysis/verify/requirements.js';
import type { Flags } from '../base/terminal/flags.js';
import { FRONTIER, loadSuite } from '../tasks/scenario/suite.js';
import type { Scenario } from '../tasks/scenario/trial.js';
import { seedOf, selectScenarios, trialsOf } from './selection.js';

/** The bundled suites, by the tags that `bench run` plays them with. */
const SUITES = new Map([
  ['core', []],
  [FRONTIER, [FRONTIER]],
]);

/** What `bench verify` and `bench leaderboard` are told to ask of each run. */
export async function readRequirements(flags: Flags): Promise<Requirements> {
  const suites: Scenario[][] = [];
  for (const name of flags.list('suites')) {
    const tags = SUITES.get(name.toLowerCase());
    if (tags)
      suites.push(
        await loadSuite({ paths: [], tags, backend: 'sim', skipLong: tags.length === 0 }, flags.problems),
      );
    else flags.problems.add(`--suites takes "core", "frontier" or both, not "${name}".`);
  }
  if (flags.has('scenarios') || flags.has('tags')) suites.push(await selectScenarios(flags, 'sim', true));
  return {
    seed: flags.has('seed') ? seedOf(flags) : undefined,
    trials: flags.has('trials') ? trialsOf(flags) : undefined,
    suites: suites.map((suite) =>
      suite.map(({ id, fingerprint, spec }) => ({ id, fingerprint, isSimOnly: !!spec.setup.valley })),
    ),
    playedAgain: flags.on('played-again'),
  };
}
