import { z } from 'zod';
import type { ToolSpec } from '../contract/session/tool.js';

/** The part of JSON Schema that every provider accepts. Our own validation uses the whole zod schema. */
export type WireSchema = {
  type?: string;
  description?: string;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  items?: WireSchema;
  properties?: Record<string, WireSchema>;
  required?: string[];
  anyOf?: WireSchema[];
};

export interface WireTool {
  readonly type: 'function';
  readonly function: { readonly name: string; readonly description: string; readonly parameters: WireSchema };
}

type Source = z.core.JSONSchema.JSONSchema;

function bound(inclusive: number | undefined, exclusive: unknown, step: number): number | undefined {
  const value = typeof exclusive === 'number' ? exclusive + step : inclusive;
  return value !== undefined && Math.abs(value) < Number.MAX_SAFE_INTEGER ? value : undefined;
}

function simplify(node: Source | boolean, root: Source): WireSchema {
  if (typeof node === 'boolean') return {};
  const { $ref, anyOf, oneOf, ...own } = node;
  const target = $ref === undefined ? undefined : root.$defs?.[$ref.slice('#/$defs/'.length)];
  if (typeof target === 'object') return simplify({ ...target, ...own }, root);

  // Gemini has neither null nor lists of types, and a model loses nothing by not being offered null.
  const types = [node.type ?? []].flat().filter((type) => type !== 'null');
  const choices = anyOf ?? oneOf ?? (types.length > 1 ? types.map((type): Source => ({ type })) : []);
  const branches = choices.filter((branch) => branch.type !== 'null');
  if (branches.length === 1) return simplify({ ...branches[0], ...own }, root);

  const type = types.length === 1 ? types[0] : undefined;
  const values = (node.const === undefined ? node.enum : [node.const])?.filter((value) => value !== null);
  const names = values?.every((value) => typeof value === 'string') ? values : undefined;
  const hint = values && !names ? `One of ${values.join(', ')}.` : undefined;
  const step = type === 'integer' ? 1 : 0;
  const items = [node.prefixItems ?? node.items ?? []].flat()[0];
  const properties = Object.entries(node.properties ?? {}).map(([key, value]) => [
    key,
    simplify(value, root),
  ]);
  const schema: WireSchema = {
    type,
    description: [node.description, hint].filter(Boolean).join(' ') || undefined,
    enum: names,
    minimum: bound(node.minimum, node.exclusiveMinimum, step),
    maximum: bound(node.maximum, node.exclusiveMaximum, -step),
    minItems: node.minItems,
    maxItems: node.maxItems,
    items: type === 'array' ? simplify(items ?? true, root) : undefined,
    properties: type === 'object' ? Object.fromEntries(properties) : undefined,
    required: node.required?.length ? node.required : undefined,
    anyOf: branches.length > 0 ? branches.map((branch) => simplify(branch, root)) : undefined,
  };
  return Object.fromEntries(Object.entries(schema).filter(([, value]) => value !== undefined));
}

const cache = new WeakMap<ToolSpec, WireTool>();

export function wireTool(tool: ToolSpec): WireTool {
  let wire = cache.get(tool);
  if (!wire) {
    const source = z.toJSONSchema(tool.args, { io: 'input', cycles: 'throw', unrepresentable: 'any' });
    const parameters = simplify(source, source);
    wire = { type: 'function', function: { name: tool.name, description: tool.description, parameters } };
    cache.set(tool, wire);
  }
  return wire;
}

/** The `tools` field of a request. The same tools always give the same bytes. */
export function wireTools(tools: readonly ToolSpec[]): WireTool[] {
  return tools.map((tool) => wireTool(tool.offeredAs ?? tool));
}
