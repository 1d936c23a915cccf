import { existsSync } from 'node:fs';
import { formatProblem } from '../base/problems.js';
import type { Flags } from '../base/terminal/flags.js';
import { say } from '../base/terminal/output.js';
import { loadSuite, type Selection } from '../tasks/scenario/suite.js';
import type { Scenario } from '../tasks/scenario/trial.js';

export function seedOf(flags: Flags): number {
  return flags.whole('seed', 0, Number.MAX_SAFE_INTEGER) ?? 1;
}

export function trialsOf(flags: Flags): number {
  return flags.whole('trials', 1, 100_000) ?? 5;
}

/** `a,b` is a list, as in `--models`, unless a file has that very name. */
function splitAtCommas(value: string): string[] {
  const parts = value.split(',').map((part) => part.trim());
  return existsSync(value) || parts.includes('') ? [value] : parts;
}

/** The scenarios that a command's paths, `--scenarios` and `--tags` pick. See `Selection` for `skipLong`. */
export function sayWarnings(scenarios: readonly Scenario[]): void {
  for (const { warnings = [] } of scenarios)
    for (const one of warnings) say(`Warning: ${formatProblem(one)}`);
}

export async function selectScenarios(
  flags: Flags,
  backend: Selection['backend'],
  skipLong = false,
): Promise<Scenario[]> {
  if (flags.has('scenarios') && flags.values('scenarios').length === 0)
    flags.problems.add('--scenarios needs a value.');
  const paths = [...flags.values('paths'), ...flags.values('scenarios')].flatMap(splitAtCommas);
  const scenarios = await loadSuite({ paths, tags: flags.list('tags'), backend, skipLong }, flags.problems);
  sayWarnings(scenarios);
  return scenarios;
}
