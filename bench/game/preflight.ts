import { BridgeError } from '../../harness/protocol/messages.js';
import { Mirror } from '../../harness/protocol/mirror.js';
import { type Fault, Faults, InputError } from '../input/faults.js';
import { holdingAtStart, unmetRequirement } from '../scenario/preflight.js';
import { resolveTrial, type Scenario, type Trial } from '../scenario/trial.js';
import { storedPredicate } from '../score/judge.js';
import { actionsOf } from './actions.js';
import { MOD_ADVICE } from './mod-cache.js';
import { isRefusal, type Pool } from './pool.js';

/** A fault that no early trial shows is rare, and leaves its episode unscored before its first call. */
const TRIALS_CHECKED = 10;

/** Only what these scenarios' tools can send, and what their setups make. */
function checkCapabilities({ hello, label }: Pool, trials: readonly Trial[]): void {
  const { actions, edits } = hello.capabilities;
  const faults = new Faults();
  for (const type of new Set(trials.flatMap(({ scenario }) => actionsOf(scenario.spec)))) {
    if (!actions.includes(type)) faults.add(`The ${label} backend lacks the action "${type}". ${MOD_ADVICE}`);
  }
  for (const { scenario, sources } of trials) {
    for (const { edit, path } of sources.filter((source) => !edits.includes(source.edit.type))) {
      faults.add(scenario.fault(['setup', ...path], `The ${label} backend lacks the edit "${edit.type}".`));
    }
  }
  faults.throwIfAny();
}

async function passesOnSimulator(trial: Trial): Promise<boolean> {
  try {
    return (await holdingAtStart(trial)).length === 0;
  } catch (error) {
    if (error instanceof InputError || error instanceof BridgeError) return false;
    throw error;
  }
}

async function faultInGame(pool: Pool, trial: Trial): Promise<Fault | undefined> {
  const { scenario, seed, edits, number } = trial;
  try {
    const state = await pool.withWorld(
      { save: scenario.save, seed, edits },
      async (bridge) => new Mirror(await bridge.read({ full: true })),
    );
    const unmet = unmetRequirement(trial, state);
    if (unmet) return scenario.fault(['requires'], `Trial ${number} requires ${unmet}.`);
    const key = (['success', 'fail'] as const).find((name) => {
      const text = trial[name];
      return text !== undefined && storedPredicate(text).test(state, state);
    });
    return key && scenario.fault([key], `This is already true at the start of trial ${number}.`);
  } catch (error) {
    if (!(error instanceof BridgeError)) throw error;
    // A crash says nothing of the scenario, and the run has its own way with crashes.
    if (!isRefusal(error)) return undefined;
    const message = `The ${pool.label} backend refuses trial ${number}: ${error.message}`;
    return scenario.fault([error.code === 'bad_save' ? 'save' : 'setup'], message);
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
  const faults = await Promise.all(doubted.map((trial) => faultInGame(pool, trial)));
  if (faults.some(Boolean)) throw new InputError(faults.flatMap((fault) => fault ?? []));
}
