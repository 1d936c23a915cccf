// A long episode has many tools, and sends them hundreds of times.
import { z } from 'zod';
import { TilesArg, type ToolSpec } from '../../contract/session/tool.js';

const terse = new WeakMap<ToolSpec, ToolSpec>();

/** Offers tiles only as text, which is how the view prints them. A list of tiles is still taken. */
export function withTilesAsText(tool: ToolSpec): ToolSpec {
  const { name, description, args } = tool;
  if (args.shape.tiles !== TilesArg) return tool;
  const shorter = terse.get(tool) ?? {
    ...tool,
    offeredAs: { name, description, args: z.object({ ...args.shape, tiles: z.string() }) },
  };
  terse.set(tool, shorter);
  return shorter;
}
