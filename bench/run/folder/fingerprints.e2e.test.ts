import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, realpathSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../base/paths.js';
import { Project } from '../../testing/cli.js';

const PRINT = `const { fingerprintsOf } = await import('./dist/bench/run/fingerprints.js');
console.log(JSON.stringify(fingerprintsOf([])));`;

test('code that the simulator or a predicate borrows moves their fingerprint, and a tool moves neither', () => {
  using project = new Project();
  for (const name of ['dist', 'fixtures', 'package.json'])
    cpSync(packagePath(name), project.path(name), { recursive: true });
  symlinkSync(realpathSync(packagePath('node_modules')), project.path('node_modules'), 'junction');
  const print = (): Record<string, string> =>
    JSON.parse(
      execFileSync(process.execPath, ['--input-type=module', '-e', PRINT], {
        cwd: project.dir,
        encoding: 'utf8',
      }),
    );
  let before = print();
  const moved = (file: string): string[] => {
    appendFileSync(project.path('dist', file), 'export const OTHER = 1;\n');
    const [old, now] = [before, print()];
    before = now;
    return Object.keys(now).filter((name) => now[name] !== old[name]);
  };
  expect(
    ['bench/base/random.js', 'harness/contract/text/clock.js', 'harness/tools/farmer/eat.js'].map(moved),
  ).toEqual([['rules', 'code'], ['scorer', 'code'], ['code']]);
});
