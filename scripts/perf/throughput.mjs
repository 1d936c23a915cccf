// The runner against a loopback endpoint, which lives in this process so that its CPU is not counted.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { figure, fromRoot, inScratch, MAIN, mainOf, measure, rounded } from './measure.mjs';
import { firstRelease } from './release.mjs';
import { callAfter, checkPlayed, DECISIONS, SCENARIO_FILE, writeScenario } from './workload.mjs';

/** A night's run. Starting and warming up cost the same few seconds however long the run is. */
const NIGHT_EPISODES = 2048;

function nextCall(request) {
  const [name, args] = callAfter(DECISIONS - Number(/Calls left: (\d+)/.exec(request)?.[1]));
  return { id: 'a', type: 'function', function: { name, arguments: JSON.stringify(args) } };
}

async function withEndpoint(delayMs, work) {
  const seen = { requests: 0, bytes: 0, bySize: new Map() };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    seen.requests++;
    seen.bytes += body.length;
    seen.bySize.set(body.length, body);
    if (delayMs > 0) await sleep(delayMs);
    const choices = [{ finish_reason: 'tool_calls', message: { tool_calls: [nextCall(body)] } }];
    response.setHeader('content-type', 'application/json');
    response.end(
      JSON.stringify({ choices, usage: { prompt_tokens: 1500, completion_tokens: 30, cost: 1e-5 } }),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await inScratch((dir) => work(dir, `http://127.0.0.1:${server.address().port}/v1`, seen));
  } finally {
    server.closeAllConnections();
    server.close();
  }
}

async function play(dir, url, episodes, concurrency, main = MAIN) {
  writeScenario(dir);
  const flags = ['--scenarios', SCENARIO_FILE, '--trials', `${episodes}`, '--concurrency', `${concurrency}`];
  const used = await measure(dir, [
    main,
    'run',
    '--models',
    'loopback',
    '--base-url',
    url,
    ...flags,
    '--json',
  ]);
  const [{ calls, wastedRatio }] = JSON.parse(used.stdout).models;
  checkPlayed({ episodes, calls, wastedRatio });
  return used;
}

/** The bare loop sends the requests of the build that it is compared with. */
function overBareLoop(main) {
  return withEndpoint(0, async (dir, url, seen) => {
    const ours = await play(dir, url, 5000 / DECISIONS, 8, main);
    const mean = seen.bytes / seen.requests;
    const [size] = [...seen.bySize.keys()].sort((a, b) => Math.abs(a - mean) - Math.abs(b - mean));
    writeFileSync(join(dir, 'request.json'), seen.bySize.get(size));
    const bare = await measure(dir, [
      fromRoot('scripts/perf/bare-loop.mjs'),
      url,
      'request.json',
      '5000',
      '8',
    ]);
    const detail = `${ours.cpuSeconds.toFixed(1)} s against ${bare.cpuSeconds.toFixed(1)} s`;
    return { times: ours.cpuSeconds / bare.cpuSeconds, detail };
  });
}

export async function cpu() {
  const release = firstRelease();
  const old = release && (await overBareLoop(mainOf(release)));
  const { times, detail } = await overBareLoop(MAIN);
  const row = figure('CPU for 5,000 decisions, over a bare `openai` loop', times, 'x', 2, detail);
  return [{ ...row, old: old && `${rounded(old.times)}x (${old.detail})` }];
}

export function wall() {
  return withEndpoint(200, async (dir, url, seen) => {
    const { seconds } = await play(dir, url, NIGHT_EPISODES, 64);
    const ideal = (seen.requests * 0.2) / 64;
    const detail = `${seconds.toFixed(1)} s against ${ideal} s, start-up included`;
    return [
      figure('Wall time at 200 ms and concurrency 64, over the ideal', seconds / ideal, 'x', 1.15, detail),
    ];
  });
}
