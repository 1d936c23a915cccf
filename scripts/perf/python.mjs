// Gymnasium beside `createEnv`, in wall time, since two processes take turns.
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { PYTHON } from '../python.mjs';
import { atLeast, fromRoot, inScratch, MAIN, measure, median, ROOT, rounded } from './measure.mjs';
import { callAfter, checkPlayed, DECISIONS, SCENARIO_FILE, writeScenario } from './workload.mjs';

const EPISODES = 1000;
const ROUNDS = 3;
const WHAT = 'Gymnasium, with the view';
const TARGET = '0.5x `createEnv` with the view';

function inPython(dir) {
  const calls = JSON.stringify(Array.from({ length: DECISIONS }, (_, made) => callAfter(made)));
  const args = [fromRoot('scripts/perf/step_loop.py'), join(dir, SCENARIO_FILE), `${EPISODES}`, calls];
  const env = { ...process.env, STARDEW_BENCH_COMMAND: MAIN, PYTHONPATH: fromRoot('python/src') };
  const played = JSON.parse(execFileSync(PYTHON, args, { env, encoding: 'utf8' }));
  checkPlayed(played);
  return played.seconds;
}

async function inNode(dir) {
  const args = [fromRoot('scripts/perf/step-loop.mjs'), ROOT, 'viewed', `${EPISODES}`];
  return JSON.parse((await measure(dir, args)).stdout);
}

export function python() {
  if (spawnSync(PYTHON, ['-c', 'import gymnasium']).status !== 0)
    return [{ what: WHAT, target: TARGET, now: `${PYTHON} has no gymnasium` }];
  return inScratch(async (dir) => {
    writeScenario(dir);
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push([await inNode(dir), inPython(dir)]);
    const [node, rate] = [0, 1].map(
      (side) => (EPISODES * DECISIONS) / median(rounds.map((one) => one[side])),
    );
    const detail = `${(rate / node).toFixed(2)}x of ${rounded(node)}`;
    return [{ ...atLeast(WHAT, rate, ' steps a second', node / 2, detail), target: TARGET }];
  });
}
