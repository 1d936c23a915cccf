import { z } from 'zod';

/** One field of a record, as C# declares it. */
export interface Member {
  readonly name: string;
  /** With a `?` if the field may be null or absent. */
  readonly type: string;
  readonly optional: boolean;
  /** The arguments of `[Within]`, if the schema bounds the number or the length. */
  readonly bounds: string | undefined;
}

export type Declaration =
  | { readonly kind: 'enum'; readonly name: string; readonly words: readonly string[] }
  | { readonly kind: 'record'; readonly name: string; readonly base?: string; readonly members: Member[] };

export interface Naming {
  /** The name of each schema that its module exports. */
  readonly exported: ReadonlyMap<unknown, string>;
  /** By `Record.field`: the name to declare a field's schema under. */
  readonly names: Readonly<Record<string, string>>;
  /** By `Record.field`: a C# type that exists already, to use in place of the schema's own. */
  readonly types: Readonly<Record<string, string>>;
}

/** `out_of_reach` is `OutOfReach`, and `daysLeft` is `DaysLeft`. */
export function pascalCase(word: string): string {
  return word.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** How the mod spells each kind of name on the wire, given the C# name alone. Any other spelling would not be matched. */
const SPELLINGS = { snake_case: /^[a-z][a-z\d]*(_[a-z][a-z\d]*)*$/, camelCase: /^[a-z][a-zA-Z\d]*$/ };

function spelled(name: string, spelling: keyof typeof SPELLINGS): string {
  if (!SPELLINGS[spelling].test(name))
    throw new Error(`The mod would spell "${name}" in another way. Write it in ${spelling}.`);
  return name;
}

/** The schema inside any `optional` and `nullable`. */
export function bare(schema: unknown): unknown {
  return schema instanceof z.ZodOptional || schema instanceof z.ZodNullable ? bare(schema.unwrap()) : schema;
}

function boundsOf(schema: unknown): string | undefined {
  if (!(schema instanceof z.ZodNumber || schema instanceof z.ZodString || schema instanceof z.ZodArray))
    return undefined;
  const json = z.toJSONSchema(schema);
  if (json.exclusiveMinimum !== undefined || json.exclusiveMaximum !== undefined)
    throw new Error('The mod checks only inclusive bounds. Use min and max.');
  // Every `z.int()` is bounded by the safe integers, which says nothing about the field.
  const [least, most] = [
    json.minimum ?? json.minLength ?? json.minItems,
    json.maximum ?? json.maxLength ?? json.maxItems,
  ].map((bound) => (bound !== undefined && Math.abs(bound) < Number.MAX_SAFE_INTEGER ? bound : undefined));
  if (most === undefined) return least?.toString();
  return `${least ?? (schema instanceof z.ZodNumber ? 'long.MinValue' : 0)}, ${most}`;
}

/** Turns schemas into C# types, and collects the records and enums that those need, each once. */
export class TypeTable {
  readonly #naming: Naming;
  readonly #declared = new Map<unknown, string>();
  #pending: Declaration[] = [];

  constructor(naming: Naming) {
    this.#naming = naming;
  }

  /** What has been declared since this was last called. */
  flush(): Declaration[] {
    const declarations = this.#pending;
    this.#pending = [];
    return declarations;
  }

  /** Declares an object, an enum or a union, and returns its name. An exported one keeps its own. */
  declare(schema: unknown, suggested: string, base?: string): string {
    const known = this.#declared.get(schema);
    if (known) return known;
    const name = this.#naming.exported.get(schema) ?? suggested;
    if ([...this.#declared.values()].includes(name))
      throw new Error(`Two schemas would both be ${name} in C#. Export one, or give it a name in NAMES.`);
    this.#declared.set(schema, name);

    if (schema instanceof z.ZodEnum) {
      const words = schema.options.map((word) => spelled(String(word), 'snake_case'));
      this.#pending.push({ kind: 'enum', name, words });
    } else if (schema instanceof z.ZodDiscriminatedUnion) {
      // The union itself is an abstract record, written by hand with its behaviour.
      for (const option of schema.options as z.ZodObject[])
        this.declare(option, pascalCase(spelled(option.shape.type.value, 'snake_case')) + suggested, name);
    } else {
      const members = this.#membersOf(schema, name);
      this.#pending.push({ kind: 'record', name, members, ...(base && { base }) });
    }
    return name;
  }

  /** The type of `owner.field`, or of something inside it. */
  typeOf(schema: unknown, owner: string, field: string, suggested = pascalCase(field)): string {
    const inner = (part: unknown): string => this.typeOf(part, owner, field, suggested.replace(/s$/, ''));
    if (bare(schema) !== schema) return `${this.typeOf(bare(schema), owner, field, suggested)}?`;
    if (schema instanceof z.ZodString) return 'string';
    if (schema instanceof z.ZodBoolean) return 'bool';
    if (schema instanceof z.ZodNumber) return schema.format === 'safeint' ? 'int' : 'double';
    if (schema instanceof z.ZodArray) return `IReadOnlyList<${inner(schema.element)}>`;
    if (schema instanceof z.ZodTuple) return `IReadOnlyList<${inner(schema.def.items[0])}>`;
    if (schema instanceof z.ZodRecord && schema.keyType instanceof z.ZodString) {
      const key = this.#naming.exported.get(schema.keyType) ?? 'string';
      return `Dictionary<${key}, ${inner(schema.valueType)}>`;
    }
    const usual = field === 'kind' ? `${owner}Kind` : suggested;
    return this.declare(schema, this.#naming.names[`${owner}.${field}`] ?? usual);
  }

  #membersOf(schema: unknown, owner: string): Member[] {
    const members = fieldsOf(schema, owner).map(([field, value]) => ({
      name: pascalCase(spelled(field, 'camelCase')),
      type: this.#naming.types[`${owner}.${field}`] ?? this.typeOf(value, owner, field),
      optional: value instanceof z.ZodOptional,
      bounds: boundsOf(bare(value)),
    }));
    // C# wants the parameters that have a default last.
    return members.sort((a, b) => Number(a.optional) - Number(b.optional));
  }
}

/** A record whose keys are an enum's words has a field for each. A union's tag is no field. */
function fieldsOf(schema: unknown, name: string): [string, unknown][] {
  if (schema instanceof z.ZodRecord && schema.keyType instanceof z.ZodEnum)
    return schema.keyType.options.map((key) => [String(key), schema.valueType]);
  if (schema instanceof z.ZodObject)
    return Object.entries(schema.shape).filter(([, field]) => !(field instanceof z.ZodLiteral));
  throw new Error(`${name} is a kind of schema that has no C# type here.`);
}
