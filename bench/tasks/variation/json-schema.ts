import { isRecord } from '../../../harness/model/json.js';
import { VARYING_KEYS } from './schema.js';

type Json = Record<string, unknown>;

const PATTERN = '\\$[A-Za-z(]';
const REFERENCE = { $ref: '#/definitions/variable' };
const SUBSCHEMAS = ['items', 'additionalProperties', 'propertyNames'];
const BRANCHES = ['anyOf', 'oneOf', 'allOf'];

function mapValues(record: Json, change: (value: unknown, key: string) => unknown): Json {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

/** Lets each key and value inside `schema` be a reference. */
function within(schema: unknown): unknown {
  if (!isRecord(schema)) return schema;
  const opened = mapValues(schema, (part, key) => {
    if (key === 'properties' && isRecord(part)) return mapValues(part, orReference);
    if (BRANCHES.includes(key) && Array.isArray(part)) return part.map(within);
    if (!SUBSCHEMAS.includes(key)) return part;
    return Array.isArray(part) ? part.map(orReference) : orReference(part);
  });
  if (opened.additionalProperties === false) opened.patternProperties = { [PATTERN]: {} };
  // A reference in the key that tells the branches apart fits them all.
  const { oneOf, ...rest } = opened;
  return oneOf ? { ...rest, anyOf: oneOf } : opened;
}

function orReference(schema: unknown): unknown {
  if (!isRecord(schema)) return schema;
  const isAnyText = schema.type === 'string' && !['enum', 'const', 'pattern'].some((key) => key in schema);
  return isAnyText ? schema : { anyOf: [within(schema), REFERENCE] };
}

/** A scenario's JSON Schema, in which a variable may stand for any value under the keys that vary. */
export function allowVariables(schema: Json): Json {
  const { properties, definitions } = schema;
  return {
    ...schema,
    properties: mapValues(isRecord(properties) ? properties : {}, (part, key) =>
      VARYING_KEYS.includes(key) ? orReference(part) : part,
    ),
    definitions: {
      ...mapValues(isRecord(definitions) ? definitions : {}, within),
      variable: { description: 'A value of "vary"', type: 'string', pattern: PATTERN },
    },
  };
}
