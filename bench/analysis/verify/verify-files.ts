// Checks the files that follow from a run's traces.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isRecord, parseJson } from '../../../harness/model/json.js';
import { storedText } from '../../base/input/stored.js';
import type { Problem } from '../../base/problems.js';
import type { Episode } from '../../judge/score/episode.js';
import { isScored } from '../../judge/score/summary.js';
import { episodesCsv } from '../../run/folder/csv.js';
import { type RunFolder, slotKey } from '../../run/folder/folder.js';
import { describeDifference, firstDifference } from './difference.js';
import { asHarmless, type Finding, isOfAnotherRelease, nameOf, storedEpisodes } from './stored.js';

const MISSING = 'It is missing. If the run was killed, bench report --write makes it.';

/** Today's figures without the fields that `recorded` lacks, since an earlier release did not know them. */
function withFieldsOf(recorded: unknown, today: unknown): unknown {
  if (Array.isArray(recorded) && Array.isArray(today))
    return today.map((item, index) => withFieldsOf(recorded[index], item));
  if (!isRecord(recorded) || !isRecord(today)) return today;
  return Object.fromEntries(
    Object.keys(recorded).map((key) => [key, withFieldsOf(recorded[key], today[key])]),
  );
}

function differenceIn(
  folder: RunFolder,
  recorded: unknown,
  today: unknown,
): ReturnType<typeof firstDifference> {
  return firstDifference(recorded, isOfAnotherRelease(folder) ? withFieldsOf(recorded, today) : today);
}

function strayTraces(folder: RunFolder): Problem[] {
  const root = join(folder.dir, 'traces');
  const planned = new Set(folder.allSlots().map((slot) => folder.tracePath(slot)));
  return (existsSync(root) ? readdirSync(root, { recursive: true, encoding: 'utf8' }) : [])
    .map((name) => join(root, name))
    .filter((file) => file.endsWith('.jsonl') && !planned.has(file))
    .map((file) => ({ file, message: 'run.json plans no episode with this trace.' }));
}

function checkLines(folder: RunFolder, episodes: readonly Episode[]): Finding[] {
  const file = join(folder.dir, 'episodes.jsonl');
  const lines = storedEpisodes(folder);
  if (!lines) return [{ file, message: MISSING }];
  const unlisted = new Map(episodes.map((episode) => [slotKey(episode), episode]));
  const listed = new Set<string>();
  const problemOf = (line: unknown): Finding | undefined => {
    if (!isRecord(line)) return { message: 'This line is not an episode.' };
    const key = slotKey(line);
    const name = `${line.model} on ${line.scenario}, trial ${line.trial}`;
    if (listed.has(key)) return { message: `${name} is listed twice.` };
    listed.add(key);
    const episode = unlisted.get(key);
    if (!episode) return { message: `${name} has no trace that can be read.`, gap: 'untraced' };
    unlisted.delete(key);
    const difference = differenceIn(folder, line, episode);
    return difference && { message: `${name}: ${describeDifference(difference, 'its trace gives')}` };
  };
  return [
    ...lines.flatMap((line, index) => {
      const problem = problemOf(line);
      return problem ? [{ file, line: index + 1, ...problem }] : [];
    }),
    ...[...unlisted.values()].map((one) => {
      const problem = { file, message: `${nameOf(one)} has a trace, and no line.` };
      return isScored(one) ? problem : asHarmless(problem);
    }),
  ];
}

function checkFile(
  folder: RunFolder,
  name: string,
  expected: unknown,
  read: (text: string) => unknown,
): Finding[] {
  const file = join(folder.dir, name);
  const text = storedText(file);
  if (text === undefined) return [asHarmless({ file, message: MISSING })];
  const difference = differenceIn(folder, read(text), expected);
  return difference ? [{ file, message: describeDifference(difference, 'the traces give') }] : [];
}

export function checkFiles(folder: RunFolder, episodes: readonly Episode[]): Finding[] {
  const [header] = storedText(join(folder.dir, 'episodes.csv'))?.split('\n', 1) ?? [];
  const columns = isOfAnotherRelease(folder) ? header?.split(',') : undefined;
  const summary = checkFile(folder, 'summary.json', folder.summarize(episodes), parseJson);
  // A run that was resumed and then killed has the summary of its earlier try.
  const isComplete = episodes.filter(isScored).length === folder.allSlots().length;
  return [
    ...strayTraces(folder),
    ...checkLines(folder, episodes),
    ...(isComplete ? summary : summary.map(asHarmless)),
    ...checkFile(folder, 'episodes.csv', episodesCsv(episodes, true, columns), String).map(asHarmless),
  ];
}
