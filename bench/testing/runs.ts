// Runs made from pass counts, for the pure functions that read a run.

import { countClasses, type Episode } from '../judge/score/episode.js';
import { summarize } from '../judge/score/summary.js';
import type { Manifest } from '../run/folder/manifest.js';
import { planOf } from '../run/folder/manifest.js';

export interface Shape {
  readonly trials?: number;
  readonly seed?: number;
  /** Changes an episode, or with null leaves it unplayed. */
  readonly edit?: (episode: Episode) => Partial<Episode> | null;
}

/** Each model's passes in scenarios s0, s1...: the first trials pass. An episode is 4 calls and one cent. */
export function runOf(passes: Record<string, number[]>, { trials = 5, seed = 1, edit }: Shape = {}) {
  const manifest = {
    backend: 'sim',
    seed,
    versions: { world: 1, scorer: 1 },
    settings: { models: Object.keys(passes).map((name) => ({ name })), trials, director: 'auto' },
    scenarios: Object.values(passes)[0].map((_, index) => ({ id: `s${index}`, fingerprint: 'f' })),
    fingerprints: { scenarios: 'a', rules: 'b', scorer: 'c', prompts: 'd', code: 'e' },
  } as Manifest;
  const episodes = Object.entries(passes).flatMap(([model, counts]) =>
    counts.flatMap((count, index) =>
      Array.from({ length: trials }, (_, trial) => {
        const episode = {
          model,
          scenario: `s${index}`,
          trial: trial + 1,
          outcome: trial < count ? 'verified' : 'failed',
          milestones: 0,
          calls: 4,
          wastedCalls: 0,
          classes: countClasses(() => 0),
          costUsd: 0.01,
          pricedCalls: 4,
          unpricedCalls: 0,
          providers: [],
        } as unknown as Episode;
        const change = edit?.(episode);
        return change === null ? [] : [{ ...episode, ...change }];
      }).flat(),
    ),
  );
  return { dir: 'run', manifest, episodes, summary: summarize(planOf(manifest), episodes) };
}

export const each = (scenarios: number, passes: number): number[] => Array(scenarios).fill(passes);
