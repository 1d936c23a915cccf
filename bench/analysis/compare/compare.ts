import { groupBy, sum } from '../../../harness/base/collections.js';
import { gateTest } from '../../base/stats/gate.js';
import type { Episode } from '../../judge/score/episode.js';
import { pairScores } from '../../judge/score/scores.js';
import { isScored } from '../../judge/score/summary.js';
import { isBaseline } from '../../run/baselines/baselines.js';
import { hasSuccess, type Manifest } from '../../run/folder/manifest.js';
import { passesOf } from '../../run/folder/standing.js';
import { type Match, onSides, SIDES, type Side, type Sides } from './match.js';
import { measure } from './measures.js';
import { detectable } from './power.js';
import { COMPARISON_VERSION, type Comparison, type ModelComparison } from './record.js';
import { compareScores } from './scores.js';

interface ScoredRun {
  readonly dir: string;
  readonly manifest: Manifest;
  readonly episodes: readonly Episode[];
}

/** Baselines on one seed meet the same worlds with the same calls, so no change in them is chance. */
function isScripted(runs: Sides<ScoredRun>, models: Sides<string>): boolean {
  const asksNoModel = (side: Side): boolean =>
    isBaseline(models[side]) && typeof runs[side].manifest.settings.director === 'string';
  return SIDES.every(asksNoModel) && runs.base.manifest.seed === runs.new.manifest.seed;
}

function brokenTrials({ base, new: next }: Sides<readonly Episode[]>): number[] {
  const passed = new Set(base.filter(({ outcome }) => outcome === 'verified').map(({ trial }) => trial));
  return next
    .filter(({ trial, outcome }) => outcome === 'failed' && passed.has(trial))
    .map(({ trial }) => trial);
}

function compareModel(
  runs: Sides<ScoredRun>,
  models: Sides<string>,
  ids: readonly string[],
  tested: number,
): ModelComparison {
  const byScenario = onSides((side) => {
    const own = runs[side].episodes.filter((episode) => episode.model === models[side] && isScored(episode));
    return groupBy(own, ({ scenario }) => scenario);
  });
  const played = ids.map((id) => ({ id, ...onSides((side) => byScenario[side].get(id) ?? []) }));
  const paired = played.filter((one) => one.base.length > 0 && one.new.length > 0);
  const compared = runs.base.manifest.scenarios.filter(({ id }) => ids.includes(id));
  const passable = new Set(compared.filter(hasSuccess).map(({ id }) => id));
  const hasScores = compared.some(({ judgedBy }) => judgedBy);
  // Passes and scores are tested apart, and share the level.
  const shares = tested * (hasScores && passable.size > 0 ? 2 : 1);
  const pairs = paired
    .filter(({ id }) => passable.has(id))
    .map((one) => ({ baseline: passesOf(one.base), candidate: passesOf(one.new) }));
  const scripted = isScripted(runs, models);
  const scenarios = played
    .filter(({ id }) => passable.has(id))
    .map((one) => ({
      id: one.id,
      ...onSides((side) => passesOf(one[side])),
      broken: scripted ? brokenTrials(one) : [],
    }));
  const missing = onSides((side) =>
    sum(played, (one) => runs[side].manifest.settings.trials - one[side].length),
  );
  const gate = scripted || passable.size === 0 ? undefined : gateTest(pairs, shares);
  const worlds = paired.flatMap((one) => pairScores(one.base, one.new));
  const scores = hasScores ? compareScores(worlds, scripted ? null : shares) : null;
  const regressed = gate?.regressed ?? scenarios.some(({ broken }) => broken.length > 0);
  return {
    ...models,
    baseline: isBaseline(models.base) || isBaseline(models.new),
    verdict:
      regressed || scores?.regressed ? 'regression' : missing.base + missing.new > 0 ? 'incomplete' : 'pass',
    test: gate ? { suite: gate.suite, worst: gate.worst, threshold: gate.threshold } : null,
    detectable: gate && pairs.length > 0 ? detectable(pairs, shares) : null,
    missing,
    ...measure(paired),
    scores,
    scenarios,
  };
}

/** Pure. */
export function compareRuns(runs: Sides<ScoredRun>, match: Match): Comparison {
  // Only a statistical test can raise a false alarm, so only those share the level.
  const tested = match.models.filter((pair) => !isScripted(runs, pair)).length;
  const models = match.models.map((pair) => compareModel(runs, pair, match.scenarios, tested));
  const worst = (['regression', 'incomplete'] as const).find((verdict) =>
    models.some((model) => model.verdict === verdict),
  );
  return {
    formatVersion: COMPARISON_VERSION,
    kind: 'comparison',
    verdict: worst ?? 'pass',
    backend: runs.base.manifest.backend,
    ...onSides((side) => {
      const { label, seed, settings, versions, carriedFrom, fingerprints } = runs[side].manifest;
      return {
        dir: runs[side].dir,
        label,
        seed,
        trials: settings.trials,
        versions,
        carriedFrom,
        fingerprints,
      };
    }),
    leftOut: [...match.leftOut],
    models,
  };
}
