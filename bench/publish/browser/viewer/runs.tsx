import type { JSX } from 'preact';
import { plural } from '../../../base/format.js';
import { runPath } from '../../site/links.js';
import type { RunIndex } from '../../viewer/data.js';
import { loadData, useLoaded } from '../shared/load.js';
import { Backend } from '../shared/shell.js';
import { describeRun, linkTo } from './list.js';

export const loadIndex = (run: string): Promise<RunIndex> => loadData(`${runPath(run)}/index.js`);

function RunView({ run }: { run: string }): JSX.Element {
  const { value: index } = useLoaded(run, () => loadIndex(run));
  return (
    <p class="row">
      <a href={linkTo(run)}>{index ? describeRun(index) : run}</a>
      {index && (
        <>
          <span class="muted">
            {plural(index.rows.length, 'episode')} of{' '}
            {plural(new Set(index.rows.map(({ model }) => model)).size, 'model')}
          </span>
          <Backend label={index.backend} />
        </>
      )}
    </p>
  );
}

/** For an address that names no run, on a site that has several. */
export function RunsPage({ runs }: { runs: readonly string[] }): JSX.Element {
  return (
    <>
      <h1>Episodes</h1>
      <div class="card runs">
        <h2>Choose a run</h2>
        {runs.map((run) => (
          <RunView key={run} run={run} />
        ))}
      </div>
    </>
  );
}
