import type { Flags } from '../base/terminal/flags.js';
import { say } from '../base/terminal/output.js';
import { describeSkipped, fitToSave, keepApplicable, type OwnSave } from '../run/checks/portable.js';
import { PORTABLE } from '../tasks/scenario/portable.js';
import type { Scenario } from '../tasks/scenario/trial.js';
import type { BackendName } from '../tasks/scenario/vocabulary.js';
import type { Backend } from '../world/backend.js';
import { SIM } from '../world/embedded/backend.js';

/** With `--save`, the selected scenarios that apply to it. It names the others. See `askGame` too. */
export async function applySave(
  flags: Flags,
  selected: Scenario[],
  seed: number,
  backend: BackendName = 'sim',
): Promise<{ scenarios: Scenario[]; save?: OwnSave }> {
  const path = flags.text('save');
  if (path === undefined) return { scenarios: selected };
  const chosen = [...flags.values('paths'), ...flags.values('scenarios')].length > 0;
  const candidates = chosen ? selected : selected.filter(({ spec }) => spec.tags.includes(PORTABLE));
  const fitted = await flags.problems.attempt(() =>
    fitToSave(candidates, path, seed, backend === 'sim' ? SIM : undefined),
  );
  for (const skipped of fitted?.save.skipped ?? []) say(describeSkipped(skipped));
  return fitted ?? { scenarios: [] };
}

/** The simulator lacks other farms and much of a save, so the game itself says what applies, once it has started. */
export async function askGame<
  Request extends { scenarios: readonly Scenario[]; save?: OwnSave | undefined; seed: number },
>(request: Request, backend: Backend): Promise<Request> {
  const { scenarios, save, seed } = request;
  if (!save || backend.label === 'sim') return request;
  const fitted = await keepApplicable({ scenarios, save }, seed, backend);
  for (const skipped of fitted.save.skipped.slice(save.skipped.length)) say(describeSkipped(skipped));
  return { ...request, ...fitted };
}
