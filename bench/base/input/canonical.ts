import { z } from 'zod';
import { matchName } from '../../../harness/contract/text/nearest.js';
import { isRecord } from '../../../harness/model/json.js';
import { misfit } from './schema-problems.js';

type Schema = z.core.$ZodType;
type Data = Record<string, unknown>;

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/**
 * Respells data as its schema does: the letter case of keys and fixed values, quoted numbers and
 * booleans, optional keys left empty. What does not fit is left as it is, for the schema to report.
 */
export function canonicalise(schema: Schema, value: unknown): unknown {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  switch (def.type) {
    case 'optional':
    case 'nullable':
    case 'default':
    case 'prefault':
    case 'nonoptional':
    case 'readonly':
    case 'catch':
      return canonicalise(def.innerType, value);
    case 'lazy':
      return canonicalise(def.getter(), value);
    case 'pipe':
      return canonicalise(def.in._zod.def.type === 'transform' ? def.out : def.in, value);
    case 'intersection':
      return canonicalise(def.right, canonicalise(def.left, value));
    case 'union':
      return canonicalUnion(def.options, value);
    case 'object':
      return isRecord(value) ? canonicalObject(def, value) : value;
    case 'record':
      return isRecord(value) ? canonicalRecord(def, value) : value;
    case 'array':
      return Array.isArray(value) ? value.map((item) => canonicalise(def.element, item)) : value;
    case 'tuple':
      if (!Array.isArray(value)) return value;
      return value.map((item, index) => canonicalise(def.items[index] ?? def.rest ?? z.unknown(), item));
    case 'enum':
    case 'literal':
      if (typeof value !== 'string') return value;
      return [...(schema._zod.values ?? [])].find((known) => matchName(value, [String(known)])) ?? value;
    case 'number':
      return typeof value === 'string' && NUMBER.test(value.trim()) ? Number(value) : value;
    case 'boolean': {
      const word = typeof value === 'string' ? matchName(value, ['true', 'false']) : undefined;
      return word ? word === 'true' : value;
    }
    default:
      return value;
  }
}

function accepts(schema: Schema, value: unknown): boolean {
  return z.safeParse(schema, value).success;
}

function canonicalObject({ shape, catchall }: z.core.$ZodObjectDef, data: Data): Data {
  const known = Object.keys(shape);
  const taken = new Set(Object.keys(data));
  const entries: [string, unknown][] = [];
  for (const [typed, value] of Object.entries(data)) {
    const name = known.includes(typed) ? typed : matchName(typed, known);
    // A second spelling of one key stays as typed, so that it is reported and not dropped.
    const field = name !== undefined && (name === typed || !taken.has(name)) ? shape[name] : undefined;
    if (name === undefined || !field) {
      entries.push([typed, catchall ? canonicalise(catchall, value) : value]);
      continue;
    }
    taken.add(name);
    if (value === null && field._zod.optin && !accepts(field, null)) continue;
    entries.push([name, canonicalise(field, value)]);
  }
  return Object.fromEntries(entries);
}

/** The keys are the user's own words, unless the schema lists them. */
function canonicalRecord({ keyType, valueType }: z.core.$ZodRecordDef, data: Data): Data {
  const result = new Map<string, unknown>();
  for (const [typed, value] of Object.entries(data)) {
    const name = String(canonicalise(keyType, typed));
    const key = Object.hasOwn(data, name) || result.has(name) ? typed : name;
    if (value === null && valueType._zod.optin && !accepts(valueType, null)) {
      result.set(key, undefined);
    } else result.set(key, canonicalise(valueType, value));
  }
  return Object.fromEntries(result);
}

function canonicalUnion(options: readonly Schema[], value: unknown): unknown {
  if (typeof value !== 'object' && options.some((option) => accepts(option, value))) return value;
  let best = { value, cost: Number.POSITIVE_INFINITY };
  for (const option of options) {
    const candidate = canonicalise(option, value);
    const { error } = z.safeParse(option, candidate, { reportInput: true });
    if (!error) return candidate;
    const cost = misfit(error.issues);
    if (cost < best.cost) best = { value: candidate, cost };
  }
  return best.value;
}
