import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../base/paths.js';
import { Project } from '../../testing/cli.js';
import { XML } from '../../world/saves/testing/saves.js';

const ON_ANY_FARM = ['first-customer', 'loose-hoe', 'start-a-bed', 'wake-rested', 'weed-the-yard'];
const WITH_RIPE_CROPS = ['bring-it-all-in', 'paid-by-morning', 'resow-without-a-hoe'];

test.for([
  ['cradle-1.6', ON_ANY_FARM, WITH_RIPE_CROPS],
  ['stardojo-new', ON_ANY_FARM, WITH_RIPE_CROPS],
  ['stardojo-farming', [...ON_ANY_FARM, ...WITH_RIPE_CROPS], ['morning-round']],
] as const)(
  'on the real save %s, oracle passes each portable scenario that applies, and wastes no call',
  { timeout: 120_000 },
  async ([name, played, skipped], { skip }) => {
    const save = packagePath('..', 'shared', 'saves', `${name}.xml.gz`);
    skip(!existsSync(save), 'The real saves are not part of the project, and ../shared/saves is absent.');
    using project = new Project();
    const run = ['run', '--models', 'oracle', '--trials', '1', '--out', 'run', '--save', save];
    const { code, stderr } = await project.bench(run);
    expect(code, stderr).toBe(0);

    const episodes = project.episodes('run');
    expect(episodes.map(({ scenario }) => scenario)).toEqual(expect.arrayContaining([...played]));
    expect(episodes.filter(({ outcome, wastedCalls }) => outcome !== 'verified' || wastedCalls > 0)).toEqual(
      [],
    );
    for (const id of skipped) expect(stderr).toContain(`Skipped ${id}: it requires`);
  },
);

test('a farm with too little to do skips each portable scenario that oracle would fail', async () => {
  using project = new Project();
  project.write('Farm_1', XML);
  const run = ['run', '--models', 'oracle', '--trials', '2', '--out', 'run', '--save', 'Farm_1'];
  const { code, stderr } = await project.bench(run);
  expect(code, stderr).toBe(0);
  expect(stderr).toContain('Skipped weed-the-yard: it requires map(Farm).weeds >= 6, but');
  expect(project.episodes('run').filter(({ outcome }) => outcome !== 'verified')).toEqual([]);
});
