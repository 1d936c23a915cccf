import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { closingTable } from '../../analysis/report/closing.js';
import { terminal } from '../../analysis/report/markdown.js';
import { resolveModel } from '../../run/config/model.js';
import { Config } from '../../run/config/schema.js';
import type { Manifest } from '../../run/folder/manifest.js';
import { withStandings } from '../../run/folder/standing.js';
import { each, runOf, type Shape } from '../../testing/runs.js';
import { nightOf } from '../nightly/night.js';
import { boardOf } from './board.js';
import { bestValueOf, MEASURES } from './measures.js';
import { reproduce } from './reproduce.js';
import type { StoredRun } from './stored-run.js';
import { suitesOf } from './suites.js';
import { rankingBlocks } from './text.js';
import { describeChance } from './words.js';

function night(
  day: number,
  passes: Record<string, number[]>,
  shape?: Shape,
  other: Partial<Manifest> = {},
): StoredRun {
  const { manifest, episodes } = runOf(passes, shape);
  const scenarios = manifest.scenarios.map((one) => ({ ...one, bundled: true }));
  const settings = { ...manifest.settings, harness: {} };
  return {
    id: `run${day}`,
    date: `2026-03-0${day}`,
    episodes,
    manifest: { ...manifest, scenarios, settings, ...other },
  };
}

const boardsOf = (...runs: StoredRun[]) =>
  suitesOf(runs, []).map((suite) =>
    boardOf(suite, { claims: [], usual: [], mostEpisodes: Infinity, hasTrace: () => true }),
  );
const places = (...runs: StoredRun[]) => boardsOf(...runs)[0].rows.map(({ model, rank }) => [model, rank]);

describe('a board', () => {
  it('shares ranks across runs, and lists baselines unranked and last', () => {
    const runs = [
      night(1, { oracle: each(10, 5), c: each(10, 0), a: each(10, 5) }),
      night(2, { b: [...each(9, 5), 4] }),
    ];
    expect(places(...runs)).toEqual([
      ['a', 1],
      ['b', 1],
      ['c', 3],
      ['oracle', null],
    ]);
  });

  it('ranks a model with 10% unscored, and not one with more, or with a scenario missing', () => {
    const edit: Shape['edit'] = ({ model, scenario, trial }) => {
      const index = Number(scenario.slice(1));
      if (model === 'gap') return index === 0 ? null : {};
      return trial === 1 && index < (model === 'edge' ? 5 : 6)
        ? { outcome: 'unscored', cause: 'provider' }
        : {};
    };
    const all = each(10, 5);
    const [{ rows }] = boardsOf(
      night(1, { edge: all, over: all, gap: all }, { edit }),
      night(2, { part: each(7, 5) }),
    );
    expect(rows.map(({ model, rank, unranked }) => [model, rank, unranked])).toEqual([
      ['edge', 1, null],
      ['gap', null, '1 scenario missing'],
      ['over', null, '6 of 50 episodes have no score (provider)'],
      ['part', null, '3 scenarios missing'],
    ]);
  });

  it('never pools backends, scorers, rules or changed scenarios', () => {
    const passes = { a: [5, 5] };
    const first = night(1, passes);
    const { fingerprints, scenarios } = first.manifest;
    const changes: Partial<Manifest>[] = [
      { backend: 'game' },
      { backend: 'test-host' },
      { versions: { world: 1, scorer: 2 } },
      { versions: { world: 2, scorer: 1 } },
      { scenarios: [scenarios[0], { ...scenarios[1], fingerprint: 'new' }] },
    ];
    for (const change of changes) expect(boardsOf(first, night(2, passes, {}, change))).toHaveLength(2);
    const reworded = {
      fingerprints: { ...fingerprints, rules: 'new', scorer: 'new', prompts: 'new', code: 'new' },
    };
    expect(boardsOf(first, night(2, passes, {}, reworded))).toHaveLength(1);
  });

  it('ranks the nights of a suite that has lost a scenario, and keeps one board for one that has gained', () => {
    const nights = (...sizes: number[]) =>
      sizes.map((size, index) => ({ ...night(index + 1, { a: each(size, 5) }), isNight: true }));
    const rowsOf = (runs: StoredRun[]) => boardsOf(...runs).map(({ rows: [row] }) => [row.run, row.rank]);
    expect(rowsOf(nights(3, 2, 2))).toEqual([
      ['run3', 1],
      ['run1', 1],
    ]);
    expect(rowsOf(nights(2, 3))).toEqual([['run2', 1]]);
  });

  it("gives today's bundled suite its own board, and a run that is no night the board that it fills", () => {
    const runs = [3, 2, 1].map((size, index) => night(index + 1, { a: each(size, 5) }));
    const idsOf = (all: StoredRun[], usual: string[]) =>
      suitesOf(all, usual).map((suite) => suite.runs.map(({ id }) => id));
    expect(idsOf(runs, ['s0', 's1'])).toEqual([['run2', 'run3'], ['run1']]);
    const nights = runs.slice(0, 2).map((run) => ({ ...run, isNight: true }));
    expect(idsOf([...nights, night(3, { b: each(3, 5) })], [])).toEqual([['run1', 'run3'], ['run2']]);
  });

  it('shows the latest run, but not an outage or a try of one scenario', () => {
    const runs = [
      night(1, { a: [5, 5] }),
      night(2, { a: [1, 2] }),
      night(3, { a: [5] }),
      night(4, { a: [5, 5] }, { edit: () => null }),
    ];
    const [row] = boardsOf(...runs)[0].rows;
    expect(row).toMatchObject({ run: 'run2', verified: 3, rank: 1, passedOver: '2026-03-04' });
    expect(row.cells.map(({ open }) => open)).toEqual([2, 3]);
    expect(row.trend.map(({ completionRate, whole }) => [completionRate, whole])).toEqual([
      [1, true],
      [0.3, true],
      [1, false],
    ]);
  });

  it('keeps what is dearer and no better, and what has an unknown cost, off the frontier', () => {
    const costs: Record<string, number | null> = { best: 0.5, cheap: 0.01, dear: 0.6, unknown: null };
    const edit: Shape['edit'] = ({ model }) => ({
      costUsd: costs[model],
      ...(costs[model] === null && { pricedCalls: 0, unpricedCalls: 4 }),
    });
    const [{ rows }] = boardsOf(night(1, { best: [5], cheap: [2], dear: [5], unknown: [5] }, { edit }));
    expect(rows.filter(({ frontier }) => frontier).map(({ model }) => model)).toEqual(['best', 'cheap']);
    expect(rows.find(({ model }) => model === 'unknown')?.costPerEpisodeUsd).toBeNull();
  });
});

describe('moves', () => {
  const movesOf = (...runs: StoredRun[]) => boardsOf(...runs)[0].moves;

  it('flags a fall and a rise, over a night with no score, and not noise', () => {
    const [high, low] = [
      [5, 5, 0],
      [0, 5, 0],
    ];
    const down = night(2, { a: high }, { edit: () => null });
    const moves = movesOf(
      night(1, { a: high }),
      down,
      night(3, { a: low }),
      night(4, { a: high }),
      night(5, { a: [4, 4, 1] }),
    );
    expect(moves).toMatchObject([
      {
        direction: 'down',
        date: '2026-03-03',
        since: '2026-03-01',
        scenarios: ['s0'],
        from: 2 / 3,
        to: 1 / 3,
      },
      { direction: 'up', date: '2026-03-04' },
    ]);
    expect(moves[0].test).toEqual({ p: expect.closeTo(1 / 252, 9), threshold: 0.0125 });
  });

  it('asks for more when more models are tested', () => {
    const others = { b: [5], c: [5], d: [5] };
    expect(movesOf(night(1, { a: [5], ...others }), night(2, { a: [0], ...others }))).toEqual([]);
  });

  it('flags any change in a baseline on one seed, but not that of more trials', () => {
    expect(movesOf(night(1, { oracle: [5] }), night(2, { oracle: [4] }))).toMatchObject([
      { direction: 'down', test: null },
    ]);
    expect(movesOf(night(1, { oracle: [5] }), night(2, { oracle: [4] }, { seed: 2 }))).toEqual([]);
    expect(movesOf(night(1, { random: [1] }, { trials: 1 }), night(2, { random: [1] }))).toEqual([]);
  });
});

describe('the way to reproduce a row', () => {
  const withModel = (config: object) => {
    const endpoint = resolveModel('a/b', { config: Config.parse(config) });
    const { manifest } = night(1, { 'a/b': [5, 5] });
    return {
      endpoint,
      manifest: { ...manifest, settings: { ...manifest.settings, models: [{ name: 'a/b', endpoint }] } },
    };
  };

  it('needs no config for a plain model, and names scenarios only if they are not the usual', () => {
    const { manifest } = withModel({});
    const command = 'bench run --models a/b --backend sim --trials 5 --seed 1';
    expect(reproduce(manifest, 'a/b', ['s0', 's1'])).toEqual({ command, config: null });
    expect(reproduce(manifest, 'a/b', ['s0', 's1', 's2']).command).toBe(`${command} --scenarios s0 s1`);
  });

  it.each([
    { defaults: { temperature: 0.3 } },
    {
      endpoints: { own: { baseUrl: 'http://localhost:1/v1', apiKeyEnv: 'OWN_KEY' } },
      models: { 'a/b': { endpoint: 'own', id: 'c', maxTokens: 77, price: { input: 1, output: 2 } } },
    },
  ])('gives a config that yields the same settings: %j', (given) => {
    const { manifest, endpoint } = withModel(given);
    const config = Config.parse(parse(reproduce(manifest, 'a/b', []).config ?? ''));
    expect(resolveModel('a/b', { config })).toEqual(endpoint);
  });
});

it('counts a night from noon to noon, over midnight and New Year', () => {
  const times = [
    '2026-12-31T11:59',
    '2026-12-31T12:00',
    '2026-12-31T23:50',
    '2027-01-01T00:10',
    '2027-01-01T11:59',
  ];
  expect(times.map((time) => nightOf(new Date(time)))).toEqual([
    '2026-12-30',
    ...Array(4).fill('2026-12-31'),
  ]);
});

describe('ranks that are true', () => {
  // The 100% is clearly ahead of the 85%, which fails a little everywhere, and not of the 72%, which fails in few places.
  const passes = { c: [...each(13, 5), ...each(5, 0)], b: [...each(5, 5), ...each(13, 4)], a: each(18, 5) };
  const run = night(1, passes);
  const PAIRS = /\(1\) a +- +ahead +unclear\n\(2\) b +behind +- +unclear\n\(3\) c +unclear +unclear +-/;

  it('go by the rate, with the range that the evidence allows', () => {
    const [board] = boardsOf(run);
    expect(board.rows.map(({ model, placing }) => [model, placing])).toEqual([
      ['a', { place: 1, range: [1, 2], beats: ['b'] }],
      ['b', { place: 2, range: [2, 3], beats: [] }],
      ['c', { place: 3, range: [1, 3], beats: [] }],
    ]);
    const text = terminal(rankingBlocks(board));
    expect(text).toMatch(/^1-2 +a +90\/90 +100%.*\n2-3 +b +77\/90 +86%.*\n1-3 +c +65\/90 +72%/m);
    expect(text).toMatch(PAIRS);
  });

  it("are the same in a run's closing table", () => {
    const ids = run.manifest.scenarios.map(({ id }) => id);
    const text = closingTable(withStandings(runOf(passes).summary, ids, run.episodes));
    expect(text).toMatch(/^a +1-2 .*\nb +2-3 .*\nc +1-3 /m);
    expect(text).toMatch(PAIRS);
  });

  it('put a higher rate over more passes, in the closing table', () => {
    const edit: Shape['edit'] = ({ model, scenario, trial }) =>
      model === 'sure' && trial === 5 && scenario < 's2' ? null : {};
    const { summary, episodes } = runOf({ busy: [5, 5, 5, 4], sure: each(4, 5) }, { edit });
    expect(closingTable(withStandings(summary, ['s0', 's1', 's2', 's3'], episodes))).toMatch(
      /^sure +18\/18.*\nbusy +19\/20/m,
    );
  });
});

it('names as the best value the cheapest model near the leader, never a free one that fails', () => {
  const costs: Record<string, number | null> = { top: 1, near: 0.1, free: 0, unknown: null };
  const edit: Shape['edit'] = ({ model }) => ({
    costUsd: costs[model],
    ...(costs[model] === null && { pricedCalls: 0, unpricedCalls: 4 }),
  });
  const best = (passes: Record<string, number[]>) =>
    bestValueOf(MEASURES.completion, boardsOf(night(1, passes, { edit }))[0].rows)?.model;
  expect(best({ top: [5], near: [4], free: [3], unknown: [5] })).toBe('near');
  expect(best({ top: [5], unknown: [5] })).toBeUndefined();
  expect(best({ top: [0], free: [0] })).toBeUndefined();
});

it('puts a p-value in words that do not overstate it', () => {
  expect([1 / 252, 0.0125, 3e-5, 2e-16].map((p) => describeChance(p).replace(/.* this /, ''))).toEqual([
    'about once in 250 tries',
    'about once in 80 tries',
    'about once in 33,000 tries',
    'less than once in a million tries',
  ]);
});
