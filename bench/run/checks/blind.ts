// Whether a scenario can be won by a list of calls that reads nothing.
import { PORTABLE } from '../../tasks/scenario/portable.js';
import { resolveTrial, type Scenario } from '../../tasks/scenario/trial.js';
import { BASELINES } from '../baselines/baselines.js';
import { playInMemory } from '../episode/in-memory.js';

const BLIND = ['parrot', 'sweep'] as const;

/** One lucky win must not fail a scenario, so a hard one is judged on at least this many trials. */
const ENOUGH_TRIALS = 7;

export interface BlindWins {
  readonly trials: number;
  readonly parrot: number;
  readonly sweep: number;
}

/** Undefined if there is nothing to win, or no solution to learn from. */
export async function playBlind(
  scenario: Scenario,
  seed: number,
  trials: number,
): Promise<BlindWins | undefined> {
  if (!scenario.spec.solution || scenario.spec.success === undefined) return undefined;
  const wins = { trials: 0, parrot: 0, sweep: 0 };
  const isInDoubt = (): boolean => wins.trials < ENOUGH_TRIALS && blindProblems(scenario, wins).length > 0;
  while (wins.trials < trials || isInDoubt()) {
    const trial = resolveTrial(scenario, seed, ++wins.trials);
    for (const name of BLIND) {
      const { episode } = await playInMemory(trial, BASELINES[name](trial));
      if (episode.outcome === 'verified') wins[name]++;
    }
  }
  return wins;
}

export function blindProblems({ spec, save }: Scenario, wins: BlindWins | undefined): string[] {
  // On a user's own save, a portable scenario has one world and one answer.
  const isOnOwnSave = save !== null && spec.tags.includes(PORTABLE);
  if (!wins || spec.difficulty !== 'hard' || isOnOwnSave) return [];
  return BLIND.filter((name) => wins[name] > wins.trials / 2).map(
    (name) =>
      `it is hard, but ${name} wins ${wins[name]} of ${wins.trials} trials without reading anything; let "vary" change the answer`,
  );
}
