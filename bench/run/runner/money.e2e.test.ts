import { readdirSync } from 'node:fs';
import { countTokens } from 'gpt-tokenizer';
import { expect, test } from 'vitest';
import { rawReply, startEndpoint } from '../../../harness/model/testing/endpoint.js';
import { Project } from '../../testing/cli.js';
import type { Estimate } from './estimate.js';
import {
  FEE,
  gate,
  plant,
  printedCommand,
  questionOf,
  runArgs,
  totalOf,
  writeSuite,
} from './testing/support.js';

test('the cap holds at concurrency 16, over retries and resumes, and the total is what was billed', async () => {
  using project = new Project();
  writeSuite(project, 24);
  project.write('bench.config.yaml', { defaults: { retryDelayMs: 1 } });
  const allInFlight = gate();
  let billed = 0;
  await using endpoint = await startEndpoint(async (request) => {
    billed += FEE;
    if (request.index === 15) allInFlight.open();
    await allInFlight.opened;
    // A reply with no choices is retried, and billed all the same.
    return request.index % 7 === 3 ? rawReply({ choices: [], usage: { cost: FEE } }) : plant(request);
  });

  const first = await project.bench(
    runArgs(endpoint.url, 'a', 'my run', '--concurrency', '16', '--max-cost', '0.4'),
  );
  expect(first.code).toBe(3);
  expect(first.stderr).toContain('stopped at its cap of $0.400');
  expect(endpoint.requests.length).toBeGreaterThanOrEqual(40);
  expect(endpoint.requests.length).toBeLessThan(40 + 16);
  expect(totalOf(project, 'my run', 'costUsd')).toBeCloseTo(billed, 9);
  expect(new Set(project.episodes('my run').map(({ cause }) => cause))).toContain('budget');
  expect(project.episodes('my run').filter(({ outcome }) => outcome === 'failed')).toEqual([]);

  const sent = endpoint.requests.length;
  expect((await project.bench(['run', '--resume', 'my run'])).code).toBe(3);
  expect(endpoint.requests.length).toBe(sent);

  const higher = printedCommand(first.stderr);
  const cap = Math.round(Number(higher.at(-1)) / FEE);
  expect((await project.bench(higher)).code).toBe(3);
  expect(endpoint.requests.length).toBeGreaterThanOrEqual(cap);
  expect(endpoint.requests.length).toBeLessThan(cap + 16);

  expect((await project.bench(['run', '--resume', 'my run', '--max-cost', '9'])).code).toBe(0);
  expect(totalOf(project, 'my run', 'verified')).toBe(24);
  expect(totalOf(project, 'my run', 'costUsd')).toBeCloseTo(billed, 9);
  expect(totalOf(project, 'my run', 'unpricedCalls')).toBe(0);
  expect(endpoint.requests.filter(({ index }) => index % 7 !== 3)).toHaveLength(24 * 5);
});

test('--dry-run calls no model and writes nothing, and a paid run prints the same estimate first', async () => {
  using project = new Project();
  writeSuite(project, 2);
  project.write('bench.config.yaml', { models: { a: { price: { input: 10, output: 100 } } } });
  const estimatePrinted = gate();
  await using endpoint = await startEndpoint(async (request) => {
    await estimatePrinted.opened;
    return plant(request);
  });
  const args = runArgs(endpoint.url, 'a,b,oracle', 'run', '--trials', '2');

  const estimate: Estimate = JSON.parse((await project.bench([...args, '--dry-run', '--json'])).stdout);
  const dry = await project.bench([...args, '--dry-run']);
  expect(dry.code).toBe(0);
  expect(endpoint.requests).toEqual([]);
  expect(readdirSync(project.dir).sort()).toEqual(['bench.config.yaml', 'suite']);
  const [{ inputTokens = 0 } = {}] = estimate.models;
  const costUsd = (inputTokens * 10 + 960 * 100) / 1e6;
  expect(estimate).toMatchObject({
    models: [
      { model: 'a', episodes: 4, calls: 12, maxCalls: 48, outputTokens: 960, costUsd },
      { model: 'b', calls: 12, costUsd: null },
    ],
    capUsd: 5,
    trialsThatFit: Math.floor(5 / (costUsd / 2)),
  });
  expect(dry.stdout).toContain(`It fits about ${estimate.trialsThatFit} trials`);
  expect(dry.stdout).toContain('for the models with a price');
  expect(dry.stdout).toContain('b has no known price');

  const { child, finished } = project.start(args);
  child.stderr?.once('data', estimatePrinted.open);
  expect((await finished).stderr.slice(0, dry.stdout.length)).toBe(dry.stdout);
  const { messages = [], tools } = endpoint.requests[0]?.body ?? {};
  const tokens = countTokens([JSON.stringify(tools), ...messages.map(({ content }) => content)].join('\n'));
  expect(inputTokens / 12 / tokens).toBeGreaterThan(0.85);
  expect(inputTokens / 12 / tokens).toBeLessThan(1.25);
});

test('the default cap is $5. It stops a model listed as free that bills, and no model that is free', async () => {
  using project = new Project();
  writeSuite(project, 3);
  project.write('bench.config.yaml', { defaults: { price: { input: 0, output: 0 } } });
  const capReached = gate();
  let billed = 0;
  await using endpoint = await startEndpoint(async (request) => {
    if (request.body.model === 'billing') {
      if (++billed === 5) capReached.open();
      return plant(request, { cost: 1 });
    }
    await capReached.opened;
    return plant(request, {});
  });
  const { code } = await project.bench(
    runArgs(endpoint.url, 'billing,free,oracle', 'run', '--concurrency', '1'),
  );
  expect(code).toBe(3);
  expect(billed).toBe(5);
  expect(project.summary('run').models).toMatchObject([
    { verified: 1, unplayed: 2, costUsd: 5 },
    { verified: 3, costUsd: 0 },
    { verified: 3, costUsd: 0 },
  ]);
});

test('a model of unknown cost gets a warning, and under an explicit cap stops until it has a price', async () => {
  using project = new Project();
  writeSuite(project, 2);
  await using endpoint = await startEndpoint((request) =>
    plant(request, request.body.model === 'billed' ? { cost: FEE } : {}),
  );
  const args = (out: string): string[] => runArgs(endpoint.url, 'silent,billed', out, '--concurrency', '1');

  const open = await project.bench(args('open'));
  expect(open.code).toBe(0);
  expect(open.stderr).toMatch(/The cost of silent is unknown.*The cap does not cover it/);
  expect(open.stderr).not.toContain('The cost of billed');
  expect(project.summary('open').models[0]).toMatchObject({ verified: 2, costUsd: null, unpricedCalls: 10 });

  const capped = await project.bench([...args('capped'), '--max-cost', '5']);
  expect(capped.code).toBe(3);
  expect(capped.stderr).toMatch(/The cost of silent is unknown.*It is stopped/);
  expect(project.summary('capped').models).toMatchObject([
    { requests: 1, unscored: 1, unplayed: 1, completionRate: null, costUsd: null },
    { verified: 2 },
  ]);

  project.write('bench.config.yaml', { models: { Silent: { price: { input: 100, output: 0 } } } });
  expect((await project.bench(printedCommand(capped.stderr))).code).toBe(0);
  expect(project.summary('capped').models[0]).toMatchObject({ verified: 2, costUsd: 0.09, unpricedCalls: 1 });
});

test('limits.costUsd leaves an episode unscored, and each resume allows it as much again', async () => {
  using project = new Project();
  writeSuite(project, 1, { limits: { costUsd: 2 * FEE } });
  await using endpoint = await startEndpoint((request) => plant(request));
  expect((await project.bench(runArgs(endpoint.url, 'a', 'run'))).code).toBe(3);
  expect(project.episodes('run')).toMatchObject([{ outcome: 'unscored', cause: 'cost_limit', requests: 2 }]);
  expect((await project.bench(['run', '--resume', 'run'])).code).toBe(3);
  expect(project.episodes('run')).toMatchObject([{ cause: 'cost_limit', requests: 4 }]);
  expect((await project.bench(['run', '--resume', 'run'])).code).toBe(0);
  expect(project.episodes('run')).toMatchObject([{ outcome: 'verified', calls: 5, costUsd: 0.05 }]);
  expect(new Set(endpoint.requests.map(questionOf)).size).toBe(endpoint.requests.length);
});
