import { groupBy, sum } from '../../../harness/base/collections.js';
import { amount, dollars, exactPercent, NONE, percent, plural } from '../../base/format.js';
import { BACKEND_TITLES } from '../report/closing.js';
import type { TestCase, TestSuite } from '../report/junit.js';
import type { Block } from '../report/markdown.js';
import { SIDES } from './match.js';
import type { Comparison, Detectable, LeftOut, Measure, ModelComparison, ScoreComparison } from './record.js';

type Row = ModelComparison['scenarios'][number];

const VERDICTS = { pass: 'no regression found', regression: 'REGRESSION', incomplete: 'incomplete' } as const;
const ROWS_SHOWN = 12;

const chance = (p: number | null): string => (p === null ? NONE : String(Number(p.toPrecision(2))));
const score = ({ passes, trials }: Row['base']): string => `${passes}/${trials}`;

function titleOf(model: ModelComparison): string {
  return model.base === model.new ? model.base : `${model.base} to ${model.new}`;
}

/** 0 when a side has nothing scored. */
function shift({ base, new: next }: Row): number {
  return next.passes / next.trials - base.passes / base.trials || 0;
}

function describeTest({ test, scenarios }: ModelComparison): string {
  if (test) {
    return `Completion: p = ${chance(test.suite)} for the suite and ${chance(test.worst)} for the worst scenario. Either at or under ${chance(test.threshold)} is a regression.`;
  }
  const broken = scenarios.flatMap((row) => row.broken).length;
  return `Baselines on one seed need no test: ${plural(broken, 'episode')} went from pass to fail, and any one blocks.`;
}

function describeScores({ test, worlds, scenarios }: ScoreComparison): string {
  if (!test) {
    const fell = sum(scenarios, (one) => one.fell);
    return `Baselines on one seed need no test: the score fell in ${plural(fell, 'world')}, and any one blocks.`;
  }
  const needed = Math.ceil(-Math.log2(test.threshold));
  const tooFew = worlds < needed ? ` No fall can be caught in fewer than ${needed}.` : '';
  return `Scores: p = ${chance(test.p)} for a fall, paired over ${plural(worlds, 'world')}. At or under ${chance(test.threshold)} is a regression.${tooFew}`;
}

function scoreRows({ scores }: ModelComparison): (string | number)[][] {
  const rows =
    scores?.scenarios.map((one) => [one.id, amount(one.base), amount(one.new), one.rose, one.fell]) ?? [];
  return rows.length > 0 ? [['mean score', 'base', 'new', 'rose in', 'fell in'], ...rows] : [];
}

function describePower({ drop, power, oneBreak }: Detectable): string {
  const broad =
    drop === null
      ? `could not catch even a fall to 0% completion ${exactPercent(power)} of the time`
      : `would catch a broad drop of ${plural(Math.ceil(drop * 100), 'point')} ${exactPercent(power)} of the time`;
  return `Runs of this size ${broad}. They would catch one scenario that breaks outright ${percent(oneBreak)} of the time.`;
}

function describeMissing({ missing }: ModelComparison): string[] {
  return SIDES.filter((side) => missing[side] > 0).map(
    (side) => `The ${side} run has ${plural(missing[side], 'episode')} unplayed or unscored.`,
  );
}

function modelBlocks(model: ModelComparison): Block[] {
  const row = (
    name: string,
    { base, new: next, p }: Measure,
    show: (value: number | null) => string,
  ): string[] => [name, show(base), show(next), chance(p)];
  const moved = model.scenarios
    .filter((one) => shift(one) !== 0 || one.broken.length > 0)
    .sort((a, b) => Math.sign(b.broken.length) - Math.sign(a.broken.length) || shift(a) - shift(b));
  const shown = moved.slice(0, ROWS_SHOWN).map((one) => {
    const trials = one.broken.length > 0 ? ` (broke in trial ${one.broken.join(', ')})` : '';
    return [one.id + trials, score(one.base), score(one.new)];
  });
  const { scores } = model;
  const canPass = model.scenarios.length > 0;
  const notes = [
    ...(canPass ? [describeTest(model)] : []),
    ...(model.detectable ? [describePower(model.detectable)] : []),
    ...(scores ? [describeScores(scores)] : []),
    ...describeMissing(model),
  ];
  return [
    { heading: `${titleOf(model)}: ${VERDICTS[model.verdict]}` },
    {
      table: [
        ['measure', 'base', 'new', 'p'],
        ...(canPass ? [row('completion', { ...model.completion, p: null }, percent)] : []),
        ...(scores && scores.relativeScore.base !== null
          ? [row('relative score', { ...scores.relativeScore, p: null }, percent)]
          : []),
        row('wasted', model.wastedRatio, percent),
        row('calls per episode', model.callsPerEpisode, (calls) => calls?.toFixed(1) ?? NONE),
        row('cost per episode', model.costPerEpisodeUsd, dollars),
      ],
    },
    { list: notes },
    { table: shown.length > 0 ? [['scenario', 'base', 'new'], ...shown] : [] },
    moved.length > ROWS_SHOWN ? `${moved.length - ROWS_SHOWN} more moved; --json has them all.` : '',
    { table: scoreRows(model) },
  ];
}

export function describeLeftOut(leftOut: readonly LeftOut[]): string[] {
  return [...groupBy(leftOut, ({ kind, why }) => `${kind}s left out, ${why}`)].map(
    ([title, group]) =>
      `${title.charAt(0).toUpperCase()}${title.slice(1)}: ${group.map(({ name }) => name).join(', ')}.`,
  );
}

function methodNotes({ models }: Comparison): string[] {
  const signFlip = 'Waste, calls and cost have two-sided sign-flip tests over scenarios, and never block.';
  const simulated = models.flatMap(({ detectable }) => detectable ?? []);
  if (!simulated[0]) return [signFlip];
  const trials = plural(Math.max(...simulated.map((one) => one.trials)), 'trial');
  return [
    signFlip,
    `What runs would catch is from ${simulated[0].simulations} seeded simulations of up to ${trials}, with the base's rates taken as true and all lowered in proportion.`,
  ];
}

export function comparisonBlocks(comparison: Comparison): Block[] {
  const { backend, base, new: next, against, models } = comparison;
  const run = ({ dir, label, seed, trials, carriedFrom }: Comparison['base']): string =>
    `${dir} (seed ${seed}, ${plural(trials, 'trial')}${carriedFrom ? `, carried from release ${carriedFrom.release}` : ''}${label ? `, labelled "${label}"` : ''})`;
  const changed = (['prompts', 'code'] as const).filter(
    (part) => base.fingerprints[part] !== next.fingerprints[part],
  );
  const compared = new Set(
    models.flatMap((one) => [...one.scenarios, ...(one.scores?.scenarios ?? [])].map(({ id }) => id)),
  );
  const isUnpaired = base.seed !== next.seed && models.some(({ scores }) => scores);
  const facts = [
    `Backend: ${BACKEND_TITLES[backend]}. ${plural(compared.size, 'scenario')} compared.`,
    `Base: ${run(base)}${against ? `, played by commit ${against.slice(0, 12)}` : ''}.`,
    `New: ${run(next)}.`,
    changed.length > 0 ? `Changed between them: ${changed.join(' and ')}.` : 'The same code played both.',
    ...(isUnpaired
      ? ['The seeds differ, so scores are paired across different worlds, and a fall is harder to catch.']
      : []),
    ...describeLeftOut(comparison.leftOut),
  ];
  return [
    { list: facts },
    ...models.flatMap(modelBlocks),
    { list: methodNotes(comparison) },
    { heading: `Result: ${VERDICTS[comparison.verdict]}` },
  ];
}

/** A scenario fails by itself only where no test is needed: elsewhere, chance may be what lowered it. */
function scenarioCase(row: Row, { base, new: next }: Comparison): TestCase {
  const short = row.base.trials < base.trials || row.new.trials < next.trials;
  return {
    name: row.id,
    status: row.broken.length > 0 ? 'failure' : short ? 'error' : 'passed',
    message: `${score(row.base)} to ${score(row.new)}${short ? ', with episodes missing' : ''}`,
  };
}

function completionFell({ verdict, scores, test, scenarios }: ModelComparison): boolean {
  if (!scores?.regressed) return verdict === 'regression';
  return test
    ? Math.min(test.suite, test.worst) <= test.threshold
    : scenarios.some(({ broken }) => broken.length > 0);
}

export function comparisonSuites(comparison: Comparison): TestSuite[] {
  const suites = comparison.models.map((model) => {
    const missing = describeMissing(model);
    const verdictCase = (name: string, regressed: boolean, test: string): TestCase => ({
      name,
      status: regressed ? 'failure' : missing.length > 0 ? 'error' : 'passed',
      message: [test, ...missing].join(' '),
    });
    const { scores, scenarios } = model;
    const cases = model.scenarios.map((row) => scenarioCase(row, comparison));
    return {
      name: titleOf(model),
      cases: [
        ...(scenarios.length > 0
          ? [verdictCase('completion', completionFell(model), describeTest(model))]
          : []),
        ...(scores ? [verdictCase('scores', scores.regressed, describeScores(scores))] : []),
        ...cases,
      ],
    };
  });
  const skipped = comparison.leftOut.map(
    ({ name, why }): TestCase => ({ name, status: 'skipped', message: why }),
  );
  return skipped.length > 0 ? [...suites, { name: 'left out', cases: skipped }] : suites;
}
