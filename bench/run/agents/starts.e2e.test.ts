import { afterAll, expect, test } from 'vitest';
import { shellQuote } from '../../base/terminal/output.js';
import { PLANT_ROW, Project } from '../../testing/cli.js';

const project = new Project();
afterAll(() => project[Symbol.dispose]());
const scenario = project.write('row.yaml', PLANT_ROW);
const script = (name: string, text: string) => `${shellQuote(process.execPath)} ${project.write(name, text)}`;

function run(out: string, agent: string, trials: string) {
  return project.bench(['run', '--agent', agent, '--scenarios', scenario, '--trials', trials, '--out', out]);
}

test.each([
  ['missing', 'pyhton agent.py', 'pyhton'],
  ['broken', script('broken.mjs', 'import "no-such-package";'), 'ERR_MODULE_NOT_FOUND'],
  ...(process.platform === 'win32' ? [] : [['locked', `./${project.write('a.sh', 'true')}`, 'denied']]),
])('a %s command stops the run, unscored and unranked, with its error shown', async (out, agent, error) => {
  const { code, stderr } = await run(out, agent, '40');
  expect([code, stderr]).toEqual([3, expect.stringContaining(error)]);
  expect(stderr.match(/The agent cannot start/g)).toHaveLength(1);
  expect(project.summary(out).models).toMatchObject([{ completionRate: null, rank: null }]);
  const outcomes = project.episodes(out).map(({ outcome }) => outcome);
  expect(new Set(outcomes)).toEqual(new Set(['unscored']));
  expect(outcomes.length).toBeLessThan(40);
});

test.each([
  ['leaves', ''],
  ['crashes', 'await fetch(process.env.STARDEW_BENCH_MCP_URL); process.exit(127);'],
])('an agent that starts and then %s is scored', async (out, text) => {
  const { code } = await run(out, script(`${out}.mjs`, text), '1');
  expect([code, project.episodes(out)]).toMatchObject([0, [{ outcome: 'failed', ending: 'gave_up' }]]);
});
