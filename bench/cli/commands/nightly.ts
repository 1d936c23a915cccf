import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { foldName } from '../../../harness/contract/text/nearest.js';
import { terminal } from '../../analysis/report/markdown.js';
import { dollars } from '../../base/format.js';
import { lockFolder } from '../../base/lock.js';
import { storing } from '../../base/storage.js';
import { Flags } from '../../base/terminal/flags.js';
import { EXIT, printResult, say } from '../../base/terminal/output.js';
import { addSpends } from '../../judge/score/spend.js';
import { isComplete, summarize } from '../../judge/score/summary.js';
import { buildLeaderboard } from '../../publish/leaderboard/build.js';
import { readNight } from '../../publish/leaderboard/night-file.js';
import { privateId } from '../../publish/leaderboard/private-seed.js';
import { checkSiteFolder } from '../../publish/leaderboard/site-folder.js';
import { rankingBlocks } from '../../publish/leaderboard/text.js';
import { describeMove } from '../../publish/leaderboard/words.js';
import { History, Night } from '../../publish/nightly/history.js';
import { nightOf } from '../../publish/nightly/night.js';
import { loadConfig } from '../../run/config/load.js';
import type { NightlySettings } from '../../run/config/nightly.js';
import { planOf } from '../../run/folder/manifest.js';
import { readRunRequest } from '../run-request.js';
import { run as benchRun, playRun } from './run.js';

const FORMAT_VERSION = 1;
const DEFAULT_DIR = join('results', 'nightly');

interface Job {
  readonly flags: Flags;
  readonly settings: NightlySettings;
  readonly history: History;
  readonly night: string;
  readonly site: string;
}

/** The flags of the `bench run` that starts the night's run, or goes on with it. */
function runFlags({ flags, settings, history, night }: Job): Flags {
  const { maxCostUsd, concurrency, instances, keepRuns, privateSeed, ...fixed } = settings;
  const dir = history.runOf(night);
  return new Flags({
    ...(history.hasRun(night) ? { resume: dir } : { ...fixed, out: dir }),
    'max-cost': maxCostUsd,
    concurrency,
    instances,
    config: flags.text('config'),
    // Left unread, since a problem in it must not quote its password.
    queue: flags.has('queue') ? flags.values('queue') : undefined,
    'queue-timeout': flags.text('queue-timeout'),
    'dry-run': flags.on('dry-run'),
    json: flags.on('json'),
  });
}

async function play(job: Job): Promise<void> {
  const { settings, history, night } = job;
  if (!history.hasRun(night) && existsSync(history.fileOf(night))) {
    say(`The night of ${night} is in the history, but its run is gone, so nothing more is played.`);
    say(`To play it afresh, delete ${history.fileOf(night)}`);
    return;
  }
  const request = await readRunRequest(runFlags(job), false);
  say(`${request.resumed ? 'Going on with' : 'Starting'} the night of ${night}.`);
  const names = (models: readonly string[]): string => models.map(foldName).sort().join();
  if (request.resumed && names(settings.models) !== names(request.settings.models.map(({ name }) => name)))
    say("Warning: a night keeps the models that it began with. The config's list applies from the next.");
  await playRun(request, async () => {});
}

async function publish({ flags, settings, history, night, site }: Job): Promise<number> {
  history.record(night);
  // The run stopped before it began, and has said why.
  if (!existsSync(history.fileOf(night))) return EXIT.incomplete;
  if (settings.keepRuns) history.prune(settings.keepRuns, night);
  const { id: publicId, manifest, episodes } = readNight(history.fileOf(night));
  const isSeedPrivate = settings.privateSeed;
  const id = isSeedPrivate ? privateId(manifest) : publicId;
  const sources = [history.historyDir, ...(history.hasRuns() ? [history.runsDir] : [])];
  const { boards } = await buildLeaderboard(sources, site, say, { isSeedPrivate, mostPlayed: Infinity });

  const own = boards.filter(({ rows }) =>
    rows.some(
      (row) =>
        row.run === id ||
        row.passedOver === night ||
        [...row.trend, ...row.scoreTrend].some((point) => point.run === id),
    ),
  );
  const moves = own.flatMap((board) => board.moves).filter((move) => move.run === id);
  const compared = own.some(({ rows }) =>
    rows.some(({ trend, scoreTrend }) =>
      [trend, scoreTrend].some((points) => points.findIndex((point) => point.run === id) > 0),
    ),
  );
  const summary = summarize(planOf(manifest), episodes);
  const complete = isComplete(summary);
  const quiet = compared
    ? 'No significant move, since the last night or over a longer time.'
    : 'No earlier result on this board to compare with.';
  printResult(flags, { formatVersion: FORMAT_VERSION, night, complete, site, compared, moves, summary }, () =>
    terminal([
      `The night of ${night} is ${complete ? 'complete' : 'incomplete'}. Cost: ${dollars(addSpends(episodes).costUsd)}.`,
      ...own.flatMap(rankingBlocks),
      { list: moves.length > 0 ? ['Significant moves:', ...moves.map(describeMove)] : [quiet] },
    ]),
  );
  say(`The site is at ${join(site, 'index.html')}`);
  return complete ? EXIT.done : EXIT.incomplete;
}

export async function run(flags: Flags): Promise<number> {
  const { problems } = flags;
  const tonight = nightOf(new Date());
  const night = flags.text('night') ?? tonight;
  const dir = flags.text('dir') ?? DEFAULT_DIR;
  const site = flags.text('out') ?? join(dir, 'site');
  const history = new History(dir);
  // A run under another night's date would be a made-up point in the trend.
  if (!Night.safeParse(night).success)
    problems.add(`--night takes a date such as ${tonight}, not "${night}".`);
  else if (night !== tonight && !history.hasRun(night))
    problems.add(`--night: there is no run in ${history.runOf(night)} to go on with. Tonight is ${tonight}.`);
  const config = await problems.attempt(() => loadConfig(flags.text('config')));
  if (config && !config.nightly) {
    const file = flags.text('config') ?? 'bench.config.yaml';
    problems.add(
      `${file} needs a "nightly" section, such as:\n  nightly:\n    models: [oracle, random]\n    maxCostUsd: 5`,
    );
  }
  await problems.attempt(() => checkSiteFolder(site, config?.nightly?.privateSeed));
  if (!config?.nightly) throw problems.toError();
  problems.throwIfAny();

  const job = { flags, settings: config.nightly, history, night, site };
  if (flags.on('dry-run')) return benchRun(runFlags(job));
  storing(dir, () => mkdirSync(dir, { recursive: true }));
  const release = lockFolder(dir);
  try {
    // Checked a second time, because the nightly folder may have just been made inside the site's.
    checkSiteFolder(site, job.settings.privateSeed);
    await play(job);
    return await publish(job);
  } finally {
    release();
  }
}
