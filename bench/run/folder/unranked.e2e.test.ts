import { expect, test } from 'vitest';
import { errorReply, startEndpoint } from '../../../harness/model/testing/endpoint.js';
import { PLANT_ROW, Project, ROW } from '../../testing/cli.js';
import { call } from '../../testing/scripted.js';

test('a model that loses its bad episodes to errors is unranked and last, with their count in its row', async () => {
  using project = new Project();
  project.write('suite/easy.yaml', PLANT_ROW);
  project.write('suite/hard.yaml', { ...PLANT_ROW, objective: 'The hard one.' });
  project.write('bench.config.yaml', { defaults: { retries: 0 } });
  await using endpoint = await startEndpoint(({ body }) => {
    if (!JSON.stringify(body.messages).includes('The hard one.'))
      return call('plant', { item: 'Parsnip Seeds', tiles: ROW });
    return body.model === 'dodger' ? errorReply(504) : call('stop', { status: 'give_up' });
  });
  const flags = ['--scenarios', 'suite', '--trials', '1', '--base-url', endpoint.url, '--out', 'run'];
  const { code, stdout } = await project.bench(['run', '--models', 'dodger,honest,liar', ...flags]);
  expect(code).toBe(3);
  expect(stdout).toMatch(/unscored\nhonest +1\/2 .* 0\nliar .*\ndodger +1\/1 .* 1 \(unranked\)\n/);
  expect(project.summary('run').models).toMatchObject([
    { model: 'dodger', rank: null, unranked: '1 of 2 episodes have no score (provider)' },
    { model: 'honest', rank: 1, unranked: null },
    { model: 'liar' },
  ]);
});
