import { lockFolder } from '../../base/lock.js';
import type { Flags } from '../../base/terminal/flags.js';
import { EXIT, say } from '../../base/terminal/output.js';
import { isComplete } from '../../judge/score/summary.js';
import { SCORING } from '../../judge/trace/scoring.js';
import { RunFolder } from '../../run/folder/folder.js';
import { checkNothingLost, describeLost } from '../../run/folder/lost.js';
import { closing } from '../closing.js';
import { readLabel } from '../label-flag.js';

export async function run(flags: Flags): Promise<number> {
  const dir = flags.text('dir') ?? '';
  const printClosing = closing(flags);
  const scoring = flags.on('rescore') ? SCORING : undefined;
  if (scoring && flags.on('write'))
    flags.problems.add(
      "--rescore cannot be given with --write: a run keeps the figures that it had. bench upgrade stores it with today's.",
    );
  const label = readLabel(flags);
  if (label && !flags.on('write')) flags.problems.add('--label changes the run, so it needs --write.');
  flags.problems.throwIfAny();
  const stored = RunFolder.open(dir);
  const folder = label ? new RunFolder(dir, { ...stored.manifest, label }) : stored;
  const release = flags.on('write') ? lockFolder(dir) : undefined;
  try {
    const scored = folder.score(scoring);
    const { episodes, torn } = scored;
    if (scoring)
      say(
        `Scored by scorer ${scoring.version}. The run was played under scorer ${folder.manifest.versions.scorer}.`,
      );
    for (const file of torn) say(`Warning: the last line of ${file} was cut short, and is left out.`);
    for (const line of describeLost(folder, scored)) say(`Warning: ${line}`);
    if (release) checkNothingLost(folder, scored);
    const summary = folder.summarize(episodes, scoring?.version);
    if (label) folder.writeManifest();
    if (release) folder.writeResults(episodes, summary);
    await printClosing(summary, folder.manifest, episodes);
    return isComplete(summary) ? EXIT.done : EXIT.incomplete;
  } finally {
    release?.();
  }
}
