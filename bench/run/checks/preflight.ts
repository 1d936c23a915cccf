import { BridgeError } from '../../../harness/contract/protocol/messages.js';
import { type GameState, Mirror } from '../../../harness/contract/protocol/mirror.js';
import { InputError } from '../../base/problems.js';
import { storedPredicate } from '../../judge/score/judge.js';
import type { Trial } from '../../tasks/scenario/trial.js';
import { SIM } from '../../world/embedded/backend.js';

function isBadEdit(error: unknown): error is BridgeError {
  return error instanceof BridgeError && error.code === 'bad_edit';
}

/** Applies the edits one at a time, to point at each line of `setup` that the world refuses. */
async function refusals({ scenario, seed, edits, sources }: Trial): Promise<InputError> {
  const refused = new Map<string, ReturnType<typeof scenario.problem>>();
  await SIM.withWorld(
    { save: scenario.save, seed, edits: edits.filter(({ type }) => type === 'farm') },
    async (bridge) => {
      for (const { edit, path } of sources) {
        await bridge.edit({ edits: [edit] }).catch((error: unknown) => {
          if (!isBadEdit(error)) throw error;
          if (!refused.has(path.join()))
            refused.set(path.join(), scenario.problem(['setup', ...path], error.message));
        });
      }
    },
  );
  return new InputError([...refused.values()]);
}

/** The parts of `requires` that are false in the state after setup, with what they read there. */
export function unmetRequirement({ requires }: Trial, state: GameState): string | undefined {
  if (requires === undefined) return undefined;
  const unmet = storedPredicate(requires)
    .clauses(state, state)
    .flatMap(({ text, holds }) => (holds ? [] : [text]))
    .join(' and ');
  if (unmet === '') return undefined;
  const readings = storedPredicate(unmet).readings(state, state);
  return `${unmet}, but ${readings.map(({ field, value }) => `${field} is ${value}`).join(' and ') || 'that is false'}`;
}

/**
 * Sets a trial up on the simulator, and names the conditions that hold before any call, as they must
 * not. Throws an `InputError` if the setup cannot be applied, or does not meet `requires`.
 */
export async function holdingAtStart(trial: Trial): Promise<('success' | 'fail')[]> {
  const { scenario, seed, edits } = trial;
  const state = await SIM.withWorld({ save: scenario.save, seed, edits }, async (bridge) => {
    return new Mirror(await bridge.read({ full: true }));
  }).catch(async (error: unknown) => {
    throw isBadEdit(error) ? await refusals(trial) : error;
  });
  const unmet = unmetRequirement(trial, state);
  if (unmet) throw new InputError(scenario.problem(['requires'], `Trial ${trial.number} requires ${unmet}.`));
  return (['success', 'fail'] as const).filter((key) => {
    const text = trial[key];
    return text !== undefined && storedPredicate(text).test(state, state);
  });
}
