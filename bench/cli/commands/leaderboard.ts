import { join } from 'node:path';
import { buildLeaderboard } from '../../leaderboard/build.js';
import { rankingBlocks } from '../../leaderboard/text.js';
import { terminal } from '../../report/markdown.js';
import type { Flags } from '../flags.js';
import { EXIT, printResult, say } from '../output.js';

export async function run(flags: Flags): Promise<number> {
  const { faults } = flags;
  const [dirs, site] = [flags.values('dirs'), flags.text('out')];
  if (dirs.length === 0) faults.add('Give a run, or a folder of runs: bench leaderboard DIR... --out SITE');
  if (!flags.has('out')) faults.add('--out is required: the folder to build the site in.');
  if (site === undefined) throw faults.toError();
  faults.throwIfAny();

  const leaderboard = await buildLeaderboard(
    dirs,
    site,
    say,
    flags.on('all-episodes') ? Infinity : undefined,
  );
  printResult(flags, leaderboard, () => terminal(leaderboard.boards.flatMap(rankingBlocks)));
  say(`The site is at ${join(site, 'index.html')}`);
  return EXIT.done;
}
