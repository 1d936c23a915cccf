// What became of each task, for the terminal and for a page in the imported folder.
import { groupBy } from '../../../../harness/base/collections.js';
import { plural, someOf } from '../../../base/format.js';
import type { Family } from './checkout.js';

export const LIST = 'IMPORT.txt';

export interface Listed {
  /** StarDojo's name for it. */
  readonly task: string;
  readonly family: Family;
  /** In the imported folder. Null for a task that was left out. */
  readonly file: string | null;
  readonly hasSolution: boolean;
  /** Why it was left out, or else what is wrong with it at its source. */
  readonly reason?: string | undefined;
}

export interface Imported {
  readonly lite: boolean;
  readonly tasks: readonly Listed[];
}

export const NOT_COMPARABLE =
  "A call here does more than a step of StarDojo's, so scores are not comparable with its paper's.";

function section(title: string, tasks: readonly Listed[], most: number): string[] {
  if (tasks.length === 0) return [];
  const lines = [...groupBy(tasks, ({ reason }) => reason ?? '')].flatMap(([reason, group]) => {
    const names = `${someOf(
      group.map(({ task }) => task),
      most,
    )}`;
    return reason ? [`  ${reason}`, `    ${names}`] : [`  ${names}`];
  });
  return ['', `${title} (${tasks.length}):`, ...lines];
}

/** It names at most `most` tasks for each reason. */
export function summaryOf({ lite, tasks }: Imported, most: number): string[] {
  const written = tasks.filter(({ file }) => file !== null);
  const unsolved = written.filter(({ hasSolution }) => !hasSolution);
  return [
    `Imported ${written.length} of ${plural(tasks.length, lite ? 'Lite task' : 'task')}, ${written.length - unsolved.length} with a solution.`,
    ...section(
      'Left out',
      tasks.filter(({ file }) => file === null),
      most,
    ),
    ...section(
      'Imported, though something is amiss at the source',
      written.filter(({ reason }) => reason),
      most,
    ),
    ...section(
      'Imported with no solution',
      unsolved.map((one) => ({ ...one, reason: undefined })),
      most,
    ),
  ];
}

export function listOf(imported: Imported): string {
  const head = [
    'Written by "bench import stardojo". The tasks and the saves are StarDojo\'s.',
    NOT_COMPARABLE,
    '',
  ];
  return `${[...head, ...summaryOf(imported, Number.POSITIVE_INFINITY)].join('\n')}\n`;
}
