import type { z } from 'zod';
import { matchName, unknownName } from '../../../harness/contract/text/nearest.js';
import type { Problem } from '../problems.js';
import type { Path, YamlSource } from './yaml-source.js';

type Issue = z.core.$ZodIssue;

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'keys with values',
  record: 'keys with values',
};

/**
 * Marks an issue that would have had zod's default message. Any other message is the schema author's, and is
 * kept.
 */
const UNWORDED = '\0';

/** Checks `data`, and words each thing wrong with it at its place in the source. */
export function checkSchema<T>(
  schema: z.ZodType<T>,
  data: unknown,
  source: Pick<YamlSource, 'atValue' | 'atKey'>,
): { value: T | undefined; problems: Problem[] } {
  // A finished issue no longer names its schema, so the valid keys are noted as it is raised.
  const validKeys = new Map<unknown, string[]>();
  const result = schema.safeParse(data, {
    reportInput: true,
    error: (issue) => {
      if (issue.code === 'unrecognized_keys') validKeys.set(issue.keys, keysOf(issue.inst));
      return UNWORDED;
    },
  });

  const report = (issue: Issue, parent: Path): Problem[] => {
    const path = [...parent, ...(issue.path as Path)];
    if (issue.code === 'unrecognized_keys') {
      const known = validKeys.get(issue.keys) ?? [];
      return issue.keys.map((key) => source.atKey([...path, key], describeKey(key, known)));
    }
    if (issue.message !== UNWORDED) return [source.atValue(path, issue.message)];
    if (issue.code === 'invalid_key') {
      const known = issue.issues.flatMap(valuesOf).map(String);
      return [source.atKey(path, describeKey(String(path.at(-1)), known))];
    }
    const branch = issue.code === 'invalid_union' ? bestBranch(issue.errors) : undefined;
    if (branch) return branch.flatMap((inner) => report(inner, path));
    return [source.atValue(path, describe(issue, path))];
  };
  return { value: result.data, problems: result.error?.issues.flatMap((issue) => report(issue, [])) ?? [] };
}

const WRONG_KIND = 1_000_000;

/** How badly a value fits one branch of a union. A value of the wrong type fits worst. */
export function misfit(issues: readonly Issue[]): number {
  const costs = issues.map((issue): number => {
    const { code, path, input } = issue;
    if (code === 'unrecognized_keys') return issue.keys.length * (path.length === 0 ? 3 : 1);
    if (path.length === 0 && code === 'invalid_union' && issue.errors.length > 0) {
      return Math.min(...issue.errors.map(misfit));
    }
    if (path.length === 0 && code === 'invalid_type') return issue.expected === 'int' ? 1 : WRONG_KIND;
    if (path.length === 0 && code === 'invalid_value') return WRONG_KIND;
    // A key with one fixed value tells the branches apart.
    if (path.length === 1 && code === 'invalid_value' && issue.values.length === 1) return 100;
    return path.length === 1 && input === undefined ? 2 : 1;
  });
  return costs.reduce((sum, cost) => sum + cost, 0);
}

function bestBranch(branches: readonly (readonly Issue[])[]): readonly Issue[] | undefined {
  return branches.filter((issues) => misfit(issues) < WRONG_KIND).sort((a, b) => misfit(a) - misfit(b))[0];
}

function keysOf(schema: unknown): string[] {
  const def = (schema as z.core.$ZodTypes | undefined)?._zod.def;
  if (def?.type === 'object') return Object.keys(def.shape);
  if (def?.type !== 'record') return [];
  const keys = (def.keyType as z.core.$ZodTypes)._zod;
  return (keys.def.type === 'enum' ? Object.values(keys.def.entries) : [...(keys.values ?? [])]).map(String);
}

function describeKey(key: string, known: readonly string[]): string {
  const twin = matchName(key, known);
  return twin ? `"${twin}" is given twice, here as "${key}".` : unknownName('key', key, known);
}

/** The fixed values that would have done. */
function valuesOf(issue: Issue): unknown[] {
  if (issue.code === 'invalid_value') return issue.values;
  if (issue.code !== 'invalid_union') return [];
  return 'options' in issue && issue.options ? issue.options : issue.errors.flat().flatMap(valuesOf);
}

function kindsOf(issue: Issue): string[] {
  if (issue.code === 'invalid_type') return [KINDS[issue.expected] ?? issue.expected];
  return issue.code === 'invalid_union' ? issue.errors.flat().flatMap(kindsOf) : [];
}

function show(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object') return 'keys with values';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value);
}

function nameOf(path: Path): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
  return path.length === 0 ? 'The file' : `"${steps.join('').replace(/^\./, '')}"`;
}

function describe(issue: Issue, path: Path): string {
  const name = nameOf(path);
  switch (issue.code) {
    case 'too_small':
      return `${name} ${describeBound(issue, issue.minimum, issue.inclusive ? 'at least' : 'more than')}.`;
    case 'too_big':
      return `${name} ${describeBound(issue, issue.maximum, issue.inclusive ? 'at most' : 'less than')}.`;
    case 'not_multiple_of':
      return `${name} must be a multiple of ${issue.divisor}, not ${show(issue.input)}.`;
    case 'invalid_format': {
      const form = issue.format === 'regex' ? `match ${issue.pattern}` : `be a valid ${issue.format}`;
      return `${name} must ${form}, not ${show(issue.input)}.`;
    }
    case 'invalid_union': {
      const { discriminator, input } = issue;
      return describeChoice(issue, path, discriminator ? Object(input)[discriminator] : input);
    }
    case 'invalid_type':
    case 'invalid_value':
      return describeChoice(issue, path, issue.input);
    default:
      return `${name} is not valid.`;
  }
}

function describeChoice(issue: Issue, path: Path, input: unknown): string {
  const name = nameOf(path);
  if (input === undefined) return `${name} is missing.`;
  const values = valuesOf(issue);
  const choices = [...new Set([...values.map(show), ...kindsOf(issue)])];
  if (choices.length === 0) return `${name} is not valid.`;
  const wanted = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices);
  if (input === null) return `${name} is empty. It must ${path.length > 0 ? 'be' : 'hold'} ${wanted}.`;
  const words = values.filter((value) => typeof value === 'string');
  if (typeof input === 'string' && words.length > 0) {
    const unknown = unknownName('value', input, words);
    return choices.length > 1 && choices.length <= 8 ? `${unknown} ${name} can be ${wanted}.` : unknown;
  }
  const advice = wanted === 'text' && typeof input !== 'object' ? ' Put quotes around it.' : '';
  return `${name} must ${path.length > 0 ? 'be' : 'hold'} ${wanted}, not ${show(input)}.${advice}`;
}

function describeBound(
  { origin, exact, input }: z.core.$ZodIssueTooSmall | z.core.$ZodIssueTooBig,
  bound: number | bigint,
  relation: string,
): string {
  if (origin !== 'string' && origin !== 'array') return `must be ${relation} ${bound}, not ${show(input)}`;
  const { length } = input as string | unknown[];
  if (length === 0 && bound === 1) return 'must not be empty';
  const unit = origin === 'string' ? 'character' : 'item';
  const side = exact ? 'exactly' : length < bound ? 'at least' : 'at most';
  return `must have ${side} ${bound} ${unit}${bound === 1 ? '' : 's'}, not ${length}`;
}
