import { plural, table } from '../../base/format.js';
import type { Flags } from '../../base/terminal/flags.js';
import { EXIT, printResult } from '../../base/terminal/output.js';
import { type Validation, validateScenario } from '../../run/checks/validate.js';
import { applySave } from '../own-save.js';
import { seedOf, selectScenarios, trialsOf } from '../selection.js';

function span(values: readonly number[], joint: string): string {
  return [...new Set([Math.min(...values), Math.max(...values)])].join(joint);
}

function describe({ id, ok, oracleCalls, references, decoys, blind }: Validation): string[] {
  const scores = (who: 'oracle' | 'nothing'): string =>
    span(
      references.map((one) => one[who]),
      ' to ',
    );
  const oracle = [
    ...(oracleCalls.length > 0 ? [`oracle calls: ${span(oracleCalls, '-')}`] : []),
    ...(references.length > 0
      ? [`oracle scores ${scores('oracle')}, doing nothing ${scores('nothing')}`]
      : []),
  ].join('; ');
  const wins = blind ? `parrot ${blind.parrot}/${blind.trials}, sweep ${blind.sweep}/${blind.trials}` : '';
  return [ok ? 'ok' : 'FAILED', id, oracle, decoys > 0 ? plural(decoys, 'decoy') : '', wins];
}

export async function run(flags: Flags): Promise<number> {
  const [seed, trials] = [seedOf(flags), trialsOf(flags)];
  const scenarios: Validation[] = [];
  const { scenarios: selected, save } = await applySave(flags, await selectScenarios(flags, 'sim'), seed);
  for (const scenario of selected) {
    const validation = await flags.problems.attempt(() => validateScenario(scenario, seed, trials));
    if (validation) scenarios.push(validation);
  }
  flags.problems.throwIfAny();

  const passed = scenarios.filter(({ ok }) => ok).length;
  const ok = passed === scenarios.length;
  printResult(flags, { ok, backend: 'sim', seed, trials, scenarios, skipped: save?.skipped }, () =>
    [
      table(scenarios.map(describe), 5),
      '',
      ...scenarios.flatMap(({ file, problems }) => problems.map((problem) => `${file}: ${problem}`)),
      ...scenarios.flatMap(({ file, warnings }) => warnings.map((warning) => `${file}: warning: ${warning}`)),
      `${passed} of ${plural(scenarios.length, 'scenario')} valid on sim, in ${plural(trials, 'world')} each.`,
    ].join('\n'),
  );
  return ok ? EXIT.done : EXIT.checkFailed;
}
