import { NONE, plural, table } from '../../base/format.js';
import type { Flags } from '../../base/terminal/flags.js';
import { EXIT, printResult } from '../../base/terminal/output.js';
import { selectScenarios } from '../selection.js';

export async function run(flags: Flags): Promise<number> {
  const scenarios = await selectScenarios(flags, 'any');
  flags.problems.throwIfAny();
  const listed = scenarios.map(({ id, skill, file, spec }) => {
    const { objective, success = null, score = null, tags, limits } = spec;
    return { id, skill, difficulty: spec.difficulty ?? null, tags, objective, success, score, limits, file };
  });
  printResult(flags, listed, () => {
    const rows = listed.map(({ id, difficulty, tags, objective }) => [
      id,
      difficulty ?? NONE,
      tags.join(','),
      objective.length > 70 ? `${objective.slice(0, 67)}...` : objective,
    ]);
    return `${table([['id', 'difficulty', 'tags', 'objective'], ...rows], 4)}\n\n${plural(rows.length, 'scenario')}.`;
  });
  return EXIT.done;
}
