// No agent gets credit for recovering from a fault that it never met.
import { expect, test } from 'vitest';
import { runAgent } from '../../index.js';
import { PLANT_ROW, Project, ROW } from '../../testing/cli.js';
import { call, playScripts } from '../../testing/scripted.js';

const PLANT = { item: 'Parsnip Seeds', tiles: ROW };
const STUCK = {
  ...PLANT_ROW,
  setup: { ...PLANT_ROW.setup, mail: [{ text: 'Hello.' }] },
  mailFirst: true,
  faults: [{ kind: 'noop', action: 'interact', spot: 'mailbox' }],
  limits: { decisions: 6 },
};

test('working at once wins nothing while mail is due, for the actor and an outside agent alike', async () => {
  using project = new Project();
  const { by } = await playScripts(project, STUCK, {
    eager: [call('plant', PLANT)],
    dutiful: [call('check_mail'), call('plant', PLANT)],
  });
  const lost = { ending: 'limit', calls: 6, wastedCalls: 6 };
  expect(by).toMatchObject({ eager: lost, dutiful: { ending: 'verified' } });
  expect((await project.bench(['verify', 'run'])).code).toBe(0);

  const play = (first: string[]) =>
    runAgent(
      async (game) => {
        for (const tool of first) await game.call(tool);
        while (!game.ended) await game.call('plant', PLANT);
      },
      { scenarios: [project.path('scenario.yaml')], trials: 1 },
    );
  expect(await play([])).toMatchObject([lost]);
  expect(await play(['check_mail'])).toMatchObject([{ ending: 'verified', calls: 2 }]);
});

test('stuck-mailbox refuses the watering until the mailbox has been tried', async () => {
  const replies: string[] = [];
  await runAgent(
    async (game) => {
      for (const tool of ['water', 'check_mail', 'water'])
        replies.push((await game.call(tool, tool === 'water' ? { tiles: ROW } : {})).text);
    },
    { scenarios: ['stuck-mailbox'], trials: 1 },
  );
  expect(replies.map((text) => text.includes('Try check_mail first'))).toEqual([true, false, false]);
  expect(replies[1]).toContain('no letter opened');
});

test('of the faults that share a oneOf, only the first to strike ever does', async () => {
  using project = new Project();
  const faults = ['Parsnip Seeds', 'Kale Seeds'].map((item) => ({
    kind: 'noop',
    action: 'use',
    item,
    oneOf: 'seeds',
  }));
  const setup = { ...PLANT_ROW.setup, inventory: { 'Parsnip Seeds': 5, 'Kale Seeds': 5 } };
  const [parsnip, kale] = [call('plant', PLANT), call('plant', { ...PLANT, item: 'Kale Seeds' })];
  const { by } = await playScripts(
    project,
    { ...PLANT_ROW, setup, faults, success: 'plantedCrops >= 5' },
    { parsnip: [parsnip, parsnip, kale], kale: [kale, kale, parsnip] },
  );
  const order = ['refused', 'refused', 'effective'];
  expect(by).toMatchObject({ parsnip: { order }, kale: { order } });
});
