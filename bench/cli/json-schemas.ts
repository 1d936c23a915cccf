import { z } from 'zod';
import { Config } from '../run/config/schema.js';
import { ScenarioFile } from '../tasks/scenario/schema.js';
import { allowVariables } from '../tasks/variation/json-schema.js';

/** Draft 7, which every editor reads. It describes a file as it is written, before defaults. */
function describe(schema: z.ZodType, title: string, adapt = (json: Record<string, unknown>) => json): string {
  const json = adapt(z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }));
  return `${JSON.stringify({ title, ...json }, null, 2)}\n`;
}

/** By file name. They come from the schemas that check the files, so the two cannot drift apart. */
export function jsonSchemas(): Record<string, string> {
  return {
    'scenario.json': describe(ScenarioFile, 'A stardew-bench scenario', allowVariables),
    'config.json': describe(Config, 'bench.config.yaml'),
  };
}
