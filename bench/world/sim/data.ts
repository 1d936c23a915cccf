import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { z } from 'zod';
import { digest } from '../../base/digest.js';
import { packagePath } from '../../base/paths.js';

export const Status = z.enum(['confirmed', 'approximate']);

export function readFixture(folder: string, file: string): string {
  return readFileSync(packagePath('fixtures', folder, file), 'utf8');
}

/**
 * Where the build leaves a table as JSON, since parsing the YAML would be a fifth of each start. The name
 * comes from the text, so an edited table is never answered by an old copy.
 */
export function parsedCopyOf(text: string): string {
  return packagePath('dist', 'tables', `${digest(text)}.json`);
}

/** Loads the parser only now: a built package has a copy of every table, and rarely needs it. */
function parse(text: string): unknown {
  const yaml: typeof import('yaml') = createRequire(import.meta.url)('yaml');
  return yaml.parse(text);
}

export function readTable<T>(folder: string, file: string, schema: z.ZodType<T>): T {
  const text = readFixture(folder, file);
  const copy = parsedCopyOf(text);
  const table = schema.safeParse(existsSync(copy) ? JSON.parse(readFileSync(copy, 'utf8')) : parse(text));
  if (!table.success) throw new Error(`fixtures/${folder}/${file}: ${z.prettifyError(table.error)}`);
  return table.data;
}

/** Puts off the work until it is first asked for, and keeps the result. */
export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
