// What a broad claim needs beside its overall rates, since a good average can hide a skill that is missing.
import { groupBy } from '../../../harness/base/collections.js';
import { exactPercent } from '../../base/format.js';
import { clopperPearson } from '../../base/stats/interval.js';
import type { Episode } from '../../judge/score/episode.js';
import { passesOf } from '../../run/folder/standing.js';

/** Something that keeps a claim from being supported. */
export interface Objection {
  readonly refutes: boolean;
  readonly why: string;
}

export interface WeakSkill extends Objection {
  /** Whether a fresh run of this many trials would refute the claim at the skill's rate. Absent if the rate of its scored episodes meets the floor. */
  readonly refutesAt?: ((trials: number) => boolean) | undefined;
}

interface Floor {
  readonly minSkillCompletion?: number | undefined;
  readonly scenarios: readonly { readonly id: string; readonly skill: string }[];
}

/**
 * A skill has too few episodes for its lower bound to say much, so its rate is held to the floor, with an
 * episode that has no score as a failure. To refute, its upper bound must miss, with such an episode as a pass.
 */
export function skillsBelowFloor(claim: Floor, scored: readonly Episode[], trials: number): WeakSkill[] {
  const { minSkillCompletion: floor } = claim;
  if (floor === undefined) return [];
  return [...groupBy(claim.scenarios, ({ skill }) => skill)].flatMap(([skill, scenarios]) => {
    const own = passesOf(scored.filter(({ scenario }) => scenarios.some(({ id }) => id === scenario)));
    const planned = scenarios.length * trials;
    if (own.passes / planned >= floor) return [];
    const [, best] = clopperPearson((own.passes + planned - own.trials) / planned, planned);
    const why = `${skill} is at ${own.passes}/${planned}, under the floor of ${exactPercent(floor)}`;
    const rate = own.trials > 0 ? own.passes / own.trials : 1;
    const refutesAt = (more: number): boolean => clopperPearson(rate, more * scenarios.length)[1] < floor;
    return [{ refutes: best < floor, why, refutesAt: rate < floor ? refutesAt : undefined }];
  });
}
