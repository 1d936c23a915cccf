// How far a run's figures can be trusted, as the leaderboard marks it.
import { z } from 'zod';
import { formatProblem } from '../../base/problems.js';
import type { RunFolder } from '../../run/folder/folder.js';
import { contentOf, keep, recall } from './kept.js';
import { type Examined, examineRun, type Verification } from './verify.js';

/** The weakest first. */
export const EVIDENCE = ['self-reported', 'carried', 'recorded-states', 'played-again'] as const;
export type Evidence = (typeof EVIDENCE)[number];

const Verdict = z.object({
  evidence: z.enum(EVIDENCE),
  /** The first thing that does not follow from the rest, if there is one. */
  edit: z.string().nullable(),
});
export type Verdict = z.infer<typeof Verdict>;

export const UNVERIFIED: Verdict = { evidence: 'self-reported', edit: null };

function evidenceOf({ manifest }: RunFolder, { verification, isTraced }: Examined): Evidence {
  if (!isTraced) return 'self-reported';
  if (manifest.carriedFrom) return 'carried';
  const { playedAgain, scenariosNotAtHand, solutionsChanged } = verification;
  // An oracle's score that is taken on trust could make a relative score as high as one liked.
  const isScaleTrusted = manifest.scenarios.some(
    ({ id, judgedBy }) => judgedBy && solutionsChanged.includes(id),
  );
  return playedAgain && scenariosNotAtHand.length === 0 && !isScaleTrusted
    ? 'played-again'
    : 'recorded-states';
}

/** Verifies a run afresh, and keeps the verdict for the leaderboard. */
export async function verifyAndKeep(
  folder: RunFolder,
): Promise<{ verification: Verification; verdict: Verdict }> {
  const content = contentOf(folder);
  const examined = await examineRun(folder);
  const [edit] = examined.edits;
  const verdict = {
    evidence: evidenceOf(folder, examined),
    edit: edit ? formatProblem(edit) : null,
  };
  keep(content, verdict);
  return { verification: examined.verification, verdict };
}

/** The verdict that needs no work: that on a run without traces, or the one that is kept for these very bytes. */
export function knownVerdict(folder: RunFolder): Verdict | undefined {
  return folder.hasTraces() ? recall(contentOf(folder), Verdict) : UNVERIFIED;
}
