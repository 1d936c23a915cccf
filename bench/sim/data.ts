import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { z } from 'zod';
import { packagePath } from '../paths.js';

export const Status = z.enum(['confirmed', 'approximate']);

export function readFixture(folder: string, file: string): string {
  return readFileSync(packagePath('fixtures', folder, file), 'utf8');
}

export function readTable<T>(folder: string, file: string, schema: z.ZodType<T>): T {
  const table = schema.safeParse(parse(readFixture(folder, file)));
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
