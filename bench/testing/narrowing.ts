// Compares two JSON Schemas, as zod writes them, for what the later one no longer accepts.
import { z } from 'zod';

type Schema = z.core.JSONSchema.JSONSchema;

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const;
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'] as const;

function resolved(node: Schema | boolean | undefined, root: Schema): Schema {
  if (typeof node !== 'object') return {};
  return node.$ref ? resolved(root.$defs?.[node.$ref.replace('#/$defs/', '')], root) : node;
}

const branchesOf = (node: Schema) => node.anyOf ?? node.oneOf;
const valuesOf = (node: Schema) => ('const' in node ? [node.const] : node.enum);

/** What is narrower in the node itself, leaving out its properties and items. */
function ownNarrowings(before: Schema, now: Schema): string[] {
  const types = [now.type ?? []].flat().flatMap((type) => (type === 'number' ? [type, 'integer'] : type));
  const allowed = valuesOf(now);
  const lostTypes = [before.type ?? 'any'].flat().filter((type) => now.type && !types.includes(type));
  const lostValues = (valuesOf(before) ?? ['any value']).filter((one) => allowed && !allowed.includes(one));
  return [
    ...[...lostTypes, ...lostValues].map((lost) => `${lost} is refused`),
    ...LOWER_BOUNDS.filter((key) => Number(now[key]) > Number(before[key] ?? -Infinity)).map(
      (key) => `${key} rose`,
    ),
    ...UPPER_BOUNDS.filter((key) => Number(now[key]) < Number(before[key] ?? Infinity)).map(
      (key) => `${key} fell`,
    ),
    ...(now.pattern && !before.pattern ? ['a pattern is now required'] : []),
    ...(now.required ?? [])
      .filter((key) => !before.required?.includes(key))
      .map((key) => `${key} is required`),
  ];
}

export function jsonSchemaOf(schema: z.ZodType): Schema {
  return z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
}

/** Each way in which `today` refuses or drops something that `frozen` accepted. A changed pattern is not compared. */
export function narrowings(frozen: Schema, today: z.ZodType | Schema): string[] {
  const current = today instanceof z.ZodType ? jsonSchemaOf(today) : today;
  const compare = (from: Schema | boolean, to: Schema | boolean, path: string, above: Schema[]): string[] => {
    const [before, now] = [resolved(from, frozen), resolved(to, current)];
    const [oldBranches, newBranches] = [branchesOf(before), branchesOf(now)];
    // A schema that refers to itself has been compared once it comes round again.
    if (above.includes(before)) return [];
    if (oldBranches) return oldBranches.flatMap((one) => compare(one, now, path, [...above, before]));
    if (newBranches) {
      // An object that differs in several fields must not be judged against `null`, which differs in one.
      const alike = newBranches.filter((one) => resolved(one, current).type === before.type);
      return (alike.length > 0 ? alike : newBranches)
        .map((one) => compare(before, one, path, above))
        .sort((a, b) => a.length - b.length)[0];
    }
    if (before.type === 'null')
      return ownNarrowings(before, { ...now, required: [] }).map((one) => `${path}: ${one}`);
    const inside = (was, is, key: string) =>
      typeof was === 'object' ? compare(was, is ?? true, `${path}.${key}`, [...above, before]) : [];
    return [
      ...ownNarrowings(before, now).map((problem) => `${path}: ${problem}`),
      ...Object.entries(before.properties ?? {}).flatMap(([key, was]) => {
        const is = now.properties?.[key] ?? now.additionalProperties;
        return is ? inside(was, is, key) : [`${path}: ${key} is gone`];
      }),
      ...(before.prefixItems ?? []).flatMap((was, at) => inside(was, now.prefixItems?.[at], String(at))),
      ...(['items', 'additionalProperties', 'propertyNames'] as const).flatMap((key) =>
        inside(before[key], now[key], key),
      ),
    ];
  };
  return compare(frozen, current, '$', []);
}
