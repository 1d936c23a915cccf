import { z } from 'zod';
import { sum } from '../../base/collections.js';

import { backAndForth } from '../protocol/geometry.js';
import type { GamePort } from '../protocol/port.js';
import { readRects } from '../text/tiles.js';

/** What a tool says happened. The referee records it, and believes none of it. */
export const ToolResult = z.object({
  ok: z.boolean(),
  text: z.string(),
  /** Some of the items were done, but not all. For tiles, `tiles` says so. */
  partly: z.boolean().optional(),
  tiles: z.array(z.object({ x: z.int(), y: z.int(), ok: z.boolean(), note: z.string() })).optional(),
});
export type ToolResult = z.infer<typeof ToolResult>;

/** What a model is told about a tool. */
export interface ToolSpec {
  readonly name: string;
  readonly description: string;
  readonly args: z.ZodObject;
  /** What a request offers in its place, where that is shorter than all that `args` accepts. */
  readonly offeredAs?: ToolSpec;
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

/** A field of 20 by 20. A short episode has a lower cap: see `tileCap`. */
export const MAX_TILES = 400;

export const TileArg = z.object({ x: z.int(), y: z.int() });
/**
 * Rectangles as the view prints them, or a list of tiles. Either way a tool gets the list. The bounds are
 * checked here, because in the JSON Schema they would cost tokens in every request.
 */
export const TilesArg = z
  .union([z.string(), z.array(TileArg)], 'Expected text such as "(2,5)-(4,6) (9,9)", or a list of {x, y}')
  .transform((given, context) => {
    const refuse = (problem: string): never => {
      context.addIssue(problem);
      return z.NEVER;
    };
    const rects = typeof given === 'string' ? readRects(given) : given.map((at) => ({ from: at, to: at }));
    if (typeof rects === 'string') return refuse(rects);
    // Counted before they are listed, since a few digits can name millions.
    const count = sum(rects, ({ from, to }) => (to.x - from.x + 1) * (to.y - from.y + 1));
    if (count > MAX_TILES) return refuse(`${count} tiles are too many; no call takes more than ${MAX_TILES}`);
    return count > 0 ? rects.flatMap(backAndForth) : refuse('Expected at least one tile');
  });
