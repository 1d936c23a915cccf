// Keeps a command from replacing a run's results with poorer ones, when traces are missing or have lost their end.
import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { sum } from '../../../harness/base/collections.js';
import { parseJson } from '../../../harness/model/json.js';
import { plural, someOf } from '../../base/format.js';
import { storedText } from '../../base/input/stored.js';
import { InputError } from '../../base/problems.js';
import { isFile, storing } from '../../base/storage.js';
import type { RunFolder, Scored } from './folder.js';

const SET_ASIDE = 'episodes.replaced.jsonl';

const Totals = z.object({ models: z.array(z.object({ episodes: z.number() })) });

/** A sentence for the traces that are missing, and one for each that has lost its end. */
export function describeLost(folder: RunFolder, { lost, torn }: Scored): string[] {
  const files = [...new Set(lost.map((slot) => folder.tracePath(slot)))];
  const missing = files.filter((file) => !isFile(file));
  return [
    ...(missing.length > 0
      ? [`episodes.jsonl lists ${plural(missing.length, 'episode')} with no trace: ${someOf(missing, 2)}.`]
      : []),
    ...files
      .filter((file) => isFile(file) && !torn.includes(file))
      .map(
        (file) => `${file} is damaged: episodes.jsonl has a result for it, and it has lost its last lines.`,
      ),
  ];
}

/** Throws if results made from the traces would hold less than those that are stored. */
export function checkNothingLost({ dir }: RunFolder, { lost, episodes }: Scored): void {
  const refuse = (file: string, count: number, remedy: string): InputError =>
    new InputError({
      file: join(dir, file),
      message: `It holds ${plural(count, 'episode')} that the traces do not give, so nothing is rewritten. ${remedy}`,
    });
  if (lost.length > 0)
    throw refuse('episodes.jsonl', lost.length, 'Put the traces back, or play them again with --resume.');
  if (isFile(join(dir, 'episodes.jsonl'))) return;
  const { models = [] } = Totals.safeParse(parseJson(storedText(join(dir, 'summary.json')) ?? '')).data ?? {};
  const more = sum(models, (model) => model.episodes) - episodes.length;
  if (more > 0) throw refuse('summary.json', more, 'Put the traces back, or move this file away.');
}

/** Before a resume rewrites episodes.jsonl. Returns what to tell the user, if any line was moved. */
export function setLostAside({ dir }: RunFolder, { lost }: Scored): string | undefined {
  if (lost.length === 0) return undefined;
  if (!existsSync(join(dir, 'traces')))
    throw new InputError({
      file: dir,
      message: 'This run has results and no traces folder, so a resume would replace them. Start a new run.',
    });
  const file = join(dir, SET_ASIDE);
  storing(file, () => appendFileSync(file, lost.map(({ text }) => `${text}\n`).join(''), { flush: true }));
  return `${plural(lost.length, 'episode')} will be played again. What episodes.jsonl had is kept in ${file}`;
}
