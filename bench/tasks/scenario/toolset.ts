import { SECRETS, type Secret } from '../../../harness/contract/protocol/valley.js';
import type { Tool } from '../../../harness/contract/session/tool.js';
import { COMPANION_TOOLS } from '../../../harness/tools/companions/tools.js';
import { toolsFor } from '../../../harness/tools/farmer/toolset.js';
import { onceEach } from '../../world/sim/core/data.js';
import { rulesTool } from '../rules/tool.js';
import type { ScenarioFile } from './schema.js';

/** One list for each set of secrets and of kits, since what is made from them is cached. */
const withRules = onceEach((secrets: string) => {
  const unknown = SECRETS.filter((secret) => secrets.includes(secret));
  return onceEach((others: readonly Tool[]): readonly Tool[] => [...others, rulesTool(unknown, others)]);
});

/** The tools that a scenario is played with. */
export function toolsOf({ toolset, kits, setup }: Partial<ScenarioFile>): readonly Tool[] {
  if (toolset === 'companions') return COMPANION_TOOLS;
  if (!kits?.includes('rules')) return toolsFor(kits);
  const secrets: Secret[] = [setup, setup?.withoutSave].flatMap((keys) => keys?.valley?.unknown ?? []);
  return withRules(secrets.toSorted().join())(toolsFor(kits));
}
