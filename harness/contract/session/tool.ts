import { z } from 'zod';

import type { GamePort } from '../protocol/port.js';

/** What a tool says happened. The referee records it, and believes none of it. */
export const ToolResult = z.object({
  ok: z.boolean(),
  text: z.string(),
  tiles: z.array(z.object({ x: z.int(), y: z.int(), ok: z.boolean(), note: z.string() })).optional(),
});
export type ToolResult = z.infer<typeof ToolResult>;

/** What a model is told about a tool. */
export interface ToolSpec {
  readonly name: string;
  readonly description: string;
  readonly args: z.ZodObject;
}

export interface Tool extends ToolSpec {
  /** `args` must fit the tool's schema. */
  run(args: unknown, game: GamePort): Promise<ToolResult>;
}

/** Arguments that are already validated, each with the schema that it was validated against. */
const CHECKED = new WeakMap<object, z.ZodObject>();

/** The reply parser, the referee and the tool each need valid arguments. Only the first to ask pays for the check. */
export function checkArgs<Args extends z.ZodObject>(
  schema: Args,
  args: unknown,
): z.ZodSafeParseResult<z.output<Args>> {
  if (CHECKED.get(args as object) === schema) return { success: true, data: args as z.output<Args> };
  const result = schema.safeParse(args);
  if (result.success) CHECKED.set(result.data, schema);
  return result;
}

export function defineTool<Args extends z.ZodObject>(tool: {
  name: string;
  description: string;
  args: Args;
  run(args: z.output<Args>, game: GamePort): Promise<ToolResult>;
}): Tool {
  return {
    ...tool,
    run(args, game) {
      const checked = checkArgs(tool.args, args);
      if (!checked.success) throw checked.error;
      return tool.run(checked.data, game);
    },
  };
}

export function done(text: string): ToolResult {
  return { ok: true, text };
}

export function refused(text: string): ToolResult {
  return { ok: false, text };
}

export const MAX_TILES = 40;

export const TileArg = z.object({ x: z.int(), y: z.int() });
export const TilesArg = z.array(TileArg).min(1).max(MAX_TILES);
