import { describeSkipped, fitToSave, type OwnSave } from '../scenario/own-save.js';
import { PORTABLE } from '../scenario/portable.js';
import type { Scenario } from '../scenario/trial.js';
import type { Flags } from './flags.js';
import { say } from './output.js';

/** With `--save`, the selected scenarios that apply to it. It names the others. */
export async function applySave(
  flags: Flags,
  selected: Scenario[],
  seed: number,
): Promise<{ scenarios: Scenario[]; save?: OwnSave }> {
  const path = flags.text('save');
  if (path === undefined) return { scenarios: selected };
  const chosen = [...flags.values('paths'), ...flags.values('scenarios')].length > 0;
  const candidates = chosen ? selected : selected.filter(({ spec }) => spec.tags.includes(PORTABLE));
  const fitted = await flags.faults.attempt(() => fitToSave(candidates, path, seed));
  for (const skipped of fitted?.save.skipped ?? []) say(describeSkipped(skipped));
  return fitted ?? { scenarios: [] };
}
