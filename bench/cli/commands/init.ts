import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packagePath } from '../../base/paths.js';
import { storing } from '../../base/storage.js';
import type { Flags } from '../../base/terminal/flags.js';
import { EXIT, printResult } from '../../base/terminal/output.js';
import { jsonSchemas } from '../json-schemas.js';

/** Where each template goes. These become the user's, and are never written over. */
const TEMPLATES = { 'bench.config.yaml': 'config.yaml', 'scenarios/sow-and-water.yaml': 'scenario.yaml' };
/** The templates point editors here. It is ours, and is brought up to date each time. */
const SCHEMAS = '.stardew-bench';

const NEXT = `Next:
  bench validate scenarios
  bench run --models oracle,random --scenarios scenarios`;

export async function run(flags: Flags): Promise<number> {
  const dir = flags.text('dir') ?? '.';
  flags.problems.throwIfAny();
  const written: string[] = [];
  const kept: string[] = [];
  const write = (path: string, text: string): void => {
    storing(path, () => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    });
    written.push(path);
  };

  for (const [name, template] of Object.entries(TEMPLATES)) {
    const path = join(dir, name);
    if (existsSync(path)) kept.push(path);
    else write(path, readFileSync(packagePath('fixtures', 'init', template), 'utf8'));
  }
  for (const [name, text] of Object.entries(jsonSchemas())) write(join(dir, SCHEMAS, name), text);
  printResult(flags, { written, kept }, () =>
    [...written.map((path) => `Wrote ${path}`), ...kept.map((path) => `Kept your ${path}`), '', NEXT].join(
      '\n',
    ),
  );
  return EXIT.done;
}
