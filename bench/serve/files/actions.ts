// How a tool call is spelled in actions.json, as StardewValley-MCP spells it.
import { z } from 'zod';
import { isRecord } from '../../../harness/model/json.js';
import { STARDEW_TOOLS } from '../../../harness/tools/companions/tools.js';

const PREFIX = 'stardew_';
/** `stardew_action` writes these as the action's own type. */
export const TILE_WORKS: readonly string[] = ['water', 'harvest', 'clear', 'hoe'];

export const FileAction = z.looseObject({ actionType: z.string() });
export type FileAction = z.infer<typeof FileAction>;

export function isRead(tool: string): boolean {
  return tool.startsWith(`${PREFIX}get_`);
}

export function toAction(tool: string, args: Record<string, unknown>): FileAction {
  const name = tool.slice(PREFIX.length);
  if (name === 'chat') return { actionType: name, metadata: args };
  return { actionType: name === 'warp_companion' ? 'warp_to' : name, ...args };
}

/** Undefined for a type that is no action. */
export function toCall(action: FileAction): { tool: string; args: unknown } | undefined {
  const { actionType, metadata } = action;
  if (TILE_WORKS.includes(actionType)) return { tool: `${PREFIX}action`, args: action };
  const tool = PREFIX + (actionType === 'warp_to' ? 'warp_companion' : actionType);
  if (isRead(tool) || !STARDEW_TOOLS.some(({ name }) => name === tool)) return undefined;
  return { tool, args: actionType === 'chat' && isRecord(metadata) ? metadata : action };
}
