import { bundledClaims } from '../analysis/claims/bundled.js';
import { judgeClaims } from '../analysis/claims/judge.js';
import { claimsGrid } from '../analysis/claims/render.js';
import { cheapestAdequate, describeAdequacy } from '../analysis/report/adequate.js';
import { closingTable } from '../analysis/report/closing.js';
import type { Flags } from '../base/terminal/flags.js';
import { printResult, say } from '../base/terminal/output.js';
import type { Episode } from '../judge/score/episode.js';
import type { Manifest } from '../run/folder/manifest.js';
import type { Report } from '../run/folder/standing.js';

export type PrintClosing = (
  report: Report,
  manifest: Manifest,
  episodes: readonly Episode[],
) => Promise<void>;

/** The results table is still printed if a claim, or a scenario that was not played, has a problem. */
async function claimsOf(manifest: Manifest, episodes: readonly Episode[]): Promise<string> {
  if (!manifest.scenarios.some(({ bundled }) => bundled)) return '';
  const claims = await bundledClaims();
  if (!claims) say('Warning: the claims are left out, as they do not load. "bench claims" says why.');
  return claimsGrid(judgeClaims(claims ?? [], manifest, episodes));
}

/** Reads `--adequate` before the work begins, and returns what prints the result of `run` or `report`. */
export function closing(flags: Flags): PrintClosing {
  const rate = flags.number('adequate', 'a completion rate from 0 to 1, such as 0.8', 1);
  return async (report, manifest, episodes) => {
    const adequate = rate === undefined ? undefined : cheapestAdequate(report, rate);
    const claims = flags.on('json') ? '' : await claimsOf(manifest, episodes);
    printResult(flags, { ...report, adequate }, () =>
      [closingTable(report), claims, adequate && describeAdequacy(adequate)].filter(Boolean).join('\n\n'),
    );
  };
}
