import { dollars, exactPercent, plural } from '../../base/format.js';
import { clopperPearson } from '../../base/stats/interval.js';
import type { ModelSummary, Summary } from '../../judge/score/summary.js';
import { isBaseline } from '../../run/baselines/baselines.js';
import type { Report } from '../../run/folder/standing.js';

interface Adequacy {
  readonly rate: number;
  /** `none`: every model's upper bound is under the rate. */
  readonly verdict: 'found' | 'undecided' | 'none';
  readonly model: string | null;
  readonly reason: string;
}

type Judged = Summary & Pick<Report, 'replayOf'>;

interface Candidate {
  readonly model: string;
  readonly lower: number;
  readonly upper: number;
  /** Per scored episode. Null if any call's cost is unknown. */
  readonly costUsd: number | null;
}

/** An episode without a score counts as a failure for the lower bound, and as a pass for the upper. */
function candidateOf(
  model: ModelSummary,
  { successScenarios: scenarios, trials, replayOf }: Judged,
): Candidate {
  const planned = scenarios * trials;
  const scored = model.episodes - model.unscored;
  // A replay spent nothing, which says nothing of what its models cost.
  const priced = !replayOf && model.unpricedCalls === 0 && scored > 0;
  return {
    model: model.model,
    lower: clopperPearson(model.verified / planned, scenarios)[0],
    upper: clopperPearson((model.verified + planned - (scored - model.graded)) / planned, scenarios)[1],
    costUsd: priced && model.costUsd !== null ? model.costUsd / scored : null,
  };
}

const costOf = ({ costUsd }: Candidate): number => costUsd ?? Number.POSITIVE_INFINITY;
const names = (models: readonly Candidate[]): string => models.map(({ model }) => model).join(', ');

/** The cheapest model whose 95% lower bound on completion, over scenarios, is at least `rate`. */
export function cheapestAdequate(summary: Judged, rate: number): Adequacy {
  const undecided = (reason: string): Adequacy => ({ rate, verdict: 'undecided', model: null, reason });
  if (summary.successScenarios === 0) return undecided('No scenario has a success condition.');
  const models = summary.models
    .filter(({ model }) => !isBaseline(model))
    .map((model) => candidateOf(model, summary));
  if (models.length === 0) return undecided('Only baselines played.');
  if (models.every(({ upper }) => upper < rate))
    return { rate, verdict: 'none', model: null, reason: "Every model's upper bound is under it." };

  const clear = models.filter(({ lower }) => lower >= rate);
  const [best] = clear.filter(({ costUsd }) => costUsd !== null).sort((a, b) => costOf(a) - costOf(b));
  const unpriced = clear.filter(({ costUsd }) => costUsd === null);
  const unknown = unpriced.length > 0 ? `Adequate, but of unknown cost: ${names(unpriced)}.` : '';
  if (!best) {
    const reachable = clopperPearson(1, summary.successScenarios)[0] >= rate;
    const why = reachable ? '' : `, and none could on ${plural(summary.successScenarios, 'scenario')}`;
    return undecided(unknown || `No model's lower bound clears it${why}.`);
  }
  const open = models.filter((one) => one.lower < rate && one.upper >= rate && costOf(one) < costOf(best));
  const reason = [
    `Its lower bound is ${Math.floor(best.lower * 100)}%, at ${dollars(best.costUsd)} an episode.`,
    open.length > 0 ? `Cheaper, and not ruled out: ${names(open)}.` : '',
    unknown,
  ];
  return { rate, verdict: 'found', model: best.model, reason: reason.filter(Boolean).join(' ') };
}

export function describeAdequacy({ rate, verdict, model, reason }: Adequacy): string {
  return `Cheapest adequate at ${exactPercent(rate)}: ${model ?? verdict}. ${reason}`;
}
