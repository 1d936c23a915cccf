import { cpSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { samplePrompts } from '../harness/agent/actor/sample.js';
import { type Reply, startEndpoint } from '../harness/model/testing/endpoint.js';
import { PLANT_ROW, Project } from './testing/cli.js';
import { FIRST_SPRING, SHIP_PARSNIPS } from './testing/graded.js';
import { call, playScripts } from './testing/scripted.js';

test('the first spring, with no solution, puts a model that sells its seeds above one that sleeps', async () => {
  using project = new Project();
  const { code, stdout, by } = await playScripts(project, FIRST_SPRING, {
    sleeper: [call('sleep')],
    seller: [
      call('harvest', { tiles: [{ x: 3, y: 7 }] }),
      call('wait', { minutes: 180 }),
      call('travel', { location: 'SeedShop' }),
      call('sell', { item: 'Parsnip Seeds' }),
      call('sleep'),
    ],
  });
  expect(code).toBe(0);
  expect(by.sleeper).toMatchObject({ outcome: 'graded', score: 500, relativeScore: null, days: 28 });
  expect(by.seller).toMatchObject({ outcome: 'graded', score: 650, relativeScore: null, days: 28 });
  expect(by.seller.moneyByDay).toEqual([500, ...Array(28).fill(650)]);
  expect(project.summary('run').models).toMatchObject([
    { completionRate: null, scores: [{ scenario: 'scenario', meanScore: 500 }], relativeScore: null },
    { completionRate: null, scores: [{ scenario: 'scenario', meanScore: 650 }] },
  ]);
  expect(stdout).toMatch(/^by score.*\nseller .*\nsleeper /m);
  expect(stdout).toMatch(/^scenario +650 +500$/m);
  expect(stdout).not.toContain('verified');
});

test('a director is told of the score, in words that the fingerprint of the prompts covers', async () => {
  using project = new Project();
  let refusals = 3;
  await using endpoint = await startEndpoint(({ body }): Reply => {
    if (body.model === 'actor') return call('wait', { minutes: 10 });
    return refusals-- > 0 ? call('set_objective') : call('give_up', { reason: 'Enough.' });
  });
  const flags = [
    '--scenarios',
    project.write('spring.yaml', `${FIRST_SPRING}director: true`),
    '--base-url',
    endpoint.url,
  ];
  await project.bench([
    'run',
    '--models',
    'actor',
    '--director',
    'boss',
    '--trials',
    '1',
    '--out',
    'run',
    ...flags,
  ]);
  expect(project.episodes('run')).toMatchObject([{ outcome: 'graded', ending: 'gave_up', score: 500 }]);
  const sent = JSON.stringify(endpoint.requests.map(({ body }) => body));
  expect(sent).not.toMatch(/(its|the) success condition/);
  for (const words of ['your score is', 'Score, read', 'Score now', 'raise the score.', 'its present score'])
    for (const text of [sent, samplePrompts()]) expect(text).toContain(words);
});

describe('a run of a graded scenario beside one that passes or fails', () => {
  const project = new Project();
  const json = async (...args: string[]) => JSON.parse((await project.bench([...args, '--json'])).stdout);
  let closing = '';

  /** Each model ships this many parsnips, sleeps, and gives up on the row. */
  async function play(out: string, counts: Record<string, number>, ...more: string[]) {
    await using endpoint = await startEndpoint(({ body }): Reply => {
      const view = body.messages.at(-1).content;
      if (!view.includes('Score now')) return call('stop', { status: 'give_up' });
      return view.includes('Parsnip x10')
        ? call('ship', { item: 'Parsnip', count: counts[body.model] })
        : call('sleep');
    });
    const models = [...Object.keys(counts), ...more].join();
    const flags = ['--scenarios', 'suite', '--trials', '7', '--base-url', endpoint.url, '--out', out];
    return (await project.bench(['run', '--models', models, ...flags])).stdout;
  }

  beforeAll(async () => {
    project.write('suite/ship.yaml', {
      ...SHIP_PARSNIPS,
      decoys: { few: [{ do: 'ship', item: 'Parsnip', count: 1 }, { do: 'sleep' }] },
    });
    project.write('suite/row.yaml', PLANT_ROW);
    closing = await play('base', { half: 4, all: 10 }, 'oracle', 'liar');
    await play('new', { all: 9 });
  });
  afterAll(() => project[Symbol.dispose]());

  test('has relative scores and ranks, apart from its completion rates', () => {
    expect(project.summary('base').models).toMatchObject([
      { relativeScore: 0.5, scoreRank: 2, rank: 1, completionRate: 0, graded: 7 },
      { relativeScore: 1.25, scoreRank: 1, rank: 1, scores: [{ scenario: 'ship', meanScore: 450 }] },
      { relativeScore: 1, completionRate: 1, scoreRank: null },
      { relativeScore: 0, falseClaims: 7 },
    ]);
    expect(closing).toMatch(/^oracle +7\/7 +100%/m);
    expect(closing).toMatch(/^all +1 +7\/7 +125% +\d+-\d+%/m);
    expect(project.read('base', 'episodes.csv')).toMatch(/^all,ship,1,graded,limit,.*,450,1.25/m);
  });

  test('is carried, and a lowered oracle is all that verify finds in it', async () => {
    const { leftOut, summary } = await json('upgrade', 'new', '--out', 'carried');
    expect([leftOut, summary.models[0].relativeScore]).toEqual([[], 1.125]);

    cpSync(project.path('new'), project.path('forged'), { recursive: true });
    const [trace] = project.traceFiles('forged').filter((file) => /ship/.test(file));
    project.write(trace, project.read(trace).replace('"oracle":380', '"oracle":200'));
    await project.bench(['report', 'forged', '--write']);
    expect((await json('verify', 'forged')).problems).toMatchObject([
      {
        message: expect.stringContaining('references.oracle: recorded 200, but playing them again gives 380'),
      },
    ]);
  });

  test('is compared world by world', async () => {
    const { code, stdout } = await project.bench(['compare', 'base', 'new']);
    expect(stdout).toContain('Scores: p = 0.0078 for a fall, paired over 7 worlds. At or under 0.025');
    expect(stdout).toMatch(/^ship +450 +415 +0 +7$/m);
    expect(code).toBe(1);
    expect((await json('compare', 'new', 'base')).verdict).toBe('pass');
  });

  test('is on a leaderboard, which marks the fall', async () => {
    await project.bench(['leaderboard', 'base', 'new', '--out', 'site']);
    const [board] = JSON.parse(project.read('site', 'leaderboard.json')).boards;
    expect(board.moves).toMatchObject([{ model: 'all', of: 'score', direction: 'down', from: 450, to: 415 }]);
    expect(board.earnings).toMatchObject([{ scenario: 'ship', sharedWorlds: 7 }]);
    expect(board.earnings[0].lines).toContainEqual({ model: 'oracle', byDay: [100, 380, 380] });
    expect(board.byScore).toEqual(['all', 'oracle', 'half', 'liar']);
    expect(board.rows.find(({ model }) => model === 'oracle')).toMatchObject({
      completionRate: 1,
      graded: 7,
    });
    expect(project.read('site', 'leaderboard.md')).toMatch(
      /\| 2 \| half \| 50% \|.*\| mean score \| all \| half \|.*\| ship \| 415 \| 240 \|/s,
    );
  });

  test('decides a claim about scores, and keeps scores out of one about completion', async () => {
    const claim = { version: 1, claim: 'It earns.', tags: ['economy', 'planting'] };
    project.write('claims/earns.yaml', { ...claim, minRelativeScore: 0.55 });
    project.write('claims/wins.yaml', { ...claim, minCompletion: 0.5, maxWaste: 0.5 });
    const { claims } = await json('claims', 'base', '--claims', 'claims', '--scenarios', 'suite');
    expect(claims.map(({ scenarios }) => scenarios)).toEqual([['ship'], ['row']]);
    expect(claims.map(({ models }) => models.map(({ verdict }) => verdict))).toEqual([
      ['undecided', 'supported', 'supported', 'refuted'],
      ['refuted', 'refuted', 'supported', 'refuted'],
    ]);
    expect(claims[0].models[0].freshRun.trials).toBeGreaterThan(7);
  });

  test('validates only if the oracle beats doing nothing and the decoys', async () => {
    project.write('bad/idle.yaml', { ...SHIP_PARSNIPS, solution: [{ do: 'sleep' }] });
    project.write('bad/beaten.yaml', {
      ...SHIP_PARSNIPS,
      decoys: { all: [{ do: 'ship', item: 'Parsnip' }, { do: 'sleep' }] },
    });
    project.write('bad/nights.yaml', { ...SHIP_PARSNIPS, score: 'money + 1000 * day' });
    const { scenarios } = await json('validate', '--scenarios', 'suite/ship.yaml,bad', '--trials', '1');
    expect(Object.fromEntries(scenarios.map(({ id, problems }) => [id, problems]))).toEqual({
      ship: [],
      beaten: ['the decoy "all" scores 450, and oracle only 380, in trial 1'],
      idle: ['oracle scores 100, and doing nothing scores 100, in trial 1'],
      nights: ['oracle scores 6380, and doing nothing scores 7100, in trial 1'],
    });
  });
});
