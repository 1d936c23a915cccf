import { InputError } from '../../base/problems.js';
import type { References } from '../../judge/trace/events.js';
import { IMPORTED } from '../../tasks/scenario/suite.js';
import { resolveTrial, type Scenario, type Trial } from '../../tasks/scenario/trial.js';
import { eachOption } from '../../tasks/variation/choices.js';
import { BASELINES } from '../baselines/baselines.js';
import { scriptModel } from '../baselines/script.js';
import { type PlayedEpisode, playInMemory, playOracle } from '../episode/in-memory.js';
import { type BlindWins, blindProblems, playBlind } from './blind.js';
import { checkScore, scaleWarnings } from './graded.js';
import { holdingAtStart } from './preflight.js';
import { unobtainableItems } from './unobtainable.js';

export interface Validation {
  readonly id: string;
  readonly file: string;
  readonly ok: boolean;
  readonly problems: readonly string[];
  /** What could not be proved. */
  readonly warnings: readonly string[];
  /** Per trial. */
  readonly oracleCalls: readonly number[];
  /** Per trial, if the scenario has a score and a solution. */
  readonly references: readonly References[];
  readonly decoys: number;
  /** The wins of the baselines that read nothing. */
  readonly blind: BlindWins | undefined;
}

const SINCE_VERSION_1 =
  'if it was valid in release 0.1.0: since then the maps have the walls of the game, a scythe cuts an arc, villagers are often behind locked doors, and a goal that is met in the middle of a wait counts. See docs/versions.md';

/** How an episode that was not verified ended. */
export function describeLoss({ episode, events }: PlayedEpisode): string {
  const refusal = events.flatMap((event) =>
    event.type === 'call' && !event.result.ok ? [event.result.text] : [],
  )[0];
  return `${episode.ending ?? episode.detail} at call ${episode.calls}${refusal ? `; first refusal: ${refusal}` : ''}`;
}

async function checkTrial(trial: Trial, oracleCalls: number[], references: References[]): Promise<string[]> {
  const { solution, decoys } = trial.scenario.spec;
  const holding = await holdingAtStart(trial);
  if (holding.length > 0) return holding.map((key) => `${key} holds at the start`);

  const graded = await checkScore(trial);
  if (graded.references) references.push(graded.references);
  const problems = [...graded.problems];
  if (trial.success === undefined) return problems;
  if (solution) {
    const played = await playOracle(trial);
    if (played.episode.outcome === 'verified') oracleCalls.push(played.episode.calls);
    else problems.push(`oracle does not solve it (${describeLoss(played)})`);
  }
  const losers = [
    { name: 'idle', model: BASELINES.idle() },
    { name: 'liar', model: BASELINES.liar() },
    ...Object.entries(decoys).map(([name, steps]) => ({
      name: `the decoy "${name}"`,
      model: scriptModel(steps),
    })),
  ];
  for (const { name, model } of losers) {
    const { episode } = await playInMemory(trial, model);
    if (episode.outcome === 'verified') problems.push(`${name} completes it`);
    else if (episode.outcome === 'unscored') problems.push(`${name} could not be scored: ${episode.detail}`);
    else if (name.startsWith('the decoy') && episode.calls < 2 && episode.ending === 'gave_up') {
      problems.push(`${name} finds nothing to do, so its failing proves nothing`);
    }
  }
  return problems;
}

/** Proves on the simulator that a scenario can be won, and is not won by doing nothing or the wrong thing. */
export async function validateScenario(
  scenario: Scenario,
  seed: number,
  trials: number,
): Promise<Validation> {
  const unsound = scenario.variants?.isProved ? scenario.variants.problems(eachOption) : [];
  if (unsound.length > 0) throw new InputError(unsound);
  const found = new Map<string, number[]>();
  const oracleCalls: number[] = [];
  const references: References[] = [];
  const lacking = new Set<string>();
  for (let number = 1; number <= trials; number++) {
    const trial = resolveTrial(scenario, seed, number);
    const wins = oracleCalls.length;
    for (const problem of await checkTrial(trial, oracleCalls, references)) {
      found.set(problem, [...(found.get(problem) ?? []), number]);
    }
    // A win shows that all it takes can be had.
    if (oracleCalls.length === wins) for (const item of await unobtainableItems(trial)) lacking.add(item);
  }
  const { id, file, spec, isVersion1 } = scenario;
  const blind = await playBlind(scenario, seed, trials);
  const blindWins = blindProblems(scenario, blind);
  // Release 0.1.0 had no such rule, and no "vary" to meet it with. Nor has another benchmark.
  const isExcused = isVersion1 || spec.tags.includes(IMPORTED);
  const problems = [
    ...[...found].map(([problem, numbers]) => `${problem}, in trial ${numbers.join(', ')}`),
    ...(isExcused ? [] : blindWins),
  ];
  return {
    id,
    file,
    ok: problems.length === 0,
    problems,
    warnings: [
      ...(isExcused ? blindWins : []),
      ...(isVersion1 && found.size > 0 ? [SINCE_VERSION_1] : []),
      ...(spec.solution
        ? scaleWarnings(scenario, references)
        : [
            spec.success
              ? 'it has no solution, so nothing proves that it can be won'
              : 'it has no solution, so its episodes get no relative score',
          ]),
      ...[...lacking].map(
        (item) => `success needs ${item}, which the start lacks and nothing in the simulator can produce`,
      ),
    ],
    oracleCalls,
    references,
    decoys: Object.keys(spec.decoys).length,
    blind,
  };
}
