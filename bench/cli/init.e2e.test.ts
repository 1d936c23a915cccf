import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { packagePath } from '../base/paths.js';
import { loadConfig } from '../run/config/load.js';
import { loadScenario } from '../tasks/scenario/load.js';
import { BUNDLED } from '../tasks/scenario/suite.js';
import { PLANT_ROW, Project } from '../testing/cli.js';
import { jsonSchemas } from './json-schemas.js';

const checker = (name: string) => new Ajv({ strict: false }).compile(JSON.parse(jsonSchemas()[name]));

test('init writes a config and a scenario that work, and never writes over them', async () => {
  using project = new Project();
  expect((await project.bench(['init'])).code).toBe(0);
  expect(await project.bench(['validate', 'scenarios'])).toMatchObject({ code: 0 });
  expect(Object.keys((await loadConfig(project.path('bench.config.yaml'))).models)).toEqual(['oss', 'tiny']);
  for (const [folder, file] of [
    ['.', 'bench.config.yaml'],
    ['scenarios', 'sow-and-water.yaml'],
  ]) {
    const schema = /\$schema=(\S+)/.exec(project.read(folder, file))?.[1] ?? '';
    const check = new Ajv({ strict: false }).compile(JSON.parse(project.read(folder, schema)));
    expect(check(parse(project.read(folder, file))), file).toBe(true);
  }

  project.write('bench.config.yaml', '# mine\n');
  const { kept } = JSON.parse((await project.bench(['init', '--json'])).stdout);
  expect([kept.length, project.read('bench.config.yaml')]).toEqual([2, '# mine\n']);
});

test('the scenario schema accepts the bundled suite, and refuses a misspelt key', () => {
  const check = checker('scenario.json');
  const files = readdirSync(BUNDLED, { recursive: true, encoding: 'utf8' }).filter(
    (file) => file.endsWith('.yaml') && !file.startsWith('claims'),
  );
  expect(files.filter((file) => !check(parse(readFileSync(join(BUNDLED, file), 'utf8'))))).toEqual([]);
  expect(check({ ...PLANT_ROW, setup: { wether: 'sun' } })).toBe(false);
  expect(checker('config.json')({ models: { a: { maxTokens: 'many' } } })).toBe(false);
  expect(readFileSync(packagePath('dist', 'schemas', 'scenario.json'), 'utf8')).toBe(
    jsonSchemas()['scenario.json'],
  );
});

test('a JSON scenario may name its schema, which changes nothing', async () => {
  using project = new Project();
  const load = (data: object) =>
    loadScenario(project.path(project.write('a.json', JSON.stringify(data))), 'sim');
  expect((await load({ $schema: 'scenario.json', ...PLANT_ROW })).fingerprint).toBe(
    (await load(PLANT_ROW)).fingerprint,
  );
});
