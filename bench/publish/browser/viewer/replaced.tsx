import type { JSX } from 'preact';
import { plain } from '../../../base/format.js';
import {
  BOARD_INDEX,
  type Board,
  type BoardName,
  boardPath,
  type Leaderboard,
} from '../../leaderboard/data.js';
import { RUNS_FILE } from '../../site/links.js';
import { loadData, useLoaded } from '../shared/load.js';
import { linkTo } from './list.js';

/** Newest first. Throws unless this is a leaderboard's site that has dropped the run, as opposed to a damaged one. */
async function boardsWithout(run: string): Promise<Board[]> {
  const kept = await loadData<string[]>(RUNS_FILE).catch((): string[] => []);
  if (kept.includes(run)) throw new Error('The run is kept.');
  const { boards } = await loadData<Leaderboard<BoardName>>(BOARD_INDEX);
  const loaded = await Promise.all(boards.map(({ id }) => loadData<Board>(boardPath(id))));
  return loaded.sort((a, b) => b.date.localeCompare(a.date));
}

interface Successor {
  readonly run: string;
  readonly date: string;
  readonly link: { readonly href: string; readonly text: string } | undefined;
}

/** The run that is now the row of the link's model, on the linked run's own board if that is still known. */
function successorIn(boards: readonly Board[], run: string, route: URLSearchParams): Successor | undefined {
  const [model, scenario] = [route.get('model'), route.get('scenario') ?? undefined];
  const found = boards.flatMap(({ rows, scenarios }) => {
    const row = rows.find((one) => one.model === model);
    const place = scenarios.findIndex(({ id }) => id === scenario);
    return row && (scenario === undefined || place >= 0) ? [{ row, place }] : [];
  });
  const own = found.find(({ row }) => [...row.trend, ...row.scoreTrend].some((point) => point.run === run));
  const { row, place = -1 } = own ?? found[0] ?? {};
  if (!row) return undefined;
  const trial = row.cells[place]?.open ?? undefined;
  const isLinked = scenario === undefined ? row.cells.some(({ open }) => open !== null) : trial !== undefined;
  const link = {
    href: linkTo(row.run, { model: row.model, scenario, trial }),
    text: plain(scenario === undefined ? row.model : `${row.model} on ${scenario}`),
  };
  return { run: row.run, date: row.date, link: isLinked ? link : undefined };
}

function describe(run: string, successor: Successor | undefined): string {
  if (!successor)
    return 'The run that this link leads to is no longer kept on this site. It was replaced or removed.';
  if (successor.run === run)
    return 'The episodes of this run are no longer kept on this site. Its figures are.';
  return `The run that this link leads to is no longer kept on this site. It was replaced by the run of ${successor.date}.`;
}

interface Props {
  readonly run: string;
  readonly route: URLSearchParams;
  /** Why the run did not load, which is shown if it was not simply dropped. */
  readonly error: string;
}

/** What an old link leads to. */
export function Replaced({ run, route, error }: Props): JSX.Element {
  const { value: boards, error: isDamaged } = useLoaded(run, () => boardsWithout(run));
  if (!boards && !isDamaged) return <p class="muted">Loading…</p>;
  const successor = boards && successorIn(boards, run, route);
  return (
    <>
      <p class="notice" role="alert">
        {boards ? describe(run, successor) : error}
      </p>
      {boards && (
        <p class="row">
          {successor?.link && <a href={successor.link.href}>See {successor.link.text} in that run</a>}
          <a href="index.html">Go to the leaderboard</a>
        </p>
      )}
    </>
  );
}
