import { join } from 'node:path';
import { terminal } from '../../analysis/report/markdown.js';
import type { Flags } from '../../base/terminal/flags.js';
import { EXIT, printResult, say } from '../../base/terminal/output.js';
import { buildLeaderboard } from '../../publish/leaderboard/build.js';
import { rankingBlocks } from '../../publish/leaderboard/text.js';
import { readRequirements } from '../requirement-flags.js';

export async function run(flags: Flags): Promise<number> {
  const { problems } = flags;
  const [dirs, site] = [flags.values('dirs'), flags.text('out')];
  if (dirs.length === 0) problems.add('Give a run, or a folder of runs: bench leaderboard DIR... --out SITE');
  if (!flags.has('out')) problems.add('--out is required: the folder to build the site in.');
  const requirements = await readRequirements(flags);
  if (site === undefined) throw problems.toError();
  problems.throwIfAny();

  const leaderboard = await buildLeaderboard(dirs, site, say, {
    ...requirements,
    isSeedPrivate: flags.on('private-seed'),
    mostEpisodes: flags.on('all-episodes') ? Infinity : undefined,
  });
  printResult(flags, leaderboard, () => terminal(leaderboard.boards.flatMap(rankingBlocks)));
  say(`The site is at ${join(site, 'index.html')}`);
  return EXIT.done;
}
