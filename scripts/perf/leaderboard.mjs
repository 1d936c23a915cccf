// Times `bench leaderboard` on a synthetic history of 10 models x 60 scenarios x 5 trials x 30 nights.
// Its "models" are mixes of the oracle's and random's real episodes, so no figure in it is a result.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { digest } from '../../dist/bench/base/digest.js';
import { Problems } from '../../dist/bench/base/problems.js';
import { readRun } from '../../dist/bench/publish/leaderboard/stored-run.js';
import { resolveModel } from '../../dist/bench/run/config/model.js';
import { Config } from '../../dist/bench/run/config/schema.js';
import { RunFolder } from '../../dist/bench/run/folder/folder.js';
import { loadSuite } from '../../dist/bench/tasks/scenario/suite.js';
import { figure, inScratch, MAIN, measure } from './measure.mjs';

const [MODELS, SCENARIOS, TRIALS, NIGHTS] = [10, 60, 5, 30];

const chance = (...key) => Number.parseInt(digest(key.join()).slice(0, 8), 16) / 2 ** 32;

/** Only the last night has traces, as with `keepRuns: 1`. Its figures follow from them, or it would be left out. */
function writeRun(dir, source, night) {
  const date = new Date(Date.UTC(2000, 0, night)).toISOString();
  const models = Array.from({ length: MODELS }, (_, index) => `synthetic/model-${index}`).map((name) => ({
    name,
    endpoint: resolveModel(name, { config: Config.parse({}) }),
  }));
  const folder = new RunFolder(join(dir, date.slice(0, 10)), {
    ...source.manifest,
    createdAt: date,
    settings: { ...source.manifest.settings, models },
  });
  mkdirSync(folder.dir, { recursive: true });
  folder.writeManifest();
  const played = new Map(source.episodes.map((one) => [`${one.model} ${one.scenario} ${one.trial}`, one]));
  const episodes = models.flatMap(({ name }, index) =>
    folder.slots(name).map((slot) => {
      const skill = 0.9 - index * 0.07 - (index === 2 && night === NIGHTS ? 0.25 : 0);
      const odds = skill + (chance(slot.scenario) - 0.5) * 0.8;
      const from = played.get(
        `${chance(night, name, slot.scenario, slot.trial) < odds ? 'oracle' : 'random'} ${slot.scenario} ${slot.trial}`,
      );
      const perCall =
        ((0.3 + chance(name)) * (0.9 + chance(night, slot.scenario, slot.trial) / 5)) / 200 / 1.8 ** index;
      if (night === NIGHTS) {
        const trace = readFileSync(source.folder.tracePath(from), 'utf8')
          .replace(`"model":"${from.model}"`, `"model":"${name}"`)
          .replaceAll('"costUsd":0,', `"costUsd":${perCall},`);
        mkdirSync(dirname(folder.tracePath(slot)), { recursive: true });
        writeFileSync(folder.tracePath(slot), trace);
      }
      return { ...from, model: name, costUsd: from.calls * perCall, pricedCalls: from.calls };
    }),
  );
  if (night < NIGHTS) return folder.writeEpisodes(episodes);
  const traced = folder.score().episodes;
  folder.writeResults(traced, folder.summarize(traced));
}

export function leaderboard() {
  return inScratch(async (dir) => {
    const suite = await loadSuite({ paths: [], tags: [], backend: 'sim', skipLong: true }, new Problems());
    const ids = suite.slice(-SCENARIOS).map(({ id }) => id);
    const [source, history, site] = ['source', 'history', 'site'].map((name) => join(dir, name));
    const flags = ['--models', 'oracle,random', '--trials', `${TRIALS}`, '--out', source];
    await measure(dir, [MAIN, 'run', ...flags, '--scenarios', ...ids]);
    const played = readRun(source);
    for (let night = 1; night <= NIGHTS; night++) writeRun(history, played, night);

    const build = () => measure(dir, [MAIN, 'leaderboard', history, '--out', site]);
    const [first, again] = [await build(), await build()];
    if (first.stderr.includes('Left out')) throw new Error(first.stderr);
    const size = (files) => files.reduce((sum, file) => sum + statSync(join(site, file)).size, 0);
    const boards = readdirSync(join(site, 'boards')).map((name) => join('boards', name));
    const page = size(['index.html', 'assets/leaderboard.js', 'assets/leaderboard.css', ...boards]);
    const whole = size(readdirSync(site, { recursive: true }));
    const what = `${MODELS} models x ${ids.length} scenarios x ${TRIALS} trials x ${NIGHTS} nights`;
    const timed = (title, { seconds, cpuSeconds, megabytes }) =>
      figure(
        title,
        seconds,
        ' s',
        30,
        `${cpuSeconds.toFixed(1)} s of CPU, ${Math.round(megabytes)} MB of memory`,
      );
    return [
      timed(`A leaderboard of ${what}`, first),
      timed('The same, built again', again),
      figure(
        'Its first page, uncompressed',
        page / 1e3,
        ' kB',
        1000,
        `the whole site is ${Math.round(whole / 1e6)} MB`,
      ),
    ];
  });
}
