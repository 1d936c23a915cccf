// What the keeper of a leaderboard asks of every run.
import { plural, someOf } from '../../base/format.js';
import { InputError } from '../../base/problems.js';
import type { RunFolder } from '../../run/folder/folder.js';
import type { Manifest } from '../../run/folder/manifest.js';
import type { Evidence } from './evidence.js';

export interface RequiredScenario {
  readonly id: string;
  readonly fingerprint: string;
  /** A run on the game need not have it. */
  readonly isSimOnly?: boolean;
}

export interface Requirements {
  readonly seed?: number | undefined;
  readonly trials?: number | undefined;
  /** A run must have the scenarios of one of these, and no others. */
  readonly suites?: readonly (readonly RequiredScenario[])[];
  readonly playedAgain?: boolean;
}

/** Listing a run's episodes takes memory, and a submitted run.json may plan any number. */
const MOST_PLANNED = 1_000_000;

export function checkSize({ dir, manifest: { settings, scenarios } }: RunFolder): void {
  if (settings.models.length * scenarios.length * settings.trials <= MOST_PLANNED) return;
  const message = `It plans over ${MOST_PLANNED.toLocaleString('en')} episodes, which is more than can be verified.`;
  throw new InputError({ file: dir, message });
}

function differencesFrom(
  suite: readonly RequiredScenario[],
  { scenarios, backend }: Manifest,
): [string, string[]][] {
  const wanted = suite.filter(({ isSimOnly }) => backend === 'sim' || !isSimOnly);
  const [played, required] = [scenarios, wanted].map(
    (all) => new Map(all.map((one) => [one.id, one.fingerprint])),
  );
  const ids = (all: readonly RequiredScenario[], test: (one: RequiredScenario) => boolean): string[] =>
    all.filter(test).map(({ id }) => id);
  const found: [string, string[]][] = [
    ['lacks', ids(wanted, ({ id }) => !played?.has(id))],
    [
      'has another version of',
      ids(wanted, ({ id, fingerprint }) => (played?.get(id) ?? fingerprint) !== fingerprint),
    ],
    ['also has', ids(scenarios, ({ id }) => !required?.has(id))],
  ];
  return found.filter(([, names]) => names.length > 0);
}

function unmetSuite(manifest: Manifest, { suites = [] }: Requirements): string[] {
  const size = (differences: [string, string[]][]): number => differences.flatMap(([, ids]) => ids).length;
  const [nearest = []] = suites
    .map((suite) => differencesFrom(suite, manifest))
    .sort((a, b) => size(a) - size(b));
  const said = nearest.map(([verb, ids]) => `${verb} ${someOf(ids, 3)}`);
  return said.length > 0 ? [`Its scenarios are not the required ones: it ${said.join(', and ')}.`] : [];
}

/** What run.json alone shows to be wrong. No seed is named, as either may be private. */
export function unmetBy(manifest: Manifest, requirements: Requirements): string[] {
  const { seed = manifest.seed, trials = manifest.settings.trials } = requirements;
  return [
    ...(manifest.seed === seed ? [] : ['Its seed is not the required one.']),
    ...(manifest.settings.trials === trials
      ? []
      : [`It has ${plural(manifest.settings.trials, 'trial')}, and the required number is ${trials}.`]),
    ...unmetSuite(manifest, requirements),
  ];
}

const SHORT_OF_PLAY: Record<Exclude<Evidence, 'played-again'>, string> = {
  'self-reported': 'traces of it are missing or damaged',
  carried: 'it was carried from an older version',
  'recorded-states': 'its states, a scenario or an oracle had to be taken on trust',
};

export function unmetEvidence(evidence: Evidence, { playedAgain }: Requirements): string[] {
  if (!playedAgain || evidence === 'played-again') return [];
  return [`Runs are required to be played again, and ${SHORT_OF_PLAY[evidence]}.`];
}
