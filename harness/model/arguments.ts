import { isRecord, parseJson } from './json.js';
import type { WireSchema } from './schema.js';

/** The object that a call's `arguments` stand for, or undefined if they are not a JSON object. */
export function decodeArguments(raw: unknown, repairs: Set<string>): Record<string, unknown> | undefined {
  if (isRecord(raw)) {
    repairs.add('object_arguments');
    return raw;
  }
  if (raw === undefined || raw === null || (typeof raw === 'string' && /^\s*(null\s*)?$/.test(raw))) {
    repairs.add('empty_arguments');
    return {};
  }
  const once = typeof raw === 'string' ? parseJson(raw) : undefined;
  if (isRecord(once)) return once;
  const twice = typeof once === 'string' ? parseJson(once) : undefined;
  if (!isRecord(twice)) return undefined;
  repairs.add('double_encoded');
  return twice;
}

export function findIgnoringCase(name: string, names: readonly string[]): string | undefined {
  if (names.includes(name)) return name;
  const matches = names.filter((candidate) => candidate.toLowerCase() === name.toLowerCase());
  return matches.length === 1 ? matches[0] : undefined;
}

/** Only a plain decimal that a double holds exactly, perhaps in one more pair of quotes. */
function readNumber(text: string): number | undefined {
  const digits = /^("?)(-?\d+(?:\.\d+)?)\1$/.exec(text.trim())?.[2];
  return digits !== undefined && digits.replace(/\D/g, '').length <= 15 ? Number(digits) : undefined;
}

/** What a string stands for where the schema wants something else, with the repair's name. */
function readString(text: string, schema: WireSchema): [value: unknown, repair: string] {
  switch (schema.type) {
    case 'integer':
    case 'number':
      return [readNumber(text), 'number_string'];
    case 'boolean':
      return [/^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : undefined, 'boolean_string'];
    case 'array':
    case 'object': {
      const value = parseJson(text);
      return [
        (schema.type === 'array' ? Array.isArray(value) : isRecord(value)) ? value : undefined,
        'nested_string',
      ];
    }
    default:
      return [findIgnoringCase(text, schema.enum ?? []), 'enum_case'];
  }
}

function repairObject(value: Record<string, unknown>, schema: WireSchema, repairs: Set<string>): unknown {
  const properties = schema.properties ?? {};
  const entries = new Map<string, unknown>();
  for (const [given, item] of Object.entries(value)) {
    const key = Object.hasOwn(properties, given) ? given : findIgnoringCase(given, Object.keys(properties));
    // If one key comes in two spellings, validation is left to refuse it, since either value could be the one
    // meant.
    if (key === undefined || (key !== given && (Object.hasOwn(value, key) || entries.has(key)))) {
      entries.set(given, item);
    } else if (item === null && !schema.required?.includes(key)) {
      repairs.add('null_optional');
    } else {
      if (key !== given) repairs.add('key_case');
      entries.set(key, repairValue(item, properties[key] ?? {}, repairs));
    }
  }
  return Object.fromEntries(entries);
}

/** The one branch of a union that a value can be meant for, if that is clear. */
function branchFor(value: unknown, branches: readonly WireSchema[]): WireSchema {
  const type = Array.isArray(value) ? 'array' : typeof value;
  const same = branches.filter((branch) => (branch.type === 'integer' ? 'number' : branch.type) === type);
  if (typeof value !== 'string') return (same.length === 1 ? same[0] : undefined) ?? {};
  // A list that was sent as JSON text is a list, even where text is allowed too.
  const list = branches.find((branch) => branch.type === 'array');
  if (list && readString(value, list)[0] !== undefined) return list;
  if (same.some((branch) => branch.enum?.includes(value) ?? true)) return {};
  return branches.find((branch) => readString(value, branch)[0] !== undefined) ?? {};
}

/** Corrects how a value is spelled or encoded, where the schema allows only one reading. It never changes a shape. */
export function repairValue(value: unknown, wanted: WireSchema, repairs: Set<string>): unknown {
  const schema = wanted.anyOf ? branchFor(value, wanted.anyOf) : wanted;
  let mended = value;
  if (typeof value === 'string') {
    const [read, repair] = readString(value, schema);
    if (read === undefined || read === value) return value;
    repairs.add(repair);
    mended = read;
  }
  const { items, properties } = schema;
  if (items && Array.isArray(mended)) return mended.map((item) => repairValue(item, items, repairs));
  return properties && isRecord(mended) ? repairObject(mended, schema, repairs) : mended;
}
