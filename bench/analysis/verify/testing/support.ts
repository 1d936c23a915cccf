import { errorReply, startEndpoint, toolCallReply } from '../../../../harness/model/testing/endpoint.js';
import { PLANT_ROW, type Project, ROW } from '../../../testing/cli.js';

const OBJECTIVE = { objective: 'Sow the row.', success: 'plantedCrops >= 5' };

/**
 * Makes the run `run`: the oracle and a loopback model, two trials of `row` and of `led`, which has a director.
 * The model's first request fails once, and each episode of its own is a wait and then the planting.
 */
export async function makeRun(project: Project): Promise<void> {
  project.write('suite/row.yaml', PLANT_ROW);
  project.write('suite/led.yaml', { ...PLANT_ROW, director: true });
  project.write('bench.config.yaml', { defaults: { retryDelayMs: 1 } });
  await using endpoint = await startEndpoint(({ body, index }) => {
    const billing = { cost: 0.001 };
    if (index === 0) return errorReply(500);
    if (body.tools?.some((tool) => tool.function.name === 'set_objective'))
      return toolCallReply('set_objective', OBJECTIVE, billing);
    return body.messages.some(({ content }) => content.includes('> wait'))
      ? toolCallReply('plant', { item: 'Parsnip Seeds', tiles: ROW }, billing)
      : toolCallReply('wait', { minutes: 20 }, billing);
  });
  const flags = ['--scenarios', 'suite', '--trials', '2', '--base-url', endpoint.url, '--out', 'run'];
  const { code, stderr } = await project.bench(['run', '--models', 'fake,oracle', ...flags]);
  if (code !== 0) throw new Error(stderr);
}
