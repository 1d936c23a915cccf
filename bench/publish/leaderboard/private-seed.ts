// A private seed is taken out of each run before anything is built from it, so no part of a site can show it.
import type { Manifest } from '../../run/folder/manifest.js';
import { idOf, type StoredRun } from './stored-run.js';

/** No run has it. */
export const NO_SEED = -1;

/** Any figure can test a guess at the seed, and a guess takes milliseconds, so one below this can be found. */
export const SAFE_SEED = 100_000_000;

/** A shorter number in a name is likelier to be a year or a model's size. */
const LEAST_HIDDEN = 10_000;

/** Takes the seeds out of what people typed: the names of folders, models and files, and commands. */
export function hideSeeds(text: string, seeds: readonly number[]): string {
  return text.replace(/\d{5,}/g, (digits) =>
    seeds.some((seed) => seed >= LEAST_HIDDEN && Number(digits) === seed) ? 'PRIVATE' : digits,
  );
}

function hiddenIn<T>(value: T, seeds: readonly number[]): T {
  // A provider's own `seed` setting may have been given the same number.
  const hide = (token: string): string =>
    token.startsWith('"')
      ? hideSeeds(token, seeds)
      : hideSeeds(token, seeds) === token
        ? token
        : String(NO_SEED);
  return JSON.parse(JSON.stringify(value).replace(/"(?:[^"\\]|\\.)*"|-?\d[\d.e+-]*/g, hide));
}

/** A run's usual id is a hash of its seed and of things that a site shows, so it could be searched. */
export function privateId(manifest: Manifest): string {
  return idOf({ ...manifest, seed: NO_SEED });
}

/**
 * With no folder, it has no episode in the viewer. A trace gives a world away by more than its seed: by its
 * objective, its setup, its map and the rules that an unknown valley drew.
 */
export function withoutSeed(
  { folder, manifest, episodes, ...run }: StoredRun,
  seeds: readonly number[],
): StoredRun {
  const seedMark = seeds.indexOf(manifest.seed);
  return {
    ...run,
    id: privateId(manifest),
    seedMark,
    manifest: { ...hiddenIn(manifest, seeds), seed: NO_SEED },
    episodes: episodes.map(({ references, ...episode }) => ({
      ...episode,
      model: hideSeeds(episode.model, seeds),
      scenario: hideSeeds(episode.scenario, seeds),
      // The worlds of two seeds must still be told apart.
      seed: NO_SEED - seedMark,
      detail: null,
      references: references && {
        nothing: references.nothing,
        oracle: references.oracle,
        solution: references.solution,
      },
    })),
  };
}
