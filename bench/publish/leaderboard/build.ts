import { loadClaims } from '../../analysis/claims/load.js';
import { InputError, Problems } from '../../base/problems.js';
import { isFile } from '../../base/storage.js';
import { asJson, type Slot } from '../../run/folder/folder.js';
import { loadSuite } from '../../tasks/scenario/suite.js';
import { dataScript, pageFiles, type SiteFiles, writeSiteFiles } from '../site/shell.js';
import { writeViewer } from '../viewer/write.js';
import { boardOf, type Context, slotsShown } from './board.js';
import { BOARD_INDEX, type Board, boardPath, LEADERBOARD_VERSION, type Leaderboard } from './data.js';
import { findRuns } from './find.js';
import { checkSiteFolder, replaceSite } from './site-folder.js';
import type { StoredRun } from './stored-run.js';
import { suitesOf } from './suites.js';
import { leaderboardCsv, leaderboardMarkdown } from './text.js';

type Warn = (message: string) => void;

/** Keeps the page's size steady however long the history. leaderboard.json has every run. */
const RUNS_DRAWN = 90;

/** Each takes some 10 ms to prepare and 20 kB to store, so a larger board keeps one for each cell. */
const MOST_EPISODES = 1500;

function hasTrace({ folder }: StoredRun, slot: Slot): boolean {
  return folder !== undefined && isFile(folder.tracePath(slot));
}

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
    [BOARD_INDEX, dataScript({ ...leaderboard, boards: names })],
    ...boards.map((board): [string, string] => [boardPath(board.id), dataScript(drawn(board))]),
    ['leaderboard.md', leaderboardMarkdown(leaderboard)],
    ['leaderboard.csv', leaderboardCsv(leaderboard)],
    ['leaderboard.json', asJson(leaderboard)],
    // GitHub Pages would otherwise put a branch's files through Jekyll.
    ['.nojekyll', ''],
  ]);
}

/** Builds the site of every run at or under `paths`. */
export async function buildLeaderboard(
  paths: readonly string[],
  site: string,
  warn: Warn,
  mostEpisodes = MOST_EPISODES,
): Promise<Leaderboard> {
  checkSiteFolder(site);
  const { runs, damaged } = findRuns(paths);
  for (const { path, why } of damaged) warn(`Left out: ${path}: ${why}`);
  if (damaged.some(({ why }) => why.startsWith('episodes.jsonl')))
    warn('"bench report DIR --write" makes episodes.jsonl again from the traces.');
  if (runs.length === 0) throw new InputError('No run can be read, so no site was built.');

  const context = { ...(await contextOf(runs, warn)), mostEpisodes };
  const boards = suitesOf(runs, context.usual).map((suite) => boardOf(suite, context));
  const leftOut = damaged.map(({ name, why }) => ({ name, why }));
  const leaderboard = { formatVersion: LEADERBOARD_VERSION, boards, leftOut };
  for (const { id } of boards.filter(({ sampled }) => sampled))
    warn(
      `The board ${id} has over ${mostEpisodes} episodes, so its viewer has only the one that each cell opens.`,
    );
  await replaceSite(site, async (staging) => {
    for (const run of runs) {
      const { id, folder } = run;
      const slots = boards.flatMap((board) => slotsShown(board, run));
      if (!folder || slots.length === 0) continue;
      const broken = (await writeViewer(staging, id, folder, slots)).filter((row) => 'problem' in row);
      for (const row of broken) warn(`Warning: ${folder.tracePath(row)} cannot be shown. ${row.problem}`);
    }
    writeSiteFiles(staging, filesOf(leaderboard));
  });
  return leaderboard;
}
