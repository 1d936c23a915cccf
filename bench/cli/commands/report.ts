import { RunFolder } from '../../run/folder.js';
import { lockFolder } from '../../run/lock.js';
import { isComplete } from '../../score/summary.js';
import { closing } from '../closing.js';
import type { Flags } from '../flags.js';
import { EXIT, say } from '../output.js';

export async function run(flags: Flags): Promise<number> {
  const dir = flags.text('dir') ?? '';
  const printClosing = closing(flags);
  flags.faults.throwIfAny();
  const folder = RunFolder.open(dir);
  const release = flags.on('write') ? lockFolder(dir) : undefined;
  try {
    const { episodes, torn } = folder.score();
    for (const file of torn) say(`Warning: the last line of ${file} was cut short, and is left out.`);
    const summary = folder.summarize(episodes);
    if (release) folder.writeResults(episodes, summary);
    await printClosing(summary, folder.manifest, episodes);
    return isComplete(summary) ? EXIT.done : EXIT.incomplete;
  } finally {
    release?.();
  }
}
