import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { sum } from '../../../harness/base/collections.js';
import { wireTools } from '../../../harness/model/schema.js';
import type { Model } from '../../../harness/model/types.js';
import { packagePath } from '../../base/paths.js';
import { Problems } from '../../base/problems.js';
import type { Episode } from '../../judge/score/episode.js';
import { BASELINES } from '../../run/baselines/baselines.js';
import type { Validation } from '../../run/checks/validate.js';
import { playInMemory } from '../../run/episode/in-memory.js';
import { ASSUMED } from '../../run/runner/estimate.js';
import { Project } from '../../testing/cli.js';
import { catalogue } from '../../world/sim/core/items.js';
import { LONG, loadSuite } from './suite.js';
import { resolveTrial, type Scenario } from './trial.js';

const problems = new Problems();
const suite = await loadSuite({ paths: [], tags: [], backend: 'sim' }, problems);
problems.throwIfAny();

/** The oracle's episode, with the prefix and view of each request. */
async function playOracle(scenario: Scenario, editView = (user: string) => user) {
  const trial = resolveTrial(scenario, 1, 1);
  const oracle = BASELINES.oracle(trial);
  const requests: { prefix: string; user: string }[] = [];
  const model: Model = (request) => {
    requests.push({ prefix: request.system + JSON.stringify(wireTools(request.tools)), user: request.user });
    return oracle({ ...request, user: editView(request.user) });
  };
  return { ...(await playInMemory(trial, model)), requests };
}

const plays = new Map<Scenario, ReturnType<typeof playOracle>>();

/** Several tests read the same episode. */
function oraclePlay(scenario: Scenario) {
  if (!plays.has(scenario)) plays.set(scenario, playOracle(scenario));
  return plays.get(scenario);
}

test('the bundled suite validates, with a solution to each scenario and few wins for parrot and sweep', async () => {
  using project = new Project();
  const { code, stdout } = await project.bench(['validate', '--trials', '2', '--json']);
  const scenarios: Validation[] = JSON.parse(stdout).scenarios;
  expect(scenarios.flatMap(({ problems, warnings }) => [...problems, ...warnings])).toEqual([]);
  expect(scenarios.length).toBeGreaterThanOrEqual(20);
  expect(code).toBe(0);

  const core = new Set(suite.filter(({ spec }) => !spec.tags.includes(LONG)).map(({ id }) => id));
  const blind = scenarios.flatMap(({ id, blind }) => (core.has(id) && blind) || []);
  const share = (name: 'parrot' | 'sweep') => sum(blind, (wins) => wins[name] / wins.trials) / blind.length;
  expect(blind.length).toBeGreaterThanOrEqual(80);
  expect(share('parrot')).toBeLessThanOrEqual(0.05);
  expect(share('sweep')).toBeLessThanOrEqual(0.08);
});

test('the suite is as wide as it is said to be, and each hard scenario has a decoy', () => {
  const tagged = (tag: string) => suite.filter(({ spec }) => spec.tags.includes(tag));
  const hard = suite.filter(({ spec }) => spec.difficulty === 'hard');
  expect(suite.length).toBeGreaterThanOrEqual(60);
  expect(hard.length).toBeGreaterThanOrEqual(15);
  expect(hard.filter(({ spec }) => Object.keys(spec.decoys ?? {}).length === 0)).toEqual([]);
  expect(tagged('portable').length).toBeGreaterThanOrEqual(12);
  const skills =
    'navigation tilling planting watering harvesting economy calendar gathering crafting social recovery mining combat fishing companions';
  expect(tagged('quick').map(({ skill }) => skill)).toEqual(expect.arrayContaining(skills.split(' ')));
  expect(tagged('quick').length).toBeLessThanOrEqual(18);
});

test('bench list shows the whole frontier suite, with the valleys that only the simulator plays', async () => {
  using project = new Project();
  const { stdout } = await project.bench(['list', '--tags', 'frontier', '--json']);
  const played = await loadSuite({ paths: [], tags: ['frontier'], backend: 'sim' }, problems);
  expect(played.some(({ spec }) => spec.setup.valley)).toBe(true);
  expect(JSON.parse(stdout).map(({ id }) => id)).toEqual(played.map(({ id }) => id));
});

test('valley-friendships gives the true category of each thing in the bag', () => {
  const { vary } = parse(readFileSync(packagePath('scenarios/frontier/valley-friendships.yaml'), 'utf8'));
  for (const { item, is } of vary['a, b, c, d, e, f, g'])
    expect([item, catalogue().itemByName.get(item)?.category]).toEqual([item, is]);
});

test('no scenario that asks for watering can be won by a rainy morning', () => {
  const open = suite.filter(({ spec: { success, fail = '', setup, limits } }) => {
    const isPinned = (setup.forecast?.length ?? 0) >= (limits.days ?? Infinity);
    return /watered/.test(success) && !isPinned && !/\bday (!=|==)/.test(fail);
  });
  expect(open.map(({ id }) => id)).toEqual([]);
});

test('random completes under 5% of the suite', async () => {
  let verified = 0;
  for (const scenario of suite) {
    const trial = resolveTrial(scenario, 1, 1);
    if ((await playInMemory(trial, BASELINES.random(trial))).episode.outcome === 'verified') verified++;
  }
  expect(verified / suite.length).toBeLessThan(0.05);
});

describe.each(suite.map((scenario) => [scenario.id, scenario] as const))('%s', (_, scenario) => {
  test('has its folder as its skill, and a difficulty', () => {
    expect(scenario.skill).toBe(basename(dirname(scenario.file)));
    expect(scenario.spec.difficulty).toBeDefined();
  });

  test('is laid out alike for one seed, and differently between trials', () => {
    const world = (number: number): string => {
      const { edits, objective, success } = resolveTrial(scenario, 7, number);
      return JSON.stringify([edits, objective, success]);
    };
    expect(world(1)).toBe(world(1));
    expect(new Set([1, 2, 3, 4, 5, 6].map(world)).size).toBeGreaterThan(2);
  });

  test('is solved with no waste that a fault does not force, room to spare and one prefix', async () => {
    const { episode, requests } = await oraclePlay(scenario);
    expect(episode.outcome).toBe('verified');
    expect(episode.wastedCalls).toBeLessThanOrEqual(scenario.spec.faults ? 3 : 0);
    expect(scenario.spec.limits.decisions).toBeGreaterThanOrEqual(Math.max(6, 3 * episode.calls));
    // While its tools are narrowed, the actor has a second prefix.
    expect(new Set(requests.map(({ prefix }) => prefix)).size).toBe(scenario.spec.mailFirst ? 2 : 1);
  });

  // The other solutions take their tiles from the objective. Friday's looks only for forage in its way.
  if (JSON.stringify(scenario.spec.solution).includes('"find"') && scenario.id !== 'friday-on-the-beach') {
    test('is not solved once the view hides its targets', async () => {
      const { episode } = await playOracle(scenario, (user) => user.replace(/^- .*\n/gm, ''));
      expect(episode.outcome).toBe('failed');
    });
  }
});

test('oracle wastes under 2% of its calls over the suite', async () => {
  const episodes: Episode[] = [];
  for (const scenario of suite) episodes.push((await oraclePlay(scenario)).episode);
  const wasted = sum(episodes, ({ wastedCalls }) => wastedCalls);
  expect(wasted / sum(episodes, ({ calls }) => calls)).toBeLessThan(0.02);
});

test('the median request is under 1,800 tokens, and the estimate counts tokens within 15%', async () => {
  const requests: string[] = [];
  for (const scenario of suite) {
    requests.push(...(await oraclePlay(scenario)).requests.map(({ prefix, user }) => prefix + user));
  }
  const tokens = requests.map((text) => countTokens(text)).sort((a, b) => a - b);
  expect(tokens[tokens.length >> 1]).toBeLessThan(1800);
  const measured = sum(requests, (text) => text.length) / sum(tokens, Number);
  expect(Math.abs(ASSUMED.charactersPerToken / measured - 1)).toBeLessThan(0.15);
});
