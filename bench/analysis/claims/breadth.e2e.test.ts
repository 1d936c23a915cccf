import { afterAll, beforeAll, expect, test } from 'vitest';
import { PLANT_ROW, Project } from '../../testing/cli.js';
import { loadClaims } from './load.js';

const project = new Project();
afterAll(() => project[Symbol.dispose]());

const RATES = { claim: 'It plays.', minCompletion: 0.5, maxWaste: 0.5 };
const claim = (id: string, keys: object) => project.write(`claims/${id}.yaml`, { ...RATES, ...keys });

/** The oracle copies each solution, so it wins at tilling and gives up on all planting. */
beforeAll(async () => {
  for (const id of ['a', 'b', 'c', 'd'])
    project.write(`suite/${id}.yaml`, { ...PLANT_ROW, tags: ['tilling'] });
  project.write('suite/sow.yaml', { ...PLANT_ROW, solution: [{ do: 'stop', status: 'give_up' }] });
  const flags = ['--scenarios', 'suite', 'keep-appointment', '--trials', '7', '--out', 'run'];
  expect((await project.bench(['run', '--models', 'oracle', ...flags])).code).toBe(0);
});

test('a broad claim needs its floor in each skill and the claims that it requires, and says why not', async () => {
  const tags = ['tilling', 'planting'];
  claim('average', { tags });
  claim('floored', { tags, minSkillCompletion: 0.5 });
  claim('narrow', { scenarios: ['a'], minCompletion: 0.8 });
  claim('wide', { tags, requires: ['narrow'] });
  claim('mixed', { scenarios: ['a', 'keep-appointment'] });
  const flags = ['--claims', 'claims', '--scenarios', 'suite', '--markdown', 'out.md', '--json'];
  const { stdout, stderr } = await project.bench(['claims', 'run', ...flags]);
  const by = Object.fromEntries(JSON.parse(stdout).claims.map(({ id, models }) => [id, models[0]]));
  expect(by, stderr).toMatchObject({
    average: { verdict: 'supported', why: null },
    floored: { verdict: 'refuted', why: 'planting is at 0/7, under the floor of 50%' },
    narrow: { verdict: 'undecided', why: 'too few episodes to tell completion from 80%' },
    wide: { verdict: 'undecided', why: '"narrow" is undecided', freshRun: { trials: 17 } },
    mixed: { verdict: 'supported', scored: 14 },
  });
  expect(project.read('out.md')).toContain('under the floor of 50%');
});

test('the general claim has a floor, and requires each other bundled claim', async () => {
  const claims = await loadClaims();
  const general = claims.find(({ id }) => id === 'general-play');
  expect(general.minSkillCompletion).toBe(0.5);
  expect(general.requires).toEqual(claims.filter((one) => one !== general));
});

test('a claim cannot require one that is missing, or itself', async () => {
  const file = project.write('loop/a.yaml', { ...RATES, tags: ['tilling'], requires: ['b', 'zz'] });
  project.write('loop/b.yaml', { ...RATES, tags: ['tilling'], requires: ['a'] });
  const loading = loadClaims([project.path(file)], [project.path('suite')]);
  await expect(loading).rejects.toThrow('"zz"');
  await expect(loading).rejects.toThrow('in a circle');
});
