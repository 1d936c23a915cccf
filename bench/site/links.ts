import type { Slot } from '../run/folder.js';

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
