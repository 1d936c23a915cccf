// Decides what a difference from the stored golden traces means.
import { someOf } from '../../base/format.js';
import type { Versions } from '../../base/versions.js';
import type { Golden } from './traces.js';

export interface Verdict {
  /** A declared version is wrong, so the goldens may not be rewritten. */
  readonly refusals: readonly string[];
  /** The goldens are out of date, and rewriting them mends it. */
  readonly outdated: readonly string[];
}

const DECLARED_IN = 'bench/base/versions.ts';

/** Editing or adding a scenario fails nothing, until fewer than this share of the traces can be compared. */
const LEAST_COMPARED = 0.5;

function keyOf({ name, input }: Golden): string {
  return `${name} ${input}`;
}

export function checkGoldens(
  stored: readonly Golden[],
  played: readonly Golden[],
  declared: Versions,
  released: Versions,
): Verdict {
  const refusals: string[] = [];
  const outdated: string[] = [];
  for (const part of ['world', 'scorer'] as const) {
    const [version, last] = [declared[part], released[part]];
    const today = new Map(played.filter((one) => one.part === part).map((one) => [keyOf(one), one.result]));
    const compared = stored.filter((one) => one.part === part && today.has(keyOf(one)));
    const changed = compared.filter((one) => today.get(keyOf(one)) !== one.result).map(({ name }) => name);
    const change = `The ${part} behaves differently in ${someOf(changed)}.`;
    if (version !== last && version !== last + 1)
      refusals.push(
        `The ${part}'s version is ${version}, and the last release had ${last}. A version rises at most once between releases.`,
      );
    else if (changed.length > 0 && version === last)
      refusals.push(
        `${change} Its version ${version} has been released: undo the change, or raise it to ${last + 1} in ${DECLARED_IN}.`,
      );
    else if (changed.length > 0)
      outdated.push(`${change} Its version ${version} is not released yet, so it need not rise again.`);
    else if (compared.some((one) => one.version !== version))
      outdated.push(`The golden traces are of another version of the ${part} than ${version}.`);
    else if (compared.length < today.size * LEAST_COMPARED)
      outdated.push(
        `Only ${compared.length} of the ${part}'s ${today.size} traces have a golden to compare with.`,
      );
  }
  return { refusals, outdated };
}
