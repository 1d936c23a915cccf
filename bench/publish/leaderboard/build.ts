import { loadClaims } from '../../analysis/claims/load.js';
import { Problems } from '../../base/problems.js';
import { asJson } from '../../run/folder/folder.js';
import { loadSuite } from '../../tasks/scenario/suite.js';
import { RUNS_FILE } from '../site/links.js';
import { dataScript, pageFiles, type SiteFiles, writeSiteFiles } from '../site/shell.js';
import { viewerFiles } from '../viewer/write.js';
import { type Admission, admitRuns } from './admit.js';
import { boardOf, type Context } from './board.js';
import { BOARD_INDEX, type Board, boardPath, LEADERBOARD_VERSION, type Leaderboard } from './data.js';
import { withOwnNames } from './namesakes.js';
import { hasTrace, writeEpisodes } from './site-episodes.js';
import { checkSiteFolder, replaceSite } from './site-folder.js';
import type { StoredRun } from './stored-run.js';
import { suitesOf } from './suites.js';
import { leaderboardCsv, leaderboardMarkdown } from './text.js';

type Warn = (message: string) => void;

/** Keeps the page's size steady however long the history. leaderboard.json has every run. */
const RUNS_DRAWN = 90;

/** Each takes some 10 ms to prepare and 20 kB to store, so a larger board keeps one for each cell. */
const MOST_EPISODES = 1500;

/** The bundled suite matters only to runs that played it, and a problem in it must not cost them their board. */
async function contextOf(runs: readonly StoredRun[], warn: Warn): Promise<Omit<Context, 'mostEpisodes'>> {
  if (!runs.some(({ manifest }) => manifest.scenarios.some(({ bundled }) => bundled)))
    return { claims: [], usual: [], hasTrace };
  const claims = await new Problems().attempt(() => loadClaims());
  if (!claims) warn('Warning: the claims are left out, as they do not load. "bench claims" says why.');
  const usual = await loadSuite({ paths: [], tags: [], backend: 'game', skipLong: true }, new Problems());
  return { claims: claims ?? [], usual: usual.map(({ id }) => id), hasTrace };
}

function filesOf(leaderboard: Leaderboard): SiteFiles {
  const { boards } = leaderboard;
  const names = boards.map(({ id, backend, suite, date, parts }) => ({ id, backend, suite, date, parts }));
  const drawn = (board: Board): Board => ({
    ...board,
    rows: board.rows.map((row) => ({
      ...row,
      trend: row.trend.slice(-RUNS_DRAWN),
      scoreTrend: row.scoreTrend.slice(-RUNS_DRAWN),
    })),
    moves: board.moves.slice(-RUNS_DRAWN),
  });
  return new Map([
    ...pageFiles('index.html', 'leaderboard', 'Leaderboard · stardew-bench'),
    // Even with no episodes, so that an old link to one is told what became of it.
    ...viewerFiles(),
    [BOARD_INDEX, dataScript({ ...leaderboard, boards: names })],
    ...boards.map((board): [string, string] => [boardPath(board.id), dataScript(drawn(board))]),
    ['leaderboard.md', leaderboardMarkdown(leaderboard)],
    ['leaderboard.csv', leaderboardCsv(leaderboard)],
    ['leaderboard.json', asJson(leaderboard)],
    // GitHub Pages would otherwise put a branch's files through Jekyll.
    ['.nojekyll', ''],
  ]);
}

export interface BuildOptions extends Admission {
  /** The most episodes that a board's viewer takes whole. */
  readonly mostEpisodes?: number | undefined;
}

/** Builds the site of every run at or under `paths`. */
export async function buildLeaderboard(
  paths: readonly string[],
  site: string,
  warn: Warn,
  { mostEpisodes = MOST_EPISODES, ...admission }: BuildOptions = {},
): Promise<Leaderboard> {
  checkSiteFolder(site, admission.isSeedPrivate);
  const { runs, leftOut } = await admitRuns(paths, admission, warn);
  const context = { ...(await contextOf(runs, warn)), mostEpisodes };
  const suites = suitesOf(runs, context.usual).map((suite) => ({ ...suite, runs: withOwnNames(suite.runs) }));
  const boards = suites.map((suite) => boardOf(suite, context));
  const leaderboard = { formatVersion: LEADERBOARD_VERSION, boards, leftOut };
  for (const { id } of boards.filter(({ sampled }) => sampled))
    warn(
      `The board ${id} has over ${mostEpisodes} episodes, so its viewer has only the one that each cell opens.`,
    );
  const write = async (staging: string): Promise<void> => {
    // Each run that has episodes adds itself to this list.
    writeSiteFiles(staging, new Map([[RUNS_FILE, dataScript([])]]));
    for (const [index, suite] of suites.entries()) {
      for (const run of suite.runs)
        await writeEpisodes({ site, staging }, run, !!boards[index]?.sampled, warn);
    }
    writeSiteFiles(staging, filesOf(leaderboard));
  };
  await replaceSite(site, write, admission.isSeedPrivate);
  return leaderboard;
}
