import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../base/paths.js';
import { VERSIONS } from '../../base/versions.js';
import { PLANT_ROW, Project } from '../../testing/cli.js';
import { copyPackage } from '../../testing/package.js';

function golden(script: string, ...flags: string[]) {
  const { status, stderr } = spawnSync(process.execPath, [script, ...flags], { encoding: 'utf8' });
  return { status, stderr };
}

test('the world and the scorer behave as their golden traces say', () => {
  expect(golden(packagePath('scripts', 'golden.mjs'), '--check')).toEqual({ status: 0, stderr: '' });
});

test("changing a crop's growth time, or what a failure scores, fails until that version rises", () => {
  using project = new Project();
  const files = copyPackage(project, 'copy');
  const script = project.path('copy/scripts/golden.mjs');
  const edit = (ending: string, from: RegExp, to: string) => {
    const file = files.find((one) => one.replaceAll('\\', '/').endsWith(ending));
    const text = readFileSync(file, 'utf8');
    expect(text).toMatch(from);
    writeFileSync(file, text.replace(from, to));
  };
  // One scenario is enough here, and is quicker.
  rmSync(project.path('copy/scenarios'), { recursive: true });
  project.write('copy/scenarios/row.yaml', PLANT_ROW);
  project.write('copy/fixtures/golden.jsonl', '');
  // As if today's world had been released.
  const released = `"versions": { "world": ${VERSIONS.world}, "scorer": ${VERSIONS.scorer} }, "release"`;
  edit('0.1.0/runs/bundled/run.json', /"release"/, released);
  expect(golden(script).status).toBe(0);
  const before = project.read('copy/fixtures/golden.jsonl');

  edit('/crops.yaml', /(name: Cauliflower.*?days: )\d+/s, '$199');
  edit('score/judge.js', /Math\.min\(now,/, 'Math.max(now,');
  const named = /crop Cauliflower.*has been released.*differently in score failed\. .*has been released/s;
  const refusal = { status: 1, stderr: expect.stringMatching(named) };
  expect(golden(script, '--check')).toEqual(refusal);
  expect(golden(script)).toEqual(refusal);
  expect(project.read('copy/fixtures/golden.jsonl')).toBe(before);

  const raised = `VERSIONS = { world: ${VERSIONS.world + 1}, scorer: ${VERSIONS.scorer + 1} }`;
  edit('base/versions.js', /VERSIONS = \{.*?\}/, raised);
  expect(golden(script).status).toBe(0);
  expect(golden(script, '--check')).toEqual({ status: 0, stderr: '' });
});
