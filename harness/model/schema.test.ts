import { expect, it } from 'vitest';
import { z } from 'zod';
import type { ToolSpec } from '../contract/session/tool.js';
import { toolCallAnswer } from './completion.js';
import { parseReply } from './reply.js';
import { wireTools } from './schema.js';

const Tile = z.strictObject({ x: z.int(), y: z.int().min(0).max(64) }).meta({ id: 'Tile' });
const tool: ToolSpec = {
  name: 'all',
  description: 'Everything.',
  args: z.strictObject({
    count: z.int().positive().lt(10).describe('How many.'),
    from: Tile.describe('Start.'),
    tiles: z.array(Tile).min(1),
    mode: z.literal('fast').default('fast'),
    size: z.literal([1, 2]).optional(),
    note: z.string().nullish(),
    amount: z.union([z.int(), z.enum(['all'])]),
  }),
};

it('keeps only the keywords that every provider accepts', () => {
  const tile = {
    type: 'object',
    properties: { x: { type: 'integer' }, y: { type: 'integer', minimum: 0, maximum: 64 } },
    required: ['x', 'y'],
  };
  const properties = {
    count: { type: 'integer', description: 'How many.', minimum: 1, maximum: 9 },
    from: { ...tile, description: 'Start.' },
    tiles: { type: 'array', minItems: 1, items: tile },
    mode: { type: 'string', enum: ['fast'] },
    size: { type: 'number', description: 'One of 1, 2.' },
    note: { type: 'string' },
    amount: { anyOf: [{ type: 'integer' }, { type: 'string', enum: ['all'] }] },
  };
  const parameters = { type: 'object', properties, required: ['count', 'from', 'tiles', 'amount'] };
  expect(wireTools([tool])).toStrictEqual([
    { type: 'function', function: { name: 'all', description: 'Everything.', parameters } },
  ]);
});

it('is byte-stable, and computed once for each tool', () => {
  expect(JSON.stringify(wireTools([{ ...tool }]))).toBe(JSON.stringify(wireTools([tool])));
  expect(wireTools([tool])[0]).toBe(wireTools([tool])[0]);
});

it.each([
  ['3', 3],
  ['ALL', 'all'],
])('guides the repair of %s in a union', (given, amount) => {
  const at = { x: 1, y: 1 };
  const answer = toolCallAnswer('all', { count: 1, from: at, tiles: [at], amount: given });
  expect(parseReply(answer, [tool])).toMatchObject({ args: { amount, mode: 'fast' } });
});
