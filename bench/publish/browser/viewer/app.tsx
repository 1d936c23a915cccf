import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { plain, someOf } from '../../../base/format.js';
import { RUNS_FILE, runPath } from '../../site/links.js';
import type { Replay, RunIndex } from '../../viewer/data.js';
import { loadData, useLoaded } from '../shared/load.js';
import { useRoute } from '../shared/route.js';
import { Backend, Shell } from '../shared/shell.js';
import { lastListOf } from './bookmark.js';
import { EpisodePage } from './episode.js';
import { loadFilm } from './film.js';
import { ListPage, linkTo } from './list.js';
import { Replaced } from './replaced.js';
import { loadIndex, RunsPage } from './runs.js';

function Waiting({ error }: { error: string | undefined }): JSX.Element {
  return error ? (
    <p class="notice" role="alert">
      {error}
    </p>
  ) : (
    <p class="muted">Loading…</p>
  );
}

interface Props {
  readonly run: string;
  readonly index: RunIndex;
  readonly route: URLSearchParams;
}

function Episode({ run, index, route }: Props): JSX.Element {
  const siblings = index.rows.filter(
    ({ model, scenario }) => model === route.get('model') && scenario === route.get('scenario'),
  );
  const row = siblings.find(({ trial }) => String(trial) === route.get('trial'));
  const { value, error } = useLoaded('', async () => {
    if (!row) throw new Error('This episode was not played, or is not part of this site.');
    if ('problem' in row) throw new Error(row.problem);
    const film = await loadFilm(await loadData<Replay>(`${runPath(run)}/${row.file}`));
    return { film, oraclePath: `${runPath(run)}/${row.oracle}` };
  });
  useEffect(() => scrollTo(0, 0), []);
  return (
    <>
      {siblings.length > 1 && (
        <nav class="row trials" aria-label="Trials">
          <span class="muted">Trials</span>
          {siblings.map((one) => (
            <a key={one.trial} href={linkTo(run, one)} aria-current={one === row ? 'page' : undefined}>
              {one.trial}
            </a>
          ))}
        </nav>
      )}
      {value ? <EpisodePage {...value} route={route} /> : <Waiting error={error} />}
    </>
  );
}

export function App(): JSX.Element {
  const { route, visit } = useRoute();
  const named = route.get('run');
  const { value: runs, error: noRuns } = useLoaded(String(named === null), async () =>
    named === null ? loadData<string[]>(RUNS_FILE) : undefined,
  );
  const run = named ?? (runs?.length === 1 ? runs[0] : undefined);
  const { value: index, error } = useLoaded(JSON.stringify([run]), async () =>
    run === undefined ? undefined : loadIndex(run),
  );
  const model = route.get('model');
  const labelled = index?.labels.filter((one) => model === null || one.model === model) ?? [];
  const Page = route.has('trial') ? Episode : ListPage;
  useEffect(() => {
    const title = route.has('trial') ? `${route.get('scenario')} · ${route.get('model')}` : 'Episodes';
    document.title = `${plain(title)} · stardew-bench`;
  }, [route]);
  const nav = (
    <>
      {index && run !== undefined && (
        <a href={(route.has('trial') && lastListOf(run)) || linkTo(run)}>All episodes</a>
      )}
      {index && <Backend label={index.backend} />}
    </>
  );
  return (
    <Shell home="index.html" nav={nav}>
      {labelled[0] && (
        <p class="muted run-label">
          The label of {plain(someOf(labelled.map((one) => one.model)))}: “{plain(labelled[0].label)}”
        </p>
      )}
      {index && run !== undefined ? (
        <Page key={visit} run={run} index={index} route={route} />
      ) : named !== null && error ? (
        <Replaced run={named} route={route} error={error} />
      ) : runs && runs.length !== 1 ? (
        <RunsPage runs={runs} />
      ) : (
        <Waiting error={error ?? noRuns} />
      )}
    </Shell>
  );
}
