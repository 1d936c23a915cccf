// The declared versions, which decide whose figures may be set side by side. See docs/versions.md.
import { z } from 'zod';

export const Versions = z.object({
  /** What a scenario's setup and an agent's calls lead to on the simulator. */
  world: z.int().min(1),
  /** How recorded calls are classed, and when and how an episode ends. */
  scorer: z.int().min(1),
});
export type Versions = z.infer<typeof Versions>;

/** Today's. Each rises at most once between releases, and `npm run golden` says when one has to. */
export const VERSIONS: Versions = { world: 2, scorer: 2 };

/** As a stored file has them. Release 0.1.0 wrote none. */
export const StoredVersions = Versions.default({ world: 1, scorer: 1 });

/** The versions that a backend's results depend on. The game does not play by the simulator's rules. */
export function partsThatCount(backend: string): (keyof Versions)[] {
  return backend === 'sim' ? ['world', 'scorer'] : ['scorer'];
}

export function differingParts(a: Versions, b: Versions, backend: string): (keyof Versions)[] {
  return partsThatCount(backend).filter((part) => a[part] !== b[part]);
}

/** As in `world 2 and scorer 1`. */
export function nameVersions(versions: Versions, parts: readonly (keyof Versions)[]): string {
  return parts.map((part) => `${part} ${versions[part]}`).join(' and ');
}
