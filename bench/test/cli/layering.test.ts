import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../paths.js';
import { Project } from '../support/cli.js';

function lint(file: string, source: string) {
  using project = new Project();
  const settings = JSON.parse(readFileSync(packagePath('biome.json'), 'utf8'));
  project.write('biome.json', JSON.stringify({ ...settings, vcs: undefined }));
  project.write(file, `export { thing } from '${source}';\n`);
  const biome = packagePath('node_modules', '@biomejs', 'biome', 'bin', 'biome');
  const { status, stderr } = spawnSync(process.execPath, [biome, 'lint', file], {
    cwd: project.dir,
    encoding: 'utf8',
  });
  return { status, restricted: stderr.includes('noRestrictedImports') };
}

test('the linter refuses an import of bench/ from harness/, and allows the reverse', () => {
  expect(lint('harness/tools/a.ts', '../../bench/score/judge.js')).toEqual({ status: 1, restricted: true });
  expect(lint('bench/score/a.ts', '../../harness/tools/tool.js')).toEqual({ status: 0, restricted: false });
});
