import { BACKEND_TITLES } from '../../analysis/report/closing.js';
import { type Block, markdown } from '../../analysis/report/markdown.js';
import { percent, plain, plural, range } from '../../base/format.js';
import { CALL_CLASSES, WASTED } from '../../judge/score/classes.js';
import { ratio } from '../../judge/score/summary.js';
import { toCsv } from '../../run/folder/csv.js';
import { inPlaceOrder, pairwiseTable, RANK_RANGES, rankRange } from '../../run/folder/rank-words.js';
import type { Board, Leaderboard, Part, Row } from './data.js';
import { EVIDENCE_WORDS } from './evidence-words.js';
import { bestValueOf, MEASURES, type Measure, titleOf } from './measures.js';
import {
  costOf,
  describeMove,
  meanScoreOf,
  notesOn,
  passesIn,
  RANKING_METHOD,
  SCORE_METHOD,
  VERDICTS,
} from './words.js';

type Column = readonly [title: string, cell: (row: Row) => string | number];

function columnsOf(measure: Measure): Column[] {
  const first: Column[] = [
    ['rank', (row) => (row.baseline ? 'baseline' : rankRange(measure.placing(row)))],
    ['model', (row) => row.model],
  ];
  const figure: Column[] = [
    [measure.title.toLowerCase(), (row) => percent(measure.figure(row))],
    ['95% CI', (row) => range(measure.interval(row))],
  ];
  const last: Column[] = [
    ['cost/episode', (row) => costOf(row, measure.cost(row))],
    ['run', (row) => row.date],
    ['evidence', (row) => EVIDENCE_WORDS[row.evidence]],
  ];
  if (measure.name === 'score') return [...first, ...figure, ...last];
  return [
    ...first,
    ['verified', passesIn],
    ...figure,
    ['wasted', (row) => percent(row.wastedRatio)],
    ['errors only', (row) => percent(row.erroredRatio)],
    ['false claims', (row) => row.falseClaims],
    ...last,
  ];
}

/** A line for each scenario, as a column each would not fit a terminal. */
function meansTable({ scenarios }: Board, rows: readonly Row[]): string[][] {
  return [
    ['mean score', ...rows.map(({ model }) => model)],
    ...scenarios
      .filter(MEASURES.score.covers)
      .map(({ id }) => [id, ...rows.map((row) => meanScoreOf(row, id))]),
  ];
}

function partBlocks(board: Board, part: Part): Block[] {
  const measure = MEASURES[part.measure];
  const columns = columnsOf(measure);
  const rows = measure.rows(board);
  const pairs = pairwiseTable('pairs', inPlaceOrder(rows, measure.placing));
  const value = bestValueOf(measure, rows);
  const scenarios = plural(board.scenarios.filter(measure.covers).length, 'scenario');
  return [
    { heading: `${titleOf(part)} on ${BACKEND_TITLES[board.backend]}: suite ${board.suite}, ${scenarios}` },
    {
      table: [columns.map(([title]) => title), ...rows.map((row) => columns.map(([, cell]) => cell(row)))],
      textColumns: 2,
    },
    ...(measure.name === 'score' ? [SCORE_METHOD, { table: meansTable(board, rows) }] : []),
    { table: pairs },
    pairs.length > 0 ? RANK_RANGES : '',
    value ? `Best value: ${value.model}.` : '',
  ];
}

export function rankingBlocks(board: Board): Block[] {
  return [
    ...board.parts.flatMap((part) => partBlocks(board, part)),
    { list: board.rows.flatMap((row) => notesOn(row).map((note) => `${row.model}. ${note}`)) },
  ];
}

function boardBlocks(board: Board): Block[] {
  const { rows, claims, moves } = board;
  const frontiers = Object.values(MEASURES).map(({ title, isEfficient }) => {
    const models = rows.filter(isEfficient).map(({ model }) => model);
    return models.length > 0 ? `Best for their price, by ${title.toLowerCase()}: ${models.join(', ')}.` : '';
  });
  const waste = rows.map((row) => [
    row.model,
    ...WASTED.map((name) => percent(ratio(row.classes[name], row.calls))),
  ]);
  const verdicts = rows.map(({ model }, index) => [
    model,
    ...claims.map(({ models }) => VERDICTS[models[index]?.verdict ?? 'undecided']),
  ]);
  return [
    ...rankingBlocks(board),
    ...frontiers,
    {
      list: moves
        .filter((move) => rows.some(({ run, model }) => run === move.run && model === move.model))
        .map(describeMove),
    },
    { table: [['wasted calls', ...WASTED], ...waste] },
    {
      table: claims.length > 0 ? [['claims', ...claims.map(({ title }) => title)], ...verdicts] : [],
      textColumns: claims.length + 1,
    },
    'To reproduce a row:',
    { code: rows.map(({ command }) => command).join('\n') },
    ...rows.flatMap(({ model, config }) =>
      config ? [`The bench.config.yaml for ${model}:`, { code: config }] : [],
    ),
  ];
}

export function leaderboardMarkdown({ boards, leftOut }: Leaderboard): string {
  return markdown([
    ...boards.flatMap(boardBlocks),
    RANKING_METHOD,
    { list: leftOut.map(({ name, why }) => `Left out: ${name}. ${why}`) },
  ]);
}

const COLUMNS = [
  'backend',
  'suite',
  'rank',
  'model',
  'baseline',
  'unranked',
  'episodes',
  'verified',
  'unscored',
  'unplayed',
  'completionRate',
  'completionLow',
  'completionHigh',
  'calls',
  'wastedCalls',
  'wastedRatio',
  'erroredRatio',
  ...CALL_CLASSES,
  'falseClaims',
  'costUsd',
  'costPerEpisodeUsd',
  'costPerVerifiedUsd',
  'unpricedCalls',
  'frontier',
  'date',
  'release',
  'seed',
  'trials',
  'command',
  'formatVersion',
  'graded',
  'scoreRank',
  'relativeScore',
  'relativeScoreLow',
  'relativeScoreHigh',
  'place',
  'worstRank',
  'scorePlace',
  'worstScoreRank',
  'evidence',
  'label',
];

export function leaderboardCsv({ boards, formatVersion }: Leaderboard): string {
  const lines = boards.flatMap(({ backend, suite, rows }) =>
    rows.map((row) => ({
      ...row,
      ...row.classes,
      model: plain(row.model),
      command: plain(row.command),
      label: row.label && plain(row.label),
      backend,
      suite,
      baseline: String(row.baseline),
      frontier: String(row.frontier),
      completionLow: row.completionInterval?.[0],
      completionHigh: row.completionInterval?.[1],
      relativeScoreLow: row.relativeScoreInterval?.[0],
      relativeScoreHigh: row.relativeScoreInterval?.[1],
      place: row.placing?.place,
      worstRank: row.placing?.range[1],
      scorePlace: row.scorePlacing?.place,
      worstScoreRank: row.scorePlacing?.range[1],
      formatVersion,
    })),
  );
  return toCsv(lines, COLUMNS);
}
