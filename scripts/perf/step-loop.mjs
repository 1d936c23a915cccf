// Plays the workload through one build's API, and prints the CPU seconds that it took, without the imports.
import { pathToFileURL } from 'node:url';
import { callAfter, checkPlayed, DECISIONS, SCENARIO_FILE } from './workload.mjs';

const [root, name, count] = process.argv.slice(2);
const episodes = Number(count);
const api = await import(pathToFileURL(`${root}/dist/bench/index.js`).href);

async function cpuSecondsOf(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

async function runAgent() {
  const agent = async (game) => {
    for (let made = 0; !game.ended; made++) {
      await game.observe();
      await game.call(...callAfter(made));
    }
  };
  const results = await api.runAgent(agent, { scenarios: [SCENARIO_FILE], trials: episodes });
  const total = (key) => results.reduce((sum, result) => sum + result[key], 0);
  checkPlayed({ episodes, calls: total('calls'), wastedRatio: total('wastedCalls') / total('calls') });
}

const openEnv = () => api.createEnv({ scenario: SCENARIO_FILE, view: false });

async function playOut(env) {
  const steps = [];
  while (!steps.at(-1)?.done) steps.push(await env.step(...callAfter(steps.length)));
  const failed = steps.filter(({ ok }) => !ok).length;
  checkPlayed({ episodes: 1, calls: steps.length, wastedRatio: failed / DECISIONS });
}

async function createEnv() {
  const env = await openEnv();
  for (let trial = 1; trial <= episodes; trial++) {
    await env.reset({ seed: 1, trial });
    await playOut(env);
  }
  await env.close();
}

/**
 * A restore may put work off until the next step. So its cost is that of episodes which start with a
 * snapshot and a restore, less that of the same episodes without them.
 */
async function snapshot() {
  const env = await openEnv();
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

const LOOPS = { runAgent: () => cpuSecondsOf(runAgent), createEnv: () => cpuSecondsOf(createEnv), snapshot };
console.log(JSON.stringify(await LOOPS[name]()));
