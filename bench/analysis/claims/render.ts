import { groupBy } from '../../../harness/base/collections.js';
import { exactPercent, NONE, percent, plural, range, someOf, table } from '../../base/format.js';
import type { TestSuite } from '../report/junit.js';
import type { Block } from '../report/markdown.js';
import { type ClaimResult, MOST_TRIALS, type ModelVerdict } from './judge.js';

const WORDS = { supported: 'supported', refuted: 'refuted', undecided: 'not yet decided' } as const;
const STATUS = { supported: 'passed', refuted: 'failure', undecided: 'skipped' } as const;

const HEADER = ['model', 'verdict', 'scored', 'completion', '95% CI', 'waste', '95% CI', 'to decide'];
const METHOD = [
  "Intervals are 95% (Clopper-Pearson, for rates) with n = the claim's episodes: they describe these scenarios only.",
  'An episode without a score counts against the model in one bound, and for it in the other.',
  '"To decide" is a fresh run at the same rates. Adding trials to this run would break the 95%.',
];

function toDecide({ verdict, freshRun }: ModelVerdict): string {
  if (verdict !== 'undecided') return NONE;
  if (!freshRun) return `over ${MOST_TRIALS} trials`;
  return `${plural(freshRun.trials, 'trial')} (${plural(freshRun.episodes, 'episode')})`;
}

function blocksOf(result: ClaimResult): Block[] {
  const { title, claim, backend, scenarios, lacking, episodes, models } = result;
  const heading = { heading: `${title}, on ${backend}` };
  if (scenarios.length === 0) return [heading, `${claim} Not yet decided: no scenario tests it.`];
  const measure = result.minRelativeScore === undefined ? 'completion' : 'relative score';
  const waste = result.maxWaste < 1 ? ` and waste of ${exactPercent(result.maxWaste)} or less` : '';
  const floor = result.minSkillCompletion
    ? [`Needs completion of ${exactPercent(result.minSkillCompletion)} or more in each skill.`]
    : [];
  const narrower =
    result.requires.length > 0 ? [`Needs these claims too: ${result.requires.join(', ')}.`] : [];
  const needs = `Needs ${measure} of ${exactPercent(result.minRelativeScore ?? result.minCompletion)} or more${waste}, on ${plural(scenarios.length, 'scenario')}.`;
  const lacks = `This run cannot support it, as it lacks these or played another version: ${someOf(lacking)}.`;
  const rows = models.map((one) => [
    one.model,
    WORDS[one.verdict],
    `${one.scored}/${episodes}`,
    percent(one.relativeScoreInterval ? (one.relativeScore ?? null) : one.completion),
    range(one.relativeScoreInterval ?? one.completionInterval),
    percent(one.waste),
    range(one.wasteInterval),
    toDecide(one),
  ]);
  return [
    heading,
    { list: [claim, needs, ...floor, ...narrower, ...(lacking.length > 0 ? [lacks] : [])] },
    {
      table:
        lacking.length < scenarios.length
          ? [HEADER.map((title) => (title === 'completion' ? measure : title)), ...rows]
          : [],
      textColumns: 2,
    },
    {
      list:
        lacking.length < scenarios.length
          ? models.flatMap(({ model, why }) => (why ? [`${model}: ${why}.`] : []))
          : [],
    },
  ];
}

export function claimBlocks(results: readonly ClaimResult[]): Block[] {
  return [...results.flatMap(blocksOf), { list: METHOD }];
}

export function claimSuites(results: readonly ClaimResult[]): TestSuite[] {
  return results.map(({ title, backend, models }) => ({
    name: `${title}, on ${backend}`,
    cases: models.map(({ model, verdict, completionInterval, relativeScoreInterval, wasteInterval }) => ({
      name: model,
      status: STATUS[verdict],
      message: `${WORDS[verdict]}: ${relativeScoreInterval ? 'relative score' : 'completion'} ${range(relativeScoreInterval ?? completionInterval)}, waste ${range(wasteInterval)}`,
    })),
  }));
}

/** For a run's closing table: a line for each claim that it covers. */
export function claimsGrid(results: readonly ClaimResult[]): string {
  const covered = results.filter((result) => result.covered);
  const [first] = covered;
  if (!first) return '';
  const grid = table([
    [`claim, on ${first.backend}`, ...first.models.map(({ model }) => model)],
    ...covered.map(({ title, models }) => [title, ...models.map(({ verdict }) => verdict)]),
  ]);
  const reasons = covered.flatMap(({ title, models }) =>
    [
      ...groupBy(
        models.filter(({ verdict }) => verdict === 'undecided'),
        ({ why }) => why ?? '',
      ),
    ].map(([why, alike]) => `${title} is undecided for ${someOf(alike.map(({ model }) => model))}: ${why}.`),
  );
  return [grid, ...reasons].join('\n');
}
