import type { Tool } from '../../../harness/contract/session/tool.js';
import { COMPANION_TOOLS } from '../../../harness/tools/companions/tools.js';
import { toolsFor } from '../../../harness/tools/farmer/toolset.js';
import type { ScenarioFile } from './schema.js';

/** The tools that a scenario is played with. */
export function toolsOf({ toolset, kits }: Partial<ScenarioFile>): readonly Tool[] {
  return toolset === 'companions' ? COMPANION_TOOLS : toolsFor(kits);
}
