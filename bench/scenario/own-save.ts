// `--save`: the portable scenarios, moved onto a save of the user's.
import { resolve } from 'node:path';
import { BridgeError } from '../../harness/protocol/messages.js';
import { Mirror } from '../../harness/protocol/mirror.js';
import { digest } from '../digest.js';
import { InputError } from '../input/faults.js';
import { storedPredicate } from '../score/judge.js';
import { SIM } from '../sim/backend.js';
import { type SaveFacts, saveFacts } from './load.js';
import { PORTABLE } from './portable.js';
import { unmetRequirement } from './preflight.js';
import { resolveTrial, type Scenario } from './trial.js';

export interface Skipped {
  readonly id: string;
  readonly reason: string;
}

/** The save that a run plays, and the scenarios that do not apply to it. */
export interface OwnSave extends Pick<SaveFacts, 'file' | 'fingerprint'> {
  readonly skipped: readonly Skipped[];
}

export function onSave(scenario: Scenario, save: Pick<SaveFacts, 'file' | 'fingerprint'>): Scenario {
  const { withoutSave, ...setup } = scenario.spec.setup;
  return {
    ...scenario,
    spec: { ...scenario.spec, setup },
    save: save.file,
    fingerprint: digest(`${scenario.fingerprint} ${save.fingerprint}`),
  };
}

/** A portable setup draws nothing from the seed, so one world speaks for all. */
async function whyNot(scenario: Scenario, runSeed: number): Promise<string | undefined> {
  if (!scenario.spec.tags.includes(PORTABLE)) return `it is not tagged ${PORTABLE}`;
  const trial = resolveTrial(scenario, runSeed, 1);
  const { seed, edits, success, fail } = trial;
  let state: Mirror;
  try {
    state = new Mirror(
      await SIM.withWorld({ save: scenario.save, seed, edits }, (bridge) => bridge.read({ full: true })),
    );
  } catch (error) {
    if (!(error instanceof BridgeError) || error.code !== 'bad_edit') throw error;
    return `its setup is impossible: ${error.message.replace(/\.$/, '')}`;
  }
  const unmet = unmetRequirement(trial, state);
  if (unmet) return `it requires ${unmet}`;
  if (storedPredicate(success).test(state, state)) return 'its success condition is already true';
  return fail && storedPredicate(fail).test(state, state) ? 'its fail condition is already true' : undefined;
}

export function describeSkipped({ id, reason }: Skipped): string {
  return `Skipped ${id}: ${reason}.`;
}

/** Keeps the scenarios that apply to the save at `path`. The simulator decides, for either backend. Throws if none does. */
export async function fitToSave(
  candidates: readonly Scenario[],
  path: string,
  seed: number,
): Promise<{ scenarios: Scenario[]; save: OwnSave }> {
  const { file, fingerprint, refusal } = await saveFacts(resolve(path));
  if (refusal) throw new InputError({ file: path, message: refusal });
  const scenarios: Scenario[] = [];
  const skipped: Skipped[] = [];
  for (const candidate of candidates) {
    const scenario = onSave(candidate, { file, fingerprint });
    const reason = await whyNot(scenario, seed);
    if (reason) skipped.push({ id: scenario.id, reason });
    else scenarios.push(scenario);
  }
  if (scenarios.length > 0) return { scenarios, save: { file, fingerprint, skipped } };
  throw new InputError([
    ...skipped.map((one) => ({ message: describeSkipped(one) })),
    { file: path, message: `No ${PORTABLE} scenario of those selected applies to this save.` },
  ]);
}
