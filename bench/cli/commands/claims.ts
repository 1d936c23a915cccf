import { judgeClaims } from '../../claims/judge.js';
import { loadClaims } from '../../claims/load.js';
import { claimBlocks, claimSuites } from '../../claims/render.js';
import { BACKEND_TITLES } from '../../report/closing.js';
import { terminal } from '../../report/markdown.js';
import { RunFolder } from '../../run/folder.js';
import { isComplete } from '../../score/summary.js';
import { checkFiles } from '../check-files.js';
import type { Flags } from '../flags.js';
import { EXIT, printResult } from '../output.js';

const FORMAT_VERSION = 1;

export async function run(flags: Flags): Promise<number> {
  const { faults } = flags;
  const writeFiles = checkFiles(flags);
  for (const name of ['claims', 'scenarios'])
    if (flags.has(name) && flags.values(name).length === 0) faults.add(`--${name} needs a value.`);
  const folder = await faults.attempt(() => RunFolder.open(flags.text('dir') ?? ''));
  const loaded = await faults.attempt(() => loadClaims(flags.values('claims'), flags.values('scenarios')));
  if (!folder || !loaded) throw faults.toError();
  faults.throwIfAny();

  const { backend } = folder.manifest;
  const { episodes } = folder.score();
  const claims = judgeClaims(loaded, folder.manifest, episodes);
  const blocks = [`Backend: ${BACKEND_TITLES[backend]}.`, ...claimBlocks(claims)];
  printResult(flags, { formatVersion: FORMAT_VERSION, backend, claims }, () => terminal(blocks));
  writeFiles(blocks, claimSuites(claims));
  return isComplete(folder.summarize(episodes)) ? EXIT.done : EXIT.incomplete;
}
