import type { z } from 'zod';
import { canonicalise } from './canonical.js';
import { type Fault, InputError } from './faults.js';
import { checkSchema } from './schema-faults.js';
import { readText } from './text.js';
import { type Path, YamlSource } from './yaml-source.js';

const MAX_BYTES = 2 ** 20;

interface Document<T> {
  readonly value: T;
  readonly file: string;
  /**
   * A fault at the line and column of `path`, or of its nearest parent that the file has.
   * `offset` is a 0-based position inside a string value.
   */
  fault(path: Path, message: string, offset?: number): Fault;
}

export interface CheckedDocument<T> {
  /** In the order of the file. */
  readonly faults: Fault[];
  /** Undefined when the data does not fit the schema. */
  readonly value: T | undefined;
  /** The data, respelled as the schema has it, whether or not it fits. */
  readonly raw: unknown;
  readonly fault: Document<T>['fault'];
}

/**
 * Reads a YAML or JSON file and returns its faults, so that a caller can add its own and report all at
 * once. It throws only when there is no data to check: an unreadable file, bad syntax, a passed limit.
 */
export async function checkDocument<T>(file: string, schema: z.ZodType<T>): Promise<CheckedDocument<T>> {
  const source = new YamlSource(file, await readText(file, MAX_BYTES));
  // A file of nothing but comments suits a schema whose keys are all optional.
  const empty = source.data === null && schema.safeParse({}).success;
  const raw = empty ? {} : canonicalise(schema, source.data);
  const { value, faults } = checkSchema(schema, raw, source);
  return {
    faults: [...source.faults, ...faults].sort(
      (a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0),
    ),
    value,
    raw,
    fault: (path, message, offset) => source.atValue(path, message, offset),
  };
}

/** Reads a YAML or JSON file, or throws one `InputError` with every fault in it. */
export async function loadDocument<T>(file: string, schema: z.ZodType<T>): Promise<Document<T>> {
  const { faults, value, fault } = await checkDocument(file, schema);
  if (faults.length > 0) throw new InputError(faults);
  return { value: value as T, file, fault };
}
