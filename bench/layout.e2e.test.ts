import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from './base/paths.js';
import { Project } from './testing/cli.js';

/** The rules that the linter finds broken, by file, in a tree that holds only these imports. */
function brokenRules(imports: Record<string, string>) {
  using project = new Project();
  project.write('layout.mjs', readFileSync(packagePath('.dependency-cruiser.js')));
  // The rules read the order of the mechanics from their list.
  const list = 'bench/world/sim/mechanics/index.ts';
  project.write(list, readFileSync(packagePath(list)));
  for (const [from, to] of Object.entries(imports)) {
    project.write(`${to}.ts`, 'export type Thing = string;\n');
    project.write(
      `${from}.ts`,
      `import type { Thing } from './${posix.relative(posix.dirname(from), to)}.js';\n`,
    );
  }
  const linter = packagePath('node_modules', 'dependency-cruiser', 'bin', 'dependency-cruise.mjs');
  const args = [linter, '--config', 'layout.mjs', '--output-type', 'json', 'bench', 'harness'];
  const { stdout } = spawnSync(process.execPath, args, { cwd: project.dir, encoding: 'utf8' });
  return Object.fromEntries(JSON.parse(stdout).summary.violations.map(({ from, rule }) => [from, rule.name]));
}

test('the linter allows imports in one direction only, those of types too', () => {
  expect(
    brokenRules({
      'bench/judge/score/allowed': 'harness/tools/farmer/a',
      'harness/tools/farmer/of-the-judge': 'bench/judge/score/b',
      'bench/judge/trace/of-a-later-sibling': 'bench/judge/score/b',
      'bench/unlisted/new': 'harness/tools/farmer/a',
    }),
  ).toEqual({
    'harness/tools/farmer/of-the-judge.ts': 'imports-only-lower-folders',
    'bench/judge/trace/of-a-later-sibling.ts': 'imports-only-lower-folders',
    'bench/unlisted/new.ts': 'folder-is-not-in-the-layout',
  });
});
