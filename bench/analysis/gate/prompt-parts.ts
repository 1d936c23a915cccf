// The prompts in parts, so that the gate can tell which of them changed, and whether a model was shown those.
import { z } from 'zod';
import { samplePrompts } from '../../../harness/agent/actor/sample.js';
import { digest } from '../../base/digest.js';

/** Digests of each tool's definition, by its name, and of all the other wording. */
export const PromptParts = z.object({ tools: z.record(z.string(), z.string()), wording: z.string() });
export type PromptParts = z.infer<typeof PromptParts>;

const WireTool = z.object({ type: z.literal('function'), function: z.object({ name: z.string() }) });

export function nameOfTool(definition: unknown): string | undefined {
  return WireTool.safeParse(definition).data?.function.name;
}

export function promptParts(): PromptParts {
  const tools: Record<string, string> = {};
  const withoutTools = (_: string, value: unknown): unknown => {
    const name = nameOfTool(value);
    if (name === undefined) return Array.isArray(value) ? value.filter((item) => item !== undefined) : value;
    // A tool can have more than one definition, as `stop` has under a director.
    tools[name] = digest((tools[name] ?? '') + JSON.stringify(value)).slice(0, 6);
    return undefined;
  };
  const wording = digest(JSON.stringify(JSON.parse(samplePrompts(), withoutTools))).slice(0, 6);
  return { tools, wording };
}
