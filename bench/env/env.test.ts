import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../base/paths.js';
import { Problems } from '../base/problems.js';
import { drawInt } from '../base/random.js';
import { createEnv, type Env } from '../index.js';
import { playOracle } from '../run/episode/in-memory.js';
import { loadSuite } from '../tasks/scenario/suite.js';
import { resolveTrial } from '../tasks/scenario/trial.js';
import { PLANT_ROW, Project, ROW } from '../testing/cli.js';

type Call = [tool: string, args: Record<string, unknown>];

async function rowEnv(options = {}, scenario: object = PLANT_ROW) {
  using project = new Project();
  return await createEnv({ scenario: project.path(project.write('row.yaml', scenario)), ...options });
}

const sow = (env: Env, tiles = ROW) => env.step('plant', { item: 'Parsnip Seeds', tiles });

async function playAll(env: Env, calls: Call[]) {
  const steps = [];
  for (const [tool, args] of calls) steps.push(await env.step(tool, args));
  return { steps, state: env.state() };
}

test('the rewards of an episode add up to its result', async () => {
  const env = await rowEnv();
  const { instructions, tools, view } = await env.reset({ seed: 1, trial: 1 });
  expect(instructions).toContain(PLANT_ROW.objective);
  expect(tools.find(({ name }) => name === 'plant')?.inputSchema.required).toEqual(['item', 'tiles']);
  expect(view).toContain('Parsnip Seeds x5');
  const going = await sow(env, ROW.slice(0, 2));
  expect(going).toMatchObject({ ok: true, reward: 0, done: false, outcome: null });
  expect(going.view).toContain('Parsnip Seeds x3');
  expect(await sow(env, ROW.slice(2))).toMatchObject({ reward: 1, done: true, outcome: 'verified' });
  expect(env.state().counters['sown.Parsnip']).toBe(5);
  expect(await sow(env)).toMatchObject({ ok: false, reward: 0, done: true, outcome: 'verified' });
});

test('a claim of success earns nothing', async () => {
  const env = await rowEnv({ view: false });
  expect((await env.reset()).view).toBe('');
  const lost = { reward: 0, done: true, outcome: 'failed', ending: 'false_claim', view: '' };
  expect(await env.step('stop', { status: 'done', reason: 'Trust me.' })).toMatchObject(lost);
});

test.each<[unknown, unknown]>([
  ['fly', {}],
  ['till', { tiles: 'there' }],
  ['till', null],
  [undefined, 7],
])('nonsense is a failed call that counts: %j %j', async (tool, args) => {
  const env = await rowEnv();
  await env.reset();
  const { ok, done, view } = await env.step(tool as string, args as never);
  expect({ ok, done }).toEqual({ ok: false, done: false });
  expect(view).toContain('Calls left: 11');
});

test('steps that are not waited for are played in order', async () => {
  const env = await rowEnv();
  void env.reset();
  const steps = ROW.map((tile) => sow(env, [tile]));
  expect(() => env.snapshot()).toThrow('Wait for the last step');
  expect((await Promise.all(steps)).map(({ reward }) => reward)).toEqual([0, 0, 0, 0, 1]);
});

test('a reset with no options takes the next trial, and the same two numbers give the same world', async () => {
  const env = await createEnv({ scenario: 'plant-row' });
  const [first, second] = [await env.reset({ seed: 7 }), await env.reset()];
  expect([first, second]).toMatchObject([1, 2].map((trial) => ({ seed: 7, trial })));
  expect(second.view).not.toBe(first.view);
  expect((await env.reset({ trial: 1 })).view).toBe(first.view);
});

test('changing the state that was handed out changes nothing in the episode', async () => {
  const env = await rowEnv({}, { ...PLANT_ROW, success: 'money > 9000' });
  await env.reset();
  env.state().players.farmer.money = 10_000;
  expect(await env.step('wait', { minutes: 10 })).toMatchObject({ done: false });
});

test('misuse is refused with its cause', async () => {
  await expect(createEnv({ scenario: 'plant-rwo' })).rejects.toThrow('Did you mean "plant-row"');
  await expect(createEnv({ scenario: packagePath('scenarios') })).rejects.toThrow('one scenario');
  await expect(createEnv({ scenario: 'plant-row', veiw: false } as never)).rejects.toThrow('veiw');
  await expect(rowEnv({}, { ...PLANT_ROW, success: 'money >= 0' })).rejects.toThrow('already true');
  const env = await rowEnv();
  await expect(sow(env)).rejects.toThrow('Call reset() first');
  for (const options of [5, { sede: 5 }])
    await expect(env.reset(options as never)).rejects.toThrow('reset({ seed');
  await expect(env.reset({ seed: 1.5 })).rejects.toThrow('seed must be a whole number');
  await env.close();
  await expect(env.reset()).rejects.toThrow('closed');
});

describe('a snapshot', () => {
  test('brings back an episode that has ended, in another environment too', async () => {
    const [env, other] = [await rowEnv(), await rowEnv()];
    await Promise.all([env.reset(), other.reset()]);
    await sow(env, ROW.slice(0, 2));
    const saved = env.snapshot();
    for (const one of [env, env, other]) {
      one.restore(JSON.parse(JSON.stringify(saved)));
      expect(one.state().counters['sown.Parsnip']).toBe(2);
      expect(await sow(one, ROW.slice(2))).toMatchObject({ reward: 1 });
    }
  });

  test('is refused if it is of another world or scenario, or is damaged, and the episode goes on', async () => {
    const env = await rowEnv();
    await env.reset({ seed: 3, trial: 2 });
    const saved = env.snapshot() as never as { data: string };
    const restore = (changes: object) => () => env.restore({ ...saved, ...changes } as never);
    expect(restore({ trial: 5 })).toThrow('reset({ seed: 3, trial: 5 })');
    expect(restore({ scenario: 'other' })).toThrow('scenario other');
    expect(restore({ release: '9.0.0' })).toThrow('release 9.0.0');
    expect(restore({ data: saved.data.slice(1) })).toThrow('damaged');
    expect(() => env.restore(null as never)).toThrow('what snapshot() returned');
    expect(await sow(env)).toMatchObject({ reward: 1 });
  });

  // One scenario from each folder reaches every mechanic, the injected faults and the companions.
  // The frontier's oracle searches for long, and a valley's snapshots are tested with its other rules.
  const folders = readdirSync(packagePath('scenarios')).filter(
    (name) => !['claims', 'frontier'].includes(name),
  );
  test.each(folders)('leaves no mark of what was played after it: %s', async (folder) => {
    const paths = [packagePath('scenarios', folder)];
    const all = await loadSuite({ paths, tags: [], backend: 'sim' }, new Problems());
    const scenario = all[drawInt(0, all.length - 1, 1, folder)];
    const { events } = await playOracle(resolveTrial(scenario, 1, 1));
    const calls = events
      .flatMap((event) => (event.type === 'call' && event.decision.kind === 'call' ? [event.decision] : []))
      .map(({ tool, args }): Call => [tool, args])
      .slice(0, 12);
    const env = await createEnv({ scenario: scenario.file });
    await env.reset();
    const half = Math.floor(calls.length / 2);
    await playAll(env, calls.slice(0, half));
    const [saved, state] = [JSON.stringify(env.snapshot()), env.state()];
    const straight = await playAll(env, calls.slice(half));

    env.restore(JSON.parse(saved));
    await playAll(env, [['sleep', {}], ...calls.toReversed()]);
    env.restore(JSON.parse(saved));
    expect(env.state()).toEqual(state);
    expect(await playAll(env, calls.slice(half))).toEqual(straight);
  });
});
