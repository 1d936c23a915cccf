import { expect, test } from 'vitest';
import { PLANT_ROW, Project, ROW } from '../../../bench/testing/cli.js';
import { call } from '../../../bench/testing/scripted.js';
import { startEndpoint } from '../../model/testing/endpoint.js';

test("one run compares models' notes, instructions and directors, and its notes are exported", async () => {
  using project = new Project();
  const seen = new Map<string, string>();
  await using endpoint = await startEndpoint(async ({ body }) => {
    seen.set(body.model, body.messages[0].content);
    if (body.model === 'boss')
      return call('set_objective', { objective: 'Plant.', success: 'plantedCrops >= 1' });
    return call('plant', { item: 'Parsnip Seeds', tiles: ROW, note: 'plan: sow' });
  });
  project.write('a.yaml', { ...PLANT_ROW, director: true });
  project.write('settings/brief.md', '\ufeffBe brief. $&\r\n{{default}}\r\n');
  project.write('settings/config.yaml', {
    harness: { director: 'off' },
    models: { noting: { harness: { notes: true, instructions: 'brief.md', director: 'boss' } } },
  });
  const flags = [
    '--config',
    'settings/config.yaml',
    '--scenarios',
    'a.yaml',
    '--trials',
    '1',
    '--out',
    'run',
  ];
  await project.bench(['run', '--models', 'plain,noting', '--base-url', endpoint.url, ...flags]);

  expect(seen.get('plain')).toMatch(/^You play the farmer(?!.*(notes|director))/s);
  expect(seen.get('noting')).toMatch(/^Be brief\. \$&\nYou play the farmer.*your notes.*A director/s);
  expect(seen.has('boss')).toBe(true);
  const { stdout } = await project.bench(['export', 'run', '--format', 'steps']);
  const rows = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(rows.map(({ model, outcome, args }) => [model, outcome, JSON.parse(args).note]).sort()).toEqual([
    ['noting', 'verified', 'plan: sow'],
    ['plain', 'verified', undefined],
  ]);
});
