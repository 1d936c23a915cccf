import { BridgeError } from '../../../harness/contract/protocol/messages.js';
import { Mirror } from '../../../harness/contract/protocol/mirror.js';
import { InputError, type Problem, Problems } from '../../base/problems.js';
import { storedPredicate } from '../../judge/score/judge.js';
import { resolveTrial, type Scenario, type Trial } from '../../tasks/scenario/trial.js';
import { MOD_ADVICE } from '../../world/game/mod-cache.js';
import { isRefusal, type Pool } from '../../world/game/pool.js';
import { holdingAtStart, unmetRequirement } from '../checks/preflight.js';
import { actionsOf } from './actions.js';

/**
 * Only the first few trials are checked. A problem in a later one is rare, and leaves that episode unscored
 * before any model is called.
 */
const TRIALS_CHECKED = 10;

/** Checks only the actions that these scenarios' tools can send, and the edits that their setups make. */
function checkCapabilities({ hello, label }: Pool, trials: readonly Trial[]): void {
  const { actions, edits } = hello.capabilities;
  const problems = new Problems();
  for (const type of new Set(trials.flatMap(({ scenario }) => actionsOf(scenario.spec)))) {
    if (!actions.includes(type))
      problems.add(`The ${label} backend lacks the action "${type}". ${MOD_ADVICE}`);
  }
  for (const { scenario, sources } of trials) {
    for (const { edit, path } of sources.filter((source) => !edits.includes(source.edit.type))) {
      problems.add(
        scenario.problem(['setup', ...path], `The ${label} backend lacks the edit "${edit.type}".`),
      );
    }
  }
  problems.throwIfAny();
}

async function passesOnSimulator(trial: Trial): Promise<boolean> {
  try {
    return (await holdingAtStart(trial)).length === 0;
  } catch (error) {
    if (error instanceof InputError || error instanceof BridgeError) return false;
    throw error;
  }
}

async function problemInGame(pool: Pool, trial: Trial): Promise<Problem | undefined> {
  const { scenario, seed, edits, number } = trial;
  try {
    const state = await pool.withWorld(
      { save: scenario.save, seed, edits },
      async (bridge) => new Mirror(await bridge.read({ full: true })),
    );
    const unmet = unmetRequirement(trial, state);
    if (unmet) return scenario.problem(['requires'], `Trial ${number} requires ${unmet}.`);
    const key = (['success', 'fail'] as const).find((name) => {
      const text = trial[name];
      return text !== undefined && storedPredicate(text).test(state, state);
    });
    return key && scenario.problem([key], `This is already true at the start of trial ${number}.`);
  } catch (error) {
    if (!(error instanceof BridgeError)) throw error;
    // A crash of the game is not the scenario's problem, and the runner handles crashes itself.
    if (!isRefusal(error)) return undefined;
    const message = `The ${pool.label} backend refuses trial ${number}: ${error.message}`;
    return scenario.problem([error.code === 'bad_save' ? 'save' : 'setup'], message);
  }
}

/**
 * Throws what is wrong with the scenarios, before a model is paid to meet it. The simulator checks a trial
 * in milliseconds. Its maps are approximate, so the game has the last word on one that it does not pass.
 */
export async function checkScenarios(
  pool: Pool,
  scenarios: readonly Scenario[],
  seed: number,
  trials: number,
): Promise<void> {
  const length = Math.min(trials, TRIALS_CHECKED);
  const groups = scenarios.map((scenario) =>
    Array.from({ length }, (_, index) => resolveTrial(scenario, seed, index + 1)),
  );
  checkCapabilities(pool, groups.flat());
  const doubted: Trial[] = [];
  for (const group of groups) {
    for (const trial of group) {
      if (await passesOnSimulator(trial)) continue;
      doubted.push(trial);
      break;
    }
  }
  const problems = await Promise.all(doubted.map((trial) => problemInGame(pool, trial)));
  if (problems.some(Boolean)) throw new InputError(problems.flatMap((problem) => problem ?? []));
}
