// Times `bench leaderboard` on a synthetic history of 10 models x 60 scenarios x 5 trials x 30 nights.
// Its "models" are mixes of the oracle's and random's real episodes, so no figure in it is a result.
// Usage: node scripts/perf/leaderboard.mjs [NEW_FOLDER_TO_KEEP]
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { digest } from '../../dist/bench/digest.js';
import { Faults } from '../../dist/bench/input/faults.js';
import { writeNight } from '../../dist/bench/leaderboard/night-file.js';
import { readRun } from '../../dist/bench/leaderboard/stored-run.js';
import { packagePath } from '../../dist/bench/paths.js';
import { RunFolder } from '../../dist/bench/run/folder.js';
import { loadSuite } from '../../dist/bench/scenario/suite.js';

const [MODELS, SCENARIOS, TRIALS, NIGHTS] = [10, 60, 5, 30];
const TARGET = { seconds: 30, bytes: 1e6 };
const REPORT_CPU = `data:text/javascript,process.on('exit',()=>console.error('\\n'+JSON.stringify(process.resourceUsage())))`;

function bench(...args) {
  const started = performance.now();
  const main = packagePath('dist', 'bench', 'main.js');
  const { status, stderr } = spawnSync(process.execPath, ['--import', REPORT_CPU, main, ...args], {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1));
  return { wall: (performance.now() - started) / 1e3, cpu: (userCPUTime + systemCPUTime) / 1e6, maxRSS };
}

const chance = (...key) => Number.parseInt(digest(key.join()).slice(0, 8), 16) / 2 ** 32;

/** Only the last night has traces: those of the others would not be read. */
function writeRun(dir, source, night) {
  const date = new Date(Date.UTC(2000, 0, night)).toISOString();
  const models = Array.from({ length: MODELS }, (_, index) => ({ name: `synthetic/model-${index}` }));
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
      if (night === NIGHTS) {
        const trace = readFileSync(source.folder.tracePath(from), 'utf8');
        mkdirSync(dirname(folder.tracePath(slot)), { recursive: true });
        writeFileSync(folder.tracePath(slot), trace.replace(`"model":"${from.model}"`, `"model":"${name}"`));
      }
      const costUsd =
        (from.calls * (0.3 + chance(name)) * (0.9 + chance(night, slot.scenario, slot.trial) / 5)) /
        200 /
        1.8 ** index;
      return { ...from, model: name, costUsd, pricedCalls: from.calls };
    }),
  );
  folder.writeEpisodes(episodes);
  return folder.dir;
}

const [kept] = process.argv.slice(2);
const dir = kept ?? mkdtempSync(join(tmpdir(), 'bench-perf-'));
if (kept) mkdirSync(kept);
try {
  const suite = await loadSuite({ paths: [], tags: [], backend: 'sim', sparing: true }, new Faults());
  const ids = suite.slice(-SCENARIOS).map(({ id }) => id);
  const [source, history, site] = ['source', 'history', 'site'].map((name) => join(dir, name));
  bench('run', '--models', 'oracle,random', '--trials', `${TRIALS}`, '--out', source, '--scenarios', ...ids);
  const played = readRun(source);
  const last = Array.from({ length: NIGHTS }, (_, night) => writeRun(history, played, night + 1)).at(-1);
  writeNight(join(dir, 'night'), '2000-01-30', readRun(last));

  const { wall, cpu, maxRSS } = bench('leaderboard', history, '--out', site);
  const size = (files) => files.reduce((sum, file) => sum + statSync(join(site, file)).size, 0);
  const boards = readdirSync(join(site, 'boards')).map((name) => join('boards', name));
  const bytes = size(['index.html', 'assets/leaderboard.js', 'assets/leaderboard.css', ...boards]);
  console.log(`${MODELS} models x ${ids.length} scenarios x ${TRIALS} trials x ${NIGHTS} nights
build       ${wall.toFixed(1)} s wall (target ${TARGET.seconds}), ${cpu.toFixed(1)} s CPU, ${Math.round(maxRSS / 1024)} MB of memory
first page  ${Math.round(bytes / 1e3)} kB, uncompressed (target ${TARGET.bytes / 1e3})
whole site  ${Math.round(size(readdirSync(site, { recursive: true })) / 1e6)} MB
one night   ${Math.round(statSync(join(dir, 'night')).size / 1e3)} kB in the history
machine     ${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}, Node ${process.version}`);
  process.exitCode = wall < TARGET.seconds && bytes < TARGET.bytes ? 0 : 1;
} finally {
  if (!kept) rmSync(dir, { recursive: true, force: true });
}
