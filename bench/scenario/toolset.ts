import { COMPANION_TOOLS } from '../../harness/companions/tools.js';
import type { Tool } from '../../harness/tools/tool.js';
import { toolsFor } from '../../harness/tools/toolset.js';
import type { ScenarioFile } from './schema.js';

/** The tools that a scenario is played with. */
export function toolsOf({ toolset, kits }: Partial<ScenarioFile>): readonly Tool[] {
  return toolset === 'companions' ? COMPANION_TOOLS : toolsFor(kits);
}
