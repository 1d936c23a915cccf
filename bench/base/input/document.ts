import type { z } from 'zod';
import { InputError, type Problem } from '../problems.js';
import { canonicalise } from './canonical.js';
import { checkSchema } from './schema-problems.js';
import { readText } from './text.js';
import { type Path, YamlSource } from './yaml-source.js';

const MAX_BYTES = 2 ** 20;

interface Document<T> {
  readonly value: T;
  readonly file: string;
  /**
   * A problem at the line and column of `path`, or of its nearest parent that the file has.
   * `offset` is a 0-based position inside a string value.
   */
  problem(path: Path, message: string, offset?: number): Problem;
}

export interface CheckedDocument<T> {
  /** In the order of the file. */
  readonly problems: Problem[];
  /** Those of `problems` that lie in the text and not in its data, such as a key given twice. */
  readonly textProblems: readonly Problem[];
  /** Undefined when the data does not fit the schema. */
  readonly value: T | undefined;
  /** The data, respelled as the schema has it, whether or not it fits. */
  readonly raw: unknown;
  readonly problem: Document<T>['problem'];
}

/**
 * Reads a YAML or JSON file and returns its problems, so that a caller can add its own and report all at
 * once. It throws only when there is no data to check: an unreadable file, bad syntax, a passed limit.
 */
export async function checkDocument<T>(file: string, schema: z.ZodType<T>): Promise<CheckedDocument<T>> {
  const source = new YamlSource(file, await readText(file, MAX_BYTES));
  // A file of nothing but comments suits a schema whose keys are all optional.
  const empty = source.data === null && schema.safeParse({}).success;
  const raw = empty ? {} : canonicalise(schema, source.data);
  const { value, problems } = checkSchema(schema, raw, source);
  return {
    problems: [...source.problems, ...problems].sort(
      (a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0),
    ),
    textProblems: source.problems,
    value,
    raw,
    problem: (path, message, offset) => source.atValue(path, message, offset),
  };
}

/** Reads a YAML or JSON file, or throws one `InputError` with every problem in it. */
export async function loadDocument<T>(file: string, schema: z.ZodType<T>): Promise<Document<T>> {
  const { problems, value, problem } = await checkDocument(file, schema);
  if (problems.length > 0) throw new InputError(problems);
  return { value: value as T, file, problem };
}
