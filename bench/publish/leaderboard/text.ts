import { BACKEND_TITLES } from '../../analysis/report/closing.js';
import { type Block, markdown } from '../../analysis/report/markdown.js';
import { NONE, percent, plain, plural, range } from '../../base/format.js';
import { CALL_CLASSES, WASTED } from '../../judge/score/classes.js';
import { ratio } from '../../judge/score/summary.js';
import { toCsv } from '../../run/folder/csv.js';
import type { Board, Leaderboard } from './data.js';
import {
  costOf,
  describeMove,
  notesOn,
  RANKING_METHOD,
  SCORE_METHOD,
  scoreTable,
  VERDICTS,
} from './words.js';

const HEADER = [
  'rank',
  'model',
  'verified',
  'completion',
  '95% CI',
  'wasted',
  'errors only',
  'false claims',
  'cost/episode',
  'run',
];

export function rankingBlocks(board: Board): Block[] {
  const { backend, suite, scenarios, rows } = board;
  const table = rows.map((row) => [
    row.rank ?? (row.baseline ? 'baseline' : NONE),
    row.model,
    `${row.verified}/${row.episodes - row.unscored - row.graded}`,
    percent(row.completionRate),
    range(row.completionInterval),
    percent(row.wastedRatio),
    percent(row.erroredRatio),
    row.falseClaims,
    costOf(row, row.costPerEpisodeUsd),
    row.date,
  ]);
  return [
    { heading: `${BACKEND_TITLES[backend]}: suite ${suite}, ${plural(scenarios.length, 'scenario')}` },
    { table: [HEADER, ...table], textColumns: 2 },
    { table: scoreTable(board, rows), textColumns: 2 },
    board.byScore.length > 0 ? SCORE_METHOD : '',
    { list: rows.flatMap((row) => notesOn(row).map((note) => `${row.model}. ${note}`)) },
  ];
}

function boardBlocks(board: Board): Block[] {
  const { rows, claims, moves } = board;
  const frontier = rows.filter((row) => row.frontier).map(({ model }) => model);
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
    frontier.length > 0 ? `On the frontier of completion against cost: ${frontier.join(', ')}.` : '',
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
];

export function leaderboardCsv({ boards, formatVersion }: Leaderboard): string {
  const lines = boards.flatMap(({ backend, suite, rows }) =>
    rows.map((row) => ({
      ...row,
      ...row.classes,
      model: plain(row.model),
      command: plain(row.command),
      backend,
      suite,
      baseline: String(row.baseline),
      frontier: String(row.frontier),
      completionLow: row.completionInterval?.[0],
      completionHigh: row.completionInterval?.[1],
      relativeScoreLow: row.relativeScoreInterval?.[0],
      relativeScoreHigh: row.relativeScoreInterval?.[1],
      formatVersion,
    })),
  );
  return toCsv(lines, COLUMNS);
}
