import type { JSX } from 'preact';
import { plain, plural, someOf } from '../../../base/format.js';
import { runPath } from '../../site/links.js';
import type { RunIndex } from '../../viewer/data.js';
import { loadData, useLoaded } from '../shared/load.js';
import { Backend } from '../shared/shell.js';
import { describeRun, linkTo } from './list.js';

export const loadIndex = (run: string): Promise<RunIndex> => loadData(`${runPath(run)}/index.js`);

/** Newest first. A run that cannot be loaded is left out. */
async function loadRuns(names: readonly string[]): Promise<{ run: string; index: RunIndex }[]> {
  const loads = await Promise.allSettled(names.map(async (run) => ({ run, index: await loadIndex(run) })));
  return loads
    .flatMap((load) => (load.status === 'fulfilled' ? [load.value] : []))
    .sort((a, b) => b.index.createdAt.localeCompare(a.index.createdAt));
}

/** For an address that names no run, on a site that has several or none. */
export function RunsPage({ runs }: { runs: readonly string[] }): JSX.Element {
  const { value } = useLoaded('', () => loadRuns(runs));
  if (runs.length === 0)
    return (
      <>
        <p class="notice" role="alert">
          This site has results, but no episodes to watch.
        </p>
        <a href="index.html">Go to the leaderboard</a>
      </>
    );
  return (
    <>
      <h1>Episodes</h1>
      <div class="card runs">
        <h2>{value ? 'Choose a run' : 'Loading…'}</h2>
        {value?.map(({ run, index }) => (
          <p key={run} class="row">
            <a href={linkTo(run)}>{describeRun(index)}</a>
            <span class="muted">
              {plural(index.rows.length, 'episode')} of{' '}
              {plain(someOf([...new Set(index.rows.map(({ model }) => model))]))}
            </span>
            <Backend label={index.backend} />
          </p>
        ))}
      </div>
    </>
  );
}
