// Plays the workload through one build's API, and prints the CPU seconds that it took, without the imports.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inScratch } from './measure.mjs';
import { callAfter, checkPlayed, DECISIONS, SCENARIO_FILE, writeScenario } from './workload.mjs';

const [root, name, count] = process.argv.slice(2);
const episodes = Number(count);
const api = await import(pathToFileURL(`${root}/dist/bench/index.js`).href);

async function cpuSecondsOf(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

async function runAgent(scenario) {
  const agent = async (game) => {
    for (let made = 0; !game.ended; made++) {
      await game.observe();
      await game.call(...callAfter(made));
    }
  };
  const results = await api.runAgent(agent, { scenarios: [scenario], trials: episodes });
  const total = (key) => results.reduce((sum, result) => sum + result[key], 0);
  checkPlayed({ episodes, calls: total('calls'), wastedRatio: total('wastedCalls') / total('calls') });
}

const openEnv = (scenario, view = false) => api.createEnv({ scenario, view });

async function playOut(env) {
  const steps = [];
  while (!steps.at(-1)?.done) steps.push(await env.step(...callAfter(steps.length)));
  const failed = steps.filter(({ ok }) => !ok).length;
  checkPlayed({ episodes: 1, calls: steps.length, wastedRatio: failed / DECISIONS });
}

async function playAll(env) {
  for (let trial = 1; trial <= episodes; trial++) {
    await env.reset({ seed: 1, trial });
    await playOut(env);
  }
  await env.close();
}

const createEnv = async (scenario) => playAll(await openEnv(scenario));

/** In seconds of wall time, from when the environment is open. */
async function viewed(scenario) {
  const env = await openEnv(scenario, true);
  const started = performance.now();
  await playAll(env);
  return (performance.now() - started) / 1000;
}

/**
 * A restore may put work off until the next step. So its cost is that of episodes which start with a
 * snapshot and a restore, less that of the same episodes without them.
 */
async function snapshot(scenario) {
  const env = await openEnv(scenario);
  const seconds = { steps: 0, restored: 0 };
  for (let trial = 1; trial <= episodes; trial++) {
    await env.reset({ seed: 1, trial });
    seconds.steps += await cpuSecondsOf(() => playOut(env));
    await env.reset({ seed: 1, trial });
    seconds.restored += await cpuSecondsOf(() => {
      env.restore(env.snapshot());
      return playOut(env);
    });
  }
  await env.close();
  return { steps: seconds.steps, snapshots: seconds.restored - seconds.steps };
}

const timed = (loop) => (scenario) => cpuSecondsOf(() => loop(scenario));
const LOOPS = { runAgent: timed(runAgent), createEnv: timed(createEnv), viewed, snapshot };
await inScratch(async (dir) => {
  writeScenario(dir);
  console.log(JSON.stringify(await LOOPS[name](join(dir, SCENARIO_FILE))));
});
