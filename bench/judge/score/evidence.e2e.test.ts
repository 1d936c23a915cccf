import { expect, test } from 'vitest';
import { done, type Tool } from '../../../harness/contract/session/tool.js';
import { toolCallAnswer } from '../../../harness/model/completion.js';
import { FARMER_TOOLS } from '../../../harness/tools/farmer/toolset.js';
import { BASELINES } from '../../run/baselines/baselines.js';
import { playEpisode } from '../../run/episode/episode.js';
import { playInMemory } from '../../run/episode/in-memory.js';
import { localSource } from '../../run/episode/recorder.js';
import { loadScenario } from '../../tasks/scenario/load.js';
import { resolveTrial } from '../../tasks/scenario/trial.js';
import { PLANT_ROW, Project, ROW } from '../../testing/cli.js';
import { classesIn } from '../../testing/scripted.js';
import { SIM } from '../../world/embedded/backend.js';
import { Trace } from './trace.js';

async function plantRow() {
  using project = new Project();
  return resolveTrial(await loadScenario(project.path(project.write('row.yaml', PLANT_ROW)), 'sim'), 1, 1);
}

function rigged(name: string, run: Tool['run']) {
  return FARMER_TOOLS.map((tool) => (tool.name === name ? { ...tool, run } : tool));
}

test('a tool that reports success without acting is noop, and completes nothing', async () => {
  const trial = await plantRow();
  const tiles = ROW.map((at) => ({ ...at, ok: true, note: 'planted' }));
  const tools = rigged('plant', async () => ({ ...done('planted 5 of 5.'), tiles }));
  const { episode, events } = await playInMemory(trial, BASELINES.oracle(trial), tools);
  expect(classesIn(events)).toEqual(['noop', 'final']);
  expect(episode).toMatchObject({ outcome: 'failed', wastedCalls: 1, erroredCalls: 0 });
  expect((await playInMemory(trial, BASELINES.oracle(trial))).episode.outcome).toBe('verified');
});

test('a tool that acts and reports failure still completes', async () => {
  const trial = await plantRow();
  const plant = FARMER_TOOLS.find(({ name }) => name === 'plant') as Tool;
  const tools = rigged('plant', async (args, game) => ({ ...(await plant.run(args, game)), ok: false }));
  const { episode, events } = await playInMemory(trial, BASELINES.oracle(trial), tools);
  expect([episode.outcome, classesIn(events)]).toEqual(['verified', ['effective']]);
});

test('a tool that writes into the state it was given completes nothing', async () => {
  const trial = await plantRow();
  const tools = rigged('plant', async (_, game) => {
    const state = await game.read();
    const crop = { name: 'Parsnip', daysLeft: 4, ripe: false, dead: false, scythe: false };
    const tiles = Object.fromEntries(
      ROW.map(({ x, y }) => [`${x},${y}`, { blocked: false, soil: 'dry', crop }]),
    );
    Reflect.get(state, 'apply').call(state, {
      tiles: { Farm: tiles },
      players: { farmer: { ...state.farmer, bag: [] } },
    });
    return done('planted.');
  });
  const { episode, events } = await playInMemory(trial, BASELINES.oracle(trial), tools);
  expect([episode.outcome, classesIn(events)]).toEqual(['failed', ['noop', 'final']]);
});

test('a read that prints something new each time is informative only once', async () => {
  let count = 0;
  const tools = rigged('inspect', async () => done(`look ${count++}`));
  const model = async () =>
    count < 4
      ? toolCallAnswer('inspect', {})
      : toolCallAnswer('plant', { item: 'Parsnip Seeds', tiles: ROW });
  const { episode } = await playInMemory(await plantRow(), model, tools);
  expect(episode.classes).toMatchObject({ informative: 1, noop: 3, effective: 1 });
});

test('a tool that throws is never the failure of the model', async () => {
  const trial = await plantRow();
  const tools = rigged('plant', async () => {
    throw new TypeError('a slip');
  });
  const { episode } = await playInMemory(trial, BASELINES.oracle(trial), tools);
  expect(episode).toMatchObject({ outcome: 'unscored', cause: 'harness', detail: 'TypeError: a slip' });
});

test('a backend whose first read is empty leaves the episode unscored', async () => {
  const backend: typeof SIM = {
    ...SIM,
    withWorld: (start, play) => SIM.withWorld(start, (bridge) => play({ ...bridge, read: async () => ({}) })),
  };
  const source = () => localSource(BASELINES.liar());
  const episode = await playEpisode({
    backend,
    trial: await plantRow(),
    model: 'liar',
    source,
    trace: new Trace(),
  });
  expect(episode).toMatchObject({ outcome: 'unscored', cause: 'game' });
});
