import type { Slot } from '../../run/folder/folder.js';

export const VIEWER_PAGE = 'viewer.html';

/**
 * The link to an episode, from the site's root. `run` is the name that the run's episodes were written
 * under. With no trial, or no scenario or model either, it leads to the run's index, filtered by the rest.
 */
export function episodeLink(run: string, { model, scenario, trial }: Partial<Slot> = {}): string {
  const given = Object.entries({ run, model, scenario, trial }).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)] as [string, string]],
  );
  return `${VIEWER_PAGE}#${new URLSearchParams(given)}`;
}

/** The name under which `bench view` serves its run. */
export const LOCAL_RUN = 'local';

/** Where a run's data is in a site. The browser must find it from the name alone, which rules out a hash. */
export function runPath(run: string): string {
  return `episodes/run-${run.replace(/[^a-z0-9-]/g, (character) => `_${character.charCodeAt(0).toString(16)}_`)}`;
}

/** The run whose data is at this path, if any is. */
export function runAt(path: string): string | undefined {
  return /^episodes\/run-(.*)$/
    .exec(path)?.[1]
    ?.replace(/_([0-9a-f]+)_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** Holds the names of a site's runs, for an address that names none. */
export const RUNS_FILE = 'episodes/runs.js';
