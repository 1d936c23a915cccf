import { z } from 'zod';
import type { GamePort } from '../../contract/protocol/port.js';
import { COMPANIONS } from '../../contract/protocol/state.js';
import { defineTool, refused, type Tool, type ToolResult } from '../../contract/session/tool.js';
import type { Crew, CrewPort } from './crew.js';

export const CompanionArg = z.enum(COMPANIONS);
/** Existing clients know these arguments as plain numbers. A refinement checks them without changing that schema. */
export const Whole = z.number().refine(Number.isSafeInteger, 'Expected a whole number');

export function absent(name = 'A companion'): ToolResult {
  return refused(`${name} does not exist yet: call stardew_spawn first.`);
}

function hasCrew(game: GamePort): game is CrewPort {
  return 'crew' in game;
}

/** Defines `stardew_<name>`, which starts from a fresh read. */
export function crewTool<Shape extends z.ZodRawShape>(
  name: string,
  description: string,
  shape: Shape,
  run: (args: z.output<z.ZodObject<Shape>>, crew: Crew, farmer: GamePort) => Promise<ToolResult> | ToolResult,
): Tool {
  return defineTool({
    name: `stardew_${name}`,
    description,
    args: z.object(shape),
    async run(args, game) {
      if (!hasCrew(game)) return refused('companions cannot be directed here.');
      await game.crew.read();
      return run(args, game.crew, game);
    },
  });
}
