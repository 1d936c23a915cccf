import { release } from '../../base/paths.js';
import { shellQuote } from '../../base/terminal/output.js';
import { differingParts, nameVersions, VERSIONS } from '../../base/versions.js';
import { fingerprintsOf, promptsFingerprint } from '../folder/fingerprints.js';
import type { RunFolder } from '../folder/folder.js';

/** Says which code can finish a run that today's cannot. */
export function whoCanFinish({ manifest }: RunFolder): string {
  const commit = manifest.commit ? ` (commit ${manifest.commit.slice(0, 12)})` : '';
  return `Release ${manifest.release}${commit} of stardew-bench began this run, and can finish it.`;
}

/** Why episodes played today could not stand beside those that a run already has. */
export function whyNotResumable(folder: RunFolder): string | undefined {
  const { versions, backend, fingerprints, carriedFrom } = folder.manifest;
  const parts = differingParts(versions, VERSIONS, backend);
  const isLater = parts.some((part) => versions[part] > VERSIONS[part]);
  const upgrade = isLater
    ? ''
    : ` Or "bench upgrade ${shellQuote(folder.dir)} --out NEW" makes a run that this release can go on with.`;
  if (parts.length > 0)
    return `The run has ${nameVersions(versions, parts)}, and release ${release()} has ${nameVersions(VERSIONS, parts)}. ${whoCanFinish(folder)}${upgrade}`;
  // A carried run is marked as one whose episodes may have been played under earlier prompts.
  if (!carriedFrom && fingerprints.prompts !== promptsFingerprint())
    return `The prompts have changed since the run began: the instructions, the tools or the view. ${whoCanFinish(folder)}`;
  return undefined;
}

/** What a user should know of a resume that can go on. */
export function resumeWarning({ manifest }: RunFolder): string | undefined {
  const today = fingerprintsOf([]);
  if (manifest.fingerprints.prompts !== today.prompts)
    return "Warning: the carried episodes were played under earlier prompts, and the rest will be played under today's.";
  if (manifest.fingerprints.code !== today.code)
    return 'Warning: the code has changed since the run began, though not its versions or its prompts.';
  return undefined;
}
