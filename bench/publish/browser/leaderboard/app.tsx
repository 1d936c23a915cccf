import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { plain, plural } from '../../../base/format.js';
import {
  BOARD_INDEX,
  type Board,
  type BoardName,
  boardPath,
  type Leaderboard,
} from '../../leaderboard/data.js';
import { loadData, useLoaded } from '../shared/load.js';
import { useAddress, useRoute } from '../shared/route.js';
import { Backend, Shell } from '../shared/shell.js';
import { Claims } from './claims.js';
import { Cost } from './cost.js';
import { HeatMap } from './heat-map.js';
import { Ranking } from './ranking.js';
import { Reproduce } from './reproduce.js';
import { Scores } from './scores.js';
import { Trend } from './trend.js';
import { Waste } from './waste.js';

const PLACES: Record<Board['backend'], { readonly title: string; readonly caveat: string }> = {
  game: { title: 'Stardew Valley', caveat: 'These episodes were played in the game itself.' },
  sim: { title: 'Simulator', caveat: 'These episodes were played in a simulator, not in the game.' },
  'test-host': {
    title: 'Test host',
    caveat: 'These episodes were played in a stand-in that tests the mod, not in the game.',
  },
};

const DOWNLOADS = { Markdown: 'md', CSV: 'csv', JSON: 'json' };

function BoardView({ board, route }: { board: Board; route: URLSearchParams }): JSX.Element {
  const [search, setSearch] = useState(route.get('search') ?? '');
  const [baselines, setBaselines] = useState(route.get('baselines') !== 'off');
  useAddress({ search, baselines: baselines ? '' : 'off' });
  const rows = board.rows.filter(
    (row) => (baselines || !row.baseline) && row.model.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const models = board.rows.filter(({ baseline }) => !baseline).length;
  const canPass = board.scenarios.some(({ judgedBy }) => judgedBy !== 'score');
  const { title, caveat } = PLACES[board.backend];
  return (
    <>
      <div class="intro">
        <div>
          <h1>{title} leaderboard</h1>
          <p class="muted">
            <b>{caveat}</b> {models > 0 ? plural(models, 'model') : 'Only baselines so far,'} on{' '}
            {plural(board.scenarios.length, 'scenario')}, as of {board.date}. Suite <code>{board.suite}</code>
            .
          </p>
        </div>
        <div class="row">
          <input
            type="search"
            aria-label="Filter models"
            placeholder="Filter models"
            value={search}
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
          {models > 0 && models < board.rows.length && (
            <label class="chip">
              <input type="checkbox" checked={baselines} onChange={() => setBaselines(!baselines)} />
              Baselines
            </label>
          )}
        </div>
      </div>
      {rows.length === 0 ? (
        <p class="card muted">No model matches.</p>
      ) : (
        [
          ...(canPass ? [Ranking, Scores] : [Scores, Ranking]),
          HeatMap,
          ...(canPass ? [Cost] : []),
          Waste,
          Claims,
          Trend,
          Reproduce,
        ].map((Part, index) => <Part key={index} board={board} rows={rows} />)
      )}
    </>
  );
}

export function App(): JSX.Element {
  const { route, visit } = useRoute();
  const wanted = route.get('board');
  const { value, error } = useLoaded(wanted ?? '', async () => {
    const index = await loadData<Leaderboard<BoardName>>(BOARD_INDEX);
    const name = index.boards.find(({ id }) => id === wanted) ?? index.boards[0];
    return { index, board: await loadData<Board>(boardPath(name?.id ?? '')) };
  });
  const nav = (
    <>
      {Object.entries(DOWNLOADS).map(([name, extension]) => (
        <a key={name} href={`leaderboard.${extension}`}>
          {name}
        </a>
      ))}
      {value && <Backend label={value.board.backend} />}
    </>
  );
  return (
    <Shell home="index.html" nav={nav}>
      {!value && <p class={error ? 'notice' : 'muted'}>{error ?? 'Loading…'}</p>}
      {value && value.index.boards.length > 1 && (
        <nav class="boards" aria-label="Boards">
          {value.index.boards.map(({ id, backend, suite, date }) => (
            <a key={id} href={`#board=${id}`} aria-current={id === value.board.id ? 'page' : undefined}>
              <b>{PLACES[backend].title}</b> {date} <code>{suite}</code>
            </a>
          ))}
        </nav>
      )}
      {value && wanted && wanted !== value.board.id && (
        <p class="notice">That board is no longer on this site.</p>
      )}
      {value && <BoardView key={visit} board={value.board} route={route} />}
      {value?.index.leftOut.map(({ name, why }, index) => (
        <p key={index} class="notice">
          The run <b>{plain(name)}</b> is left out. {plain(why)}
        </p>
      ))}
    </Shell>
  );
}
