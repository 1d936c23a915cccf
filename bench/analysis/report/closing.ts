import type { BackendLabel } from '../../../harness/contract/protocol/messages.js';
import { compact, dollars, NONE, percent, plain, plural, range, table } from '../../base/format.js';
import { nameVersions } from '../../base/versions.js';
import type { ModelSummary } from '../../judge/score/summary.js';
import type { CarriedFrom } from '../../run/folder/manifest.js';
import { inPlaceOrder, pairwiseTable, RANK_RANGES } from '../../run/folder/rank-words.js';
import { type Report, standingTable } from '../../run/folder/standing.js';
import { whyUnranked } from '../../run/folder/unranked.js';
import { roleTable } from './roles.js';
import { inScoreOrder, milestoneTable, scoreTables } from './scores.js';

export const BACKEND_TITLES: Record<BackendLabel, string> = {
  sim: 'sim (the simulator, not the game)',
  game: 'game',
  'test-host': 'test-host (a stand-in for the game, not the game)',
};

function rowOf(model: ModelSummary): string[] {
  const { inputTokens, outputTokens, costUsd, callsOverOracle } = model;
  const atLeast = costUsd !== null && model.unpricedCalls > 0 ? '+' : '';
  return [
    model.model,
    `${model.verified}/${model.episodes - model.unscored - model.graded}`,
    percent(model.completionRate),
    range(model.completionInterval),
    percent(model.wastedRatio),
    percent(model.erroredRatio),
    String(model.falseClaims),
    String(model.calls),
    callsOverOracle === null ? NONE : `${callsOverOracle.toFixed(1)}x`,
    inputTokens + outputTokens === 0 ? NONE : compact(inputTokens + outputTokens),
    dollars(costUsd) + atLeast,
    model.verified === 0 ? NONE : dollars(model.costPerVerifiedUsd) + atLeast,
  ];
}

function skillTable(models: readonly ModelSummary[]): string {
  const skills = [
    ...new Set(
      models.flatMap((model) =>
        model.skills.filter((one) => one.graded < one.episodes).map(({ skill }) => skill),
      ),
    ),
  ].sort();
  const rate = (model: ModelSummary, name: string): string =>
    percent(model.skills.find(({ skill }) => skill === name)?.completionRate ?? null);
  return table([
    ['by skill', ...models.map(({ model }) => model)],
    ...skills.map((skill) => [skill, ...models.map((model) => rate(model, skill))]),
  ]);
}

function notesOn({
  model,
  causes,
  unplayed,
  unpricedCalls,
  truncatedCalls,
  repairedCalls,
}: ModelSummary): string[] {
  const notes = causes.map(
    ({ cause, episodes, detail }) => `${plural(episodes, 'episode')} unscored (${cause}): ${detail}`,
  );
  if (unplayed > 0) notes.push(`${plural(unplayed, 'episode')} not played.`);
  if (unpricedCalls > 0)
    notes.push(`${plural(unpricedCalls, 'call')} of unknown cost, which the total leaves out.`);
  if (truncatedCalls > 0)
    notes.push(`${plural(truncatedCalls, 'call')} cut off at the token cap; maxTokens raises it.`);
  if (repairedCalls > 0) notes.push(`${plural(repairedCalls, 'call')} needed repair to be read.`);
  return notes.map((note) => `${model}: ${note}`);
}

const HEADER = [
  'model',
  'verified',
  'rate',
  '95% CI',
  'wasted',
  'errored',
  'false claims',
  'calls',
  'vs oracle',
  'tokens',
  'cost',
  'per verified',
];

export function describeCarried({ release, versions }: CarriedFrom): string {
  return `Carried from release ${release} (${nameVersions(versions, ['world', 'scorer'])}) by bench upgrade.`;
}

/** A rate leaves out the episodes that have no score, so their number stands in its row whenever there are any. */
function withUnscored(rows: string[][], models: Report['models']): string[][] {
  if (models.every(({ unscored, unplayed }) => unscored + unplayed === 0)) return rows;
  const cells = models.map(
    ({ unscored, unplayed, unranked }) => `${unscored + unplayed}${unranked ? ' (unranked)' : ''}`,
  );
  return rows.map((row, index) => [...row, cells[index - 1] ?? 'unscored']);
}

const OF_ANY_PLAY = ['model', 'wasted', 'errored', 'calls', 'tokens', 'cost', 'unscored'];

/** Where nothing passes or fails, the scores lead and the columns about completion are left out. */
function resultTables(summary: Report, models: Report['models']): string[] {
  const rows = withUnscored([HEADER, ...models.map(rowOf)], models);
  if (summary.successScenarios > 0)
    return [
      table(rows),
      standingTable(models),
      table(
        pairwiseTable(
          'pairs, by rate',
          inPlaceOrder(models, ({ placing }) => placing),
        ),
      ),
      skillTable(models),
      milestoneTable(models),
      scoreTables(summary),
    ];
  const kept = rows.map((row) => row.filter((_, column) => OF_ANY_PLAY.includes(rows[0]?.[column] ?? '')));
  return [scoreTables(summary), table(kept)];
}

/** The table that closes a run, the highest rate first, and the unranked last. */
export function closingTable(summary: Report): string {
  // Runs of scorer 1 mark no model as unranked, and a rate over a few episodes must not lead those either.
  const lacks = (model: Report['models'][number]): number =>
    Number((model.unranked ?? whyUnranked(model, 0)) !== null);
  const models = inScoreOrder(summary).toSorted(
    (a, b) => lacks(a) - lacks(b) || (b.completionRate ?? 0) - (a.completionRate ?? 0),
  );
  const isContest = models.filter(({ placing, scorePlacing }) => placing ?? scorePlacing).length > 1;
  return [
    `Backend: ${BACKEND_TITLES[summary.backend]}. ${plural(summary.scenarios, 'scenario')} x ${plural(summary.trials, 'trial')}.`,
    summary.label ? `Label: ${plain(summary.label)}` : '',
    summary.replayOf
      ? `A replay of the run of ${summary.replayOf.createdAt}: no model was asked, and nothing was spent.`
      : '',
    summary.carriedFrom ? describeCarried(summary.carriedFrom) : '',
    ...resultTables(summary, models),
    isContest ? RANK_RANGES : '',
    roleTable(models),
    models.flatMap(notesOn).join('\n'),
  ]
    .filter((part) => part !== '')
    .join('\n\n');
}
