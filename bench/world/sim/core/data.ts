// Reading the tables of rules. Each is a YAML file beside the code that uses it, and the build copies it there.

import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { digest } from '../../../base/digest.js';
import { packagePath } from '../../../base/paths.js';

export const Status = z.enum(['confirmed', 'approximate']);

export const Chance = z.number().min(0).max(1);
export const Count = z.int().min(1);

export function table<Key extends string, Value extends z.ZodType>(
  keys: readonly [Key, ...Key[]],
  value: Value,
): z.ZodRecord<z.ZodEnum<{ [K in Key]: K }>, Value> {
  return z.record(z.enum(keys), value) as z.ZodRecord<z.ZodEnum<{ [K in Key]: K }>, Value>;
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

export function readTable<T>(file: URL, schema: z.ZodType<T>): T {
  const text = readFileSync(file, 'utf8');
  const copy = parsedCopyOf(text);
  const parsed = schema.safeParse(existsSync(copy) ? JSON.parse(readFileSync(copy, 'utf8')) : parse(text));
  if (!parsed.success) throw new Error(`${fileURLToPath(file)}: ${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

/** With the names of the rules that are not confirmed. */
export type Marked<T> = T & { readonly approximate: readonly string[] };

/** Reads a table that sorts its rules under `confirmed` and `approximate`, as one record. */
export function readMarked<T>(file: URL, schema: z.ZodType<T, Record<string, unknown>>): Marked<T> {
  const Section = z.record(z.string(), z.unknown()).default({});
  const File = z
    .looseObject({ confirmed: Section, approximate: Section })
    .transform(({ confirmed, approximate, ...lists }) => ({
      values: { ...confirmed, ...approximate, ...lists },
      approximate: Object.keys(approximate),
    }))
    .pipe(z.strictObject({ values: schema, approximate: z.array(z.string()) }));
  const { values, approximate } = readTable(file, File);
  return { ...values, approximate };
}

/** Puts off the work until it is first asked for, and keeps the result. */
export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/** As `once`, for each key. */
export function onceEach<Key, T>(make: (key: Key) => T): (key: Key) => T {
  const made = new Map<Key, T>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}
