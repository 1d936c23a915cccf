// Plays the workload through one build's API, and prints the CPU seconds that it took, without the imports.
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inScratch } from './measure.mjs';
import {
  callAfter,
  checkPlayed,
  DECISIONS,
  LATE_FILE,
  NIGHTS,
  SCENARIO_FILE,
  writeLateScenario,
  writeScenario,
} from './workload.mjs';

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

async function sleepNights(env) {
  for (let night = 0; night < NIGHTS; night++) {
    const { ok, text } = await env.step('sleep', {});
    if (!ok) throw new Error(`The workload did not play as meant: ${text}`);
  }
}

/** The steps alone, with the view, on a new farm and a late one in turn, so that both are as warm. */
async function onBothFarms(scenario, play) {
  writeLateScenario(dirname(scenario));
  const envs = {
    fresh: await openEnv(scenario, true),
    late: await openEnv(join(dirname(scenario), LATE_FILE), true),
  };
  const seconds = { fresh: 0, late: 0 };
  for (let trial = 1; trial <= episodes; trial++) {
    for (const [farm, env] of Object.entries(envs)) {
      await env.reset({ seed: 1, trial });
      seconds[farm] += await cpuSecondsOf(() => play(env));
    }
  }
  for (const env of Object.values(envs)) await env.close();
  return seconds;
}

const late = (scenario) => onBothFarms(scenario, playOut);
const nights = (scenario) => onBothFarms(scenario, sleepNights);
const timed = (loop) => (scenario) => cpuSecondsOf(() => loop(scenario));
const LOOPS = { runAgent: timed(runAgent), createEnv: timed(createEnv), viewed, snapshot, late, nights };
await inScratch(async (dir) => {
  writeScenario(dir);
  console.log(JSON.stringify(await LOOPS[name](join(dir, SCENARIO_FILE))));
});
