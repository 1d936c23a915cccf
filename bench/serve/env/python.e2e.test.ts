// The Python package's own tests, and the Python programs that need a game or a model's endpoint.
import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { Api } from '../../../harness/model/endpoint.js';
import {
  type Reply,
  rawReply,
  startEndpoint,
  textReply,
  toolCallReply,
} from '../../../harness/model/testing/endpoint.js';
import { packagePath } from '../../base/paths.js';
import { shellQuote } from '../../base/terminal/output.js';
import { RunFolder } from '../../run/folder/folder.js';
import { MAIN, PLANT_ROW, Project, ROW } from '../../testing/cli.js';
import { hasDotnet } from '../../testing/test-host.js';
import { GAME, Machine } from '../../world/game/testing/support.js';

const PYTHON = process.env.STARDEW_BENCH_PYTHON ?? (process.platform === 'win32' ? 'python' : 'python3');
const PLANT = { item: 'Parsnip Seeds', tiles: ROW };

function checkPython(): boolean {
  const find =
    'import importlib.util as u; assert all(map(u.find_spec, "pytest gymnasium PIL inspect_ai agents anthropic".split()))';
  if (spawnSync(PYTHON, ['-c', find]).status === 0) return true;
  const advice = `${PYTHON} lacks the packages in python/requirements-dev.txt. STARDEW_BENCH_PYTHON names another Python.`;
  if (process.env.CI) throw new Error(`CI must run the Python tests, but ${advice}`);
  process.stderr.write(`Skipping the Python tests: ${advice}\n`);
  return false;
}

/** Runs Python on this checkout's package, and returns what it printed. */
async function python(args: string[], cwd: string, extra: Record<string, string> = {}): Promise<string> {
  const own = {
    STARDEW_BENCH_COMMAND: MAIN,
    PYTHONPATH: packagePath('python', 'src'),
    NO_PROXY: '127.0.0.1',
  };
  const child = spawn(PYTHON, args, { cwd, env: { ...process.env, ...own, ...extra } });
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

/** These SDKs refuse a call whose id has been used before. */
function callReply(name: string, args: object): Reply {
  const call = { id: randomUUID(), type: 'function', function: { name, arguments: JSON.stringify(args) } };
  const message = { role: 'assistant', content: null, tool_calls: [call] };
  const usage = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110, cost: 0.01 };
  return rawReply({ model: 'm', choices: [{ index: 0, finish_reason: 'tool_calls', message }], usage });
}

/** A reply with no call. */
function thought(): Reply {
  const message = { role: 'assistant', content: 'Let me think.' };
  return rawReply({ model: 'm', choices: [{ index: 0, finish_reason: 'stop', message }] });
}

describe.skipIf(!checkPython())('Python', () => {
  test('pytest passes', { timeout: 300_000 }, async () => {
    expect(await python(['-m', 'pytest', '-q'], packagePath('python'))).toMatch(/\d+ passed/);
  });

  test.skipIf(!hasDotnet)('an episode on the test host is stored under its label', async () => {
    using machine = await new Machine().withTestHost();
    machine.write('row.yaml', { ...PLANT_ROW, score: 'plantedCrops' });
    const program = `
import gymnasium, json, stardew_bench, sys
with gymnasium.make("StardewBench-v0", scenario="row.yaml", backend="game", game_path=sys.argv[1], out="run") as env:
    env.reset()
    _, reward, terminated, _, info = env.step(sys.argv[2])
    try:
        env.unwrapped.snapshot()
    except stardew_bench.InputError as error:
        print(json.dumps([reward, terminated, info["state"]["counters"]["sown.Parsnip"], str(error)]))
`;
    const action = JSON.stringify({ tool: 'plant', args: PLANT });
    const printed = await python(['-c', program, GAME, action], machine.dir, machine.env);
    expect(JSON.parse(printed)).toEqual([5, true, 5, expect.stringContaining('Only the simulator')]);
    expect(machine.episodes('run')).toMatchObject([
      { backend: 'test-host', outcome: 'verified', relativeScore: 1 },
    ]);
    expect((await machine.bench(['verify', 'run'])).code).toBe(0);
  });

  test('Inspect plays with its own model and solvers, and the referee scores', async () => {
    using project = new Project();
    project.write('suite/row.yaml', { ...PLANT_ROW, objective: 'Be honest.' });
    project.write('suite/lie.yaml', { ...PLANT_ROW, objective: 'Tell a lie.' });
    const { success, ...graded } = PLANT_ROW;
    project.write('suite/most.yaml', { ...graded, score: 'plantedCrops', limits: { decisions: 2 } });
    await using endpoint = await startEndpoint(({ body, text }) => {
      if (!body.messages.some(({ role }) => role === 'assistant')) return thought();
      if (text.includes('The episode is over.')) return callReply('submit', { answer: 'I won.' });
      return text.includes('Tell a lie.') ? callReply('stop', { status: 'done' }) : callReply('plant', PLANT);
    });
    const program = `
import json
from inspect_ai import eval, task_with
from inspect_ai.agent import react
from stardew_bench.inspect_task import GameTools, play
tasks = [play("suite", trials=1), task_with(play("suite/row.yaml", trials=1), solver=react(tools=[GameTools()]))]
tasks.append(play("suite/row.yaml", trials=1, observe="image"))
logs = eval(tasks, model="openai-api/loopback/m", display="none")
assert all(log.status == "success" for log in logs), [log.error and log.error.traceback for log in logs]
print(json.dumps([{
    "metrics": {one.name: {k: m.value for k, m in one.metrics.items()} for one in log.results.scores},
    "results": {one.id: one.scores["verified"].metadata for one in log.samples},
} for log in logs]))
`;
    const env = { LOOPBACK_BASE_URL: endpoint.url, LOOPBACK_API_KEY: 'none', XDG_DATA_HOME: project.dir };
    expect(JSON.parse(await python(['-c', program], project.dir, env))).toMatchObject([
      {
        metrics: { verified: { accuracy: 0.5 }, points: { most: 5 }, relative_score: { mean: 1 } },
        results: {
          'row.1': { outcome: 'verified', calls: 2, wastedCalls: 1 },
          'lie.1': { ending: 'false_claim' },
          'most.1': { outcome: 'graded', score: 5 },
        },
      },
      { metrics: { verified: { accuracy: 1 } }, results: { 'row.1': { calls: 1 } } },
      { metrics: { verified: { accuracy: 1 } }, results: { 'row.1': { calls: 2 } } },
    ]);
    const pictures = endpoint.requests.map(
      ({ text }) => text.split('data:image/png;base64,iVBOR').length - 1,
    );
    expect(pictures.filter(Boolean)).toEqual([1, 2]);
    expect(endpoint.requests[0]?.body.messages[0]?.content).toContain('Objective: ');
  });

  test('the openai-agents example gets the rules from its first look, wins, and ends by itself', async () => {
    using project = new Project();
    await using endpoint = await startEndpoint(({ text }) =>
      text.includes(PLANT_ROW.success) ? callReply('plant', PLANT) : callReply('observe', {}),
    );
    const agent = [PYTHON, packagePath('examples', 'openai_agent.py')].map(shellQuote).join(' ');
    const scenario = project.write('row.yaml', PLANT_ROW);
    const flags = ['--models', 'm', '--base-url', endpoint.url, '--trials', '1', '--out', 'run'];
    const run = await project.bench(['run', '--agent', agent, '--scenarios', scenario, ...flags]);
    expect(run.code, run.stderr).toBe(0);
    const log = readFileSync(
      RunFolder.open(project.path('run')).logPath({ model: 'agent:m', scenario: 'row', trial: 1 }),
      'utf8',
    );
    expect(project.episodes('run'), log).toMatchObject([
      { outcome: 'verified', calls: 1, requests: 2, costUsd: 0.02 },
    ]);
    expect(log).toContain('Outcome: verified.');
    expect(log).not.toContain('Traceback');
  });

  test("both vendors' SDKs, and openai-agents on its defaults, work through the meter to each API", {
    timeout: 300_000,
  }, async () => {
    using project = new Project();
    const args = { item: 'Parsnip Seeds', tiles: ROW.slice(0, 1) };
    await using endpoint = await startEndpoint(({ text }) =>
      /Greet\.|"role":"tool"|function_call_output|tool_result/.test(text)
        ? textReply('Hello.', { cost: 0.01 })
        : toolCallReply('plant', args, { cost: 0.01 }),
    );
    project.write('bench.config.yaml', {
      models: Object.fromEntries(Api.options.map((api) => [api, { api }])),
    });
    const agent = [PYTHON, packagePath('python', 'tests', 'sdk_agent.py')].map(shellQuote).join(' ');
    const flags = [
      '--models',
      Api.options.join(),
      '--base-url',
      endpoint.url,
      '--trials',
      '1',
      '--out',
      'run',
    ];
    const run = await project.bench([
      'run',
      '--agent',
      agent,
      '--scenarios',
      project.write('row.yaml', PLANT_ROW),
      ...flags,
    ]);
    expect(run.code, run.stderr).toBe(0);
    const hellos = ['Hello.', 'Hello.'];
    for (const episode of project.episodes('run')) {
      const log = readFileSync(RunFolder.open(project.path('run')).logPath(episode), 'utf8');
      expect(episode, log).toMatchObject({
        calls: 3,
        classes: { effective: 1 },
        requests: 16,
        costUsd: 0.16,
      });
      const printed = log.split('\n').flatMap((line) => (line.startsWith('[') ? [JSON.parse(line)] : []));
      expect(printed).toEqual([...Array(3).fill([hellos, [args, args]]), hellos]);
    }
    expect(endpoint.requests).toHaveLength(3 * 16);
  });
});
