import { matchName, unknownName } from '../../../harness/contract/text/nearest.js';
import { episodesIn, type Filter, passes } from '../../analysis/export/episodes.js';
import { messages, steps } from '../../analysis/export/formats.js';
import { plural } from '../../base/format.js';
import type { Flags } from '../../base/terminal/flags.js';
import { EXIT, say } from '../../base/terminal/output.js';
import { RunFolder } from '../../run/folder/folder.js';

const SCORED = ['verified', 'failed', 'graded'] as const;

function chosen<Name extends string>(
  flags: Flags,
  flag: string,
  what: string,
  names: readonly Name[],
): Name[] | undefined {
  if (!flags.has(flag)) return undefined;
  return flags.list(flag).flatMap((given) => {
    const name = matchName(given, names);
    if (!name) flags.problems.add(`--${flag}: ${unknownName(what, given, names)}`);
    return name ?? [];
  });
}

function filterOf(flags: Flags, { manifest }: RunFolder): Filter {
  const models = manifest.settings.models.map(({ name }) => name);
  return {
    models: chosen(flags, 'models', 'model', models) ?? models,
    outcomes: chosen(flags, 'outcome', 'outcome', [...SCORED, 'unscored']) ?? SCORED,
    minScore: flags.number('min-score', 'a number from 0, such as 5000'),
    maxWasted: flags.whole('max-wasted', 0, 1_000_000),
  };
}

/** Waits for the reader, and is false once it has left, as `head` does. */
function print(lines: readonly object[]): Promise<boolean> {
  const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
}

export async function run(flags: Flags): Promise<number> {
  const { problems } = flags;
  const format = flags.choice('format', ['messages', 'steps'] as const);
  if (!flags.has('format')) problems.add('--format is required: messages or steps.');
  if (format === 'steps' && flags.on('per-call')) problems.add('--per-call needs --format messages.');
  const folder = await problems.attempt(() => RunFolder.open(flags.text('dir') ?? ''));
  if (!folder) throw problems.toError();
  const filter = filterOf(flags, folder);
  problems.throwIfAny();

  const count = { all: 0, exported: 0, lines: 0 };
  for await (const stored of episodesIn(folder)) {
    count.all++;
    if (!passes(stored.episode, filter)) continue;
    const turns = await stored.turns(format === 'messages');
    const lines = format === 'steps' ? steps(turns, stored.episode) : messages(turns, flags.on('per-call'));
    if (!(await print(lines))) return EXIT.done;
    if (lines.length > 0) count.exported++;
    count.lines += lines.length;
  }
  say(`Exported ${count.exported} of ${plural(count.all, 'episode')}, in ${plural(count.lines, 'line')}.`);
  return EXIT.done;
}
