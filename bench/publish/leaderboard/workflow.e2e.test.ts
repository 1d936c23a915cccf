// The first step of the workflow for submissions, run by bash on a real repository.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { packagePath } from '../../base/paths.js';
import { Project } from '../../testing/cli.js';

const { steps } = parse(readFileSync(packagePath('.github', 'workflows', 'submission.yml'), 'utf8')).jobs
  .verify;
const SENT = 'results/submissions/new/traces/a b.jsonl';

it.runIf(process.platform === 'linux').each<[string, string, RegExp]>([
  ['takes a new run', 'results/submissions/new/run.json', /^$/],
  ['refuses a change to the code', 'verify.ts', /verify.ts is not in results\/submissions/],
  ['refuses a file that would hide every run', 'results/submissions/run.json', /is not in/],
  ["refuses a change to another's run", 'results/submissions/old/run.json', /in an earlier submission/],
  ['refuses a link', 'results/submissions/new/link', /not a plain file/],
])('the workflow %s', (name, file, said) => {
  using project = new Project();
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
      cwd: project.dir,
    });
  const commit = () => [git('add', '.'), git('commit', '-qm', 'Change')];
  git('init', '-qb', 'main');
  project.write('results/submissions/old/run.json', 'old');
  commit();
  project.write(SENT, 'new');
  if (file.endsWith('link')) symlinkSync('../old/run.json', project.path(file));
  else project.write(file, 'changed');
  commit();

  const { status, stdout } = spawnSync('bash', ['-eo', 'pipefail', '-c', steps[1].run], {
    cwd: project.dir,
    env: { ...process.env, RUNNER_TEMP: project.path('temp') },
    encoding: 'utf8',
  });
  const isTaken = name.startsWith('takes');
  expect([status, stdout]).toEqual([isTaken ? 0 : 1, expect.stringMatching(said)]);
  expect(existsSync(project.path('temp/sent', file))).toBe(isTaken);
  if (isTaken) expect(project.read('temp/sent', SENT)).toBe('new');
});
