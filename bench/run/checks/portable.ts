// `--save`: the portable scenarios, moved onto a save of the user's.
import { resolve } from 'node:path';
import { BridgeError } from '../../../harness/contract/protocol/messages.js';
import { Mirror } from '../../../harness/contract/protocol/mirror.js';
import { digest } from '../../base/digest.js';
import { InputError } from '../../base/problems.js';
import { storedPredicate } from '../../judge/score/judge.js';
import { type SaveFacts, saveFacts } from '../../tasks/scenario/load.js';
import { PORTABLE } from '../../tasks/scenario/portable.js';
import { resolveTrial, type Scenario } from '../../tasks/scenario/trial.js';
import type { Backend } from '../../world/backend.js';
import { playOracle } from '../episode/in-memory.js';
import { checkScore } from './graded.js';
import { unmetRequirement } from './preflight.js';
import { describeLoss } from './validate.js';

interface Skipped {
  readonly id: string;
  readonly reason: string;
}

/** The save that a run plays, and the scenarios that do not apply to it. */
export interface OwnSave extends Pick<SaveFacts, 'file' | 'fingerprint'> {
  readonly skipped: readonly Skipped[];
}

export function onSave(scenario: Scenario, save: SaveFacts): Scenario {
  const { withoutSave, ...setup } = scenario.spec.setup;
  return {
    ...scenario,
    spec: { ...scenario.spec, setup },
    // What a save can offer is checked once, so each variable keeps its first option.
    variants: undefined,
    vocabulary: scenario.vocabulary.on(save.maps),
    save: save.file,
    fingerprint: digest(`${scenario.fingerprint} ${save.fingerprint}`),
  };
}

/** A portable setup draws nothing from the seed, so one world speaks for all. */
async function whyNot(
  scenario: Scenario,
  runSeed: number,
  backend: Backend | undefined,
): Promise<string | undefined> {
  if (!scenario.spec.tags.includes(PORTABLE)) return `it is not tagged ${PORTABLE}`;
  if (!backend) return undefined;
  const trial = resolveTrial(scenario, runSeed, 1);
  const { seed, edits, success, fail } = trial;
  let state: Mirror;
  try {
    state = new Mirror(
      await backend.withWorld({ save: scenario.save, seed, edits }, (bridge) => bridge.read({ full: true })),
    );
  } catch (error) {
    if (!(error instanceof BridgeError)) throw error;
    if (error.code !== 'bad_edit')
      throw new InputError(
        `The ${backend.label} backend could not set up ${scenario.id} on this save: ${error.message}`,
      );
    return `its setup is impossible: ${error.message.replace(/\.$/, '')}`;
  }
  const unmet = unmetRequirement(trial, state);
  if (unmet) return `it requires ${unmet}`;
  if (success && storedPredicate(success).test(state, state)) return 'its success condition is already true';
  if (fail && storedPredicate(fail).test(state, state)) return 'its fail condition is already true';
  // No count can say that the work is within reach, or worth enough. The simulator cannot speak for the game.
  if (backend.label !== 'sim' || !scenario.spec.solution) return undefined;
  if (success === undefined)
    return (await checkScore(trial)).problems.find((why) => why.startsWith('oracle'));
  const played = await playOracle(trial);
  if (played.episode.outcome !== 'failed') return undefined;
  return `its solution does not win on this save (${describeLoss(played)})`;
}

export function describeSkipped({ id, reason }: Skipped): string {
  return `Skipped ${id}: ${reason}.`;
}

interface Fitted {
  readonly scenarios: Scenario[];
  readonly save: OwnSave;
}

/** Skips those of a save's scenarios that do not apply to it, as `backend` loads it. Throws if none does. */
export async function keepApplicable(
  { scenarios: candidates, save }: { readonly scenarios: readonly Scenario[]; readonly save: OwnSave },
  seed: number,
  backend: Backend | undefined,
): Promise<Fitted> {
  const scenarios: Scenario[] = [];
  const skipped = [...save.skipped];
  for (const scenario of candidates) {
    const reason = await whyNot(scenario, seed, backend);
    if (reason) skipped.push({ id: scenario.id, reason });
    else scenarios.push(scenario);
  }
  if (scenarios.length > 0) return { scenarios, save: { ...save, skipped } };
  throw new InputError([
    ...skipped.map((one) => ({ message: describeSkipped(one) })),
    { file: save.file, message: `No ${PORTABLE} scenario of those selected applies to this save.` },
  ]);
}

/** Moves scenarios onto the save at `path`. With no backend yet, only those that are not portable are skipped. */
export async function fitToSave(
  candidates: readonly Scenario[],
  path: string,
  seed: number,
  backend: Backend | undefined,
): Promise<Fitted> {
  const facts = await saveFacts(resolve(path));
  const { file, fingerprint, refusal } = facts;
  if (refusal && backend?.label === 'sim') throw new InputError({ file: path, message: refusal });
  const save = { file, fingerprint, skipped: [] };
  return keepApplicable({ scenarios: candidates.map((one) => onSave(one, facts)), save }, seed, backend);
}
