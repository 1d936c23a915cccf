import { judgeClaims } from '../../analysis/claims/judge.js';
import { loadClaims } from '../../analysis/claims/load.js';
import { claimBlocks, claimSuites } from '../../analysis/claims/render.js';
import { BACKEND_TITLES } from '../../analysis/report/closing.js';
import { terminal } from '../../analysis/report/markdown.js';
import type { Flags } from '../../base/terminal/flags.js';
import { EXIT, printResult } from '../../base/terminal/output.js';
import { isComplete } from '../../judge/score/summary.js';
import { RunFolder } from '../../run/folder/folder.js';
import { checkFiles } from '../check-files.js';

const FORMAT_VERSION = 1;

export async function run(flags: Flags): Promise<number> {
  const { problems } = flags;
  const writeFiles = checkFiles(flags);
  for (const name of ['claims', 'scenarios'])
    if (flags.has(name) && flags.values(name).length === 0) problems.add(`--${name} needs a value.`);
  const folder = await problems.attempt(() => RunFolder.open(flags.text('dir') ?? ''));
  const loaded = await problems.attempt(() => loadClaims(flags.values('claims'), flags.values('scenarios')));
  if (!folder || !loaded) throw problems.toError();
  problems.throwIfAny();

  const { backend } = folder.manifest;
  const { episodes } = folder.score();
  const claims = judgeClaims(loaded, folder.manifest, episodes);
  const blocks = [`Backend: ${BACKEND_TITLES[backend]}.`, ...claimBlocks(claims)];
  printResult(flags, { formatVersion: FORMAT_VERSION, backend, claims }, () => terminal(blocks));
  writeFiles(blocks, claimSuites(claims));
  return isComplete(folder.summarize(episodes)) ? EXIT.done : EXIT.incomplete;
}
