// The verdicts of scorer 2 on waits and reads, through the command line.
import { expect, test } from 'vitest';
import { createEnv } from '../../index.js';
import { PLANT_ROW, Project, ROW } from '../../testing/cli.js';
import { call, playScripts } from '../../testing/scripted.js';

const APPOINTMENT = {
  ...PLANT_ROW,
  setup: { ...PLANT_ROW.setup, time: 830 },
  success: 'tileX == 60 and tileY == 24 and time >= 1400 and time < 1430',
  fail: 'time >= 1500',
  milestones: ['time >= 1000 and time < 1020'],
};

function lastTexts(project: Project) {
  return project.traces('run').map((trace) => trace.findLast(({ type }) => type === 'call').result.text);
}

test('a wait is judged every ten minutes and ends with the episode, live and from the trace', async () => {
  using project = new Project();
  const { by } = await playScripts(project, APPOINTMENT, {
    absent: [call('wait', { minutes: 600 })],
    early: [call('wait', { minutes: 200 }), call('stop', { status: 'give_up' })],
    there: [call('navigate', { x: 60, y: 24 }), call('wait', { minutes: 600 })],
  });
  expect(by).toMatchObject({
    absent: { ending: 'fail_condition', calls: 1, milestones: 1 },
    early: { ending: 'gave_up', milestones: 1, order: ['effective', 'final'] },
    there: { ending: 'verified', calls: 2, milestones: 1, wastedCalls: 0 },
  });
  const [absent, , there] = lastTexts(project);
  expect([absent, there]).toEqual([1500, 1400].map((time) => `stopped at ${time}, as the episode ended.`));
  const report = await project.bench(['report', 'run', '--json']);
  expect(JSON.parse(report.stdout)).toEqual(project.summary('run'));
  const verified = await project.bench(['verify', 'run', '--json']);
  expect(JSON.parse(verified.stdout)).toMatchObject({ ok: true, playedAgain: true });
});

test('fishing stops at the cast that wins, and other work is judged only when it is over', async () => {
  using project = new Project();
  const setup = { ...PLANT_ROW.setup, inventory: { 'Parsnip Seeds': 5, 'Bamboo Pole': 1 } };
  const scenario = {
    ...PLANT_ROW,
    setup,
    success: 'plantedCrops == 3 or stamina < 250',
    fail: 'stamina < 230 or plantedCrops > 3',
  };
  const { by } = await playScripts(project, scenario, {
    angler: [call('fish', { casts: 10 })],
    sower: [call('plant', { item: 'Parsnip Seeds', tiles: ROW })],
  });
  expect(by).toMatchObject({ angler: { ending: 'verified' }, sower: { ending: 'fail_condition' } });
});

test.each(['keep-appointment', 'split-the-work'])('%s is won by waiting too long', async (id) => {
  using project = new Project();
  await project.bench(['run', '--models', 'oracle', '--scenarios', id, '--trials', '1', '--out', 'run']);
  const [trace] = project.traces('run');
  const env = await createEnv({ scenario: id });
  await env.reset({ seed: 1, trial: 1 });
  const steps = [];
  for (const { decision } of trace.filter(({ type }) => type === 'call'))
    steps.push(await env.step(decision.tool, decision.tool === 'wait' ? { minutes: 900 } : decision.args));
  await env.close();
  expect(steps.at(-1)).toMatchObject({ ok: true, outcome: 'verified' });
});

test('a read is wasted unless an effective call follows within five', async () => {
  using project = new Project();
  const looks = (count: number) => Array.from({ length: count }, (_, x) => call('inspect', { x, y: 20 }));
  const { by } = await playScripts(
    project,
    { ...PLANT_ROW, limits: { decisions: 30 } },
    { gazer: looks(30), scout: [...looks(6), call('plant', { item: 'Parsnip Seeds', tiles: ROW })] },
  );
  expect(by.gazer).toMatchObject({ ending: 'stalled', calls: 24, wastedCalls: 24, erroredCalls: 0 });
  expect(by.scout.order).toEqual(['noop', ...Array(5).fill('informative'), 'effective']);
});
