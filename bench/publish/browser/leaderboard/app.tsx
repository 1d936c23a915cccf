import type { ComponentChildren, JSX } from 'preact';
import { plain, plural } from '../../../base/format.js';
import {
  BOARD_INDEX,
  type Board,
  type BoardName,
  boardPath,
  type Leaderboard,
  type MeasureName,
} from '../../leaderboard/data.js';
import { MEASURES, partsShown, titleOf } from '../../leaderboard/measures.js';
import { loadData, useLoaded } from '../shared/load.js';
import { type Bitmap, Icon } from '../shared/pixels.js';
import { useKeptPlace } from '../shared/place.js';
import { useRoute } from '../shared/route.js';
import { Backend, Shell } from '../shared/shell.js';
import { BOOK, CARROT, PEAK } from './art.js';
import { Claims } from './claims.js';
import { Cost } from './cost.js';
import { HeatMap } from './heat-map.js';
import { Method } from './method.js';
import { Money } from './money.js';
import { Pairs } from './pairs.js';
import { Jump, jumpTo, type PartProps, type Section, useChoice } from './parts.js';
import { Ranking } from './ranking.js';
import { Reproduce } from './reproduce.js';
import { PLACES, Top } from './top.js';
import { Trend } from './trend.js';
import { Waste } from './waste.js';

const DOWNLOADS = { Markdown: 'md', CSV: 'csv', JSON: 'json' };

const SECTIONS: Record<
  MeasureName,
  { icon: Bitmap; asks: string; cards: ((part: PartProps) => JSX.Element | null)[] }
> = {
  score: {
    icon: PEAK,
    asks: 'How well does it play? 0% is doing nothing, and 100% is the oracle in the same world.',
    cards: [Ranking, Cost, Money, Pairs, HeatMap, Claims, Waste, Trend],
  },
  completion: {
    icon: CARROT,
    asks: 'Can it do the job? Each episode passes or fails.',
    cards: [Ranking, Cost, Pairs, HeatMap, Claims, Waste, Trend],
  },
};

interface ChapterProps {
  readonly id: string;
  readonly icon: Bitmap;
  readonly title: string;
  readonly about: ComponentChildren;
  readonly children: ComponentChildren;
}

function Chapter({ id, icon, title, about, children }: ChapterProps): JSX.Element {
  return (
    <section class="chapter" id={id} aria-label={title} tabIndex={-1}>
      <header>
        <Icon bitmap={icon} scale={4} />
        <div>
          <h2>{title}</h2>
          <p class="muted">{about}</p>
        </div>
      </header>
      {children}
    </section>
  );
}

function Boards({
  boards,
  sections,
}: {
  boards: readonly BoardName[];
  sections: readonly Section[];
}): JSX.Element | null {
  const isShown = ({ id }: BoardName): boolean => sections.some(({ board }) => board.id === id);
  if (boards.every(isShown)) return null;
  return (
    <nav class="boards" aria-label="Boards">
      {boards.map((board) => (
        <a key={board.id} href={`#board=${board.id}`} aria-current={isShown(board) ? 'page' : undefined}>
          <b>{PLACES[board.backend].title}</b> {board.parts.map(titleOf).join(', ')}, {board.date}{' '}
          <code>{board.suite}</code>
        </a>
      ))}
    </nav>
  );
}

function Page({
  index,
  sections,
  route,
}: {
  index: Leaderboard<BoardName>;
  sections: readonly Section[];
  route: URLSearchParams;
}): JSX.Element {
  const [search, setSearch] = useChoice('search');
  const [baselines, setBaselines] = useChoice('baselines');
  const wanted = route.get('board');
  const asked = sections.find(({ board }) => board.id === wanted);
  // A link to a board goes to its section, unless that leads the page anyway.
  useKeptPlace(() => jumpTo(route.get('at') ?? (asked && asked !== sections[0] ? asked.measure.name : '')));
  const filtered = sections.map((section) => ({
    ...section,
    rows: section.measure
      .rows(section.board)
      .filter(
        (row) =>
          (baselines !== 'off' || !row.baseline) &&
          row.model.toLowerCase().includes(search.trim().toLowerCase()),
      ),
  }));
  const kinds = new Set(sections.flatMap(({ board }) => board.rows.map(({ baseline }) => baseline)));
  return (
    <>
      <Top sections={sections} />
      {wanted && !asked && <p class="notice">That board is no longer on this site.</p>}
      <Boards boards={index.boards} sections={sections} />
      <div class="row spread toolbar">
        <nav class="row" aria-label="Sections">
          {sections.map(({ measure, title }) => (
            <Jump key={title} to={measure.name}>
              {title}
            </Jump>
          ))}
          <Jump to="method">Method</Jump>
        </nav>
        <div class="row">
          <input
            type="search"
            aria-label="Filter models"
            placeholder="Filter models"
            value={search}
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
          {kinds.size > 1 && (
            <label class="chip">
              <input
                type="checkbox"
                checked={baselines !== 'off'}
                onChange={() => setBaselines(baselines === 'off' ? '' : 'off')}
              />
              Baselines
            </label>
          )}
        </div>
      </div>
      {filtered.map(({ title, ...part }) => {
        const { board, measure, rows } = part;
        const { icon, asks, cards: all } = SECTIONS[measure.name];
        // Calls are counted over a whole board, so a board of both kinds shows them once.
        const isLast = sections.findLast((other) => other.board.id === board.id)?.measure === measure;
        const cards = all.filter((card) => card !== Waste || isLast);
        const about = (
          <>
            {asks} {plural(board.scenarios.filter(measure.covers).length, 'scenario')}, version{' '}
            <code>{board.suite}</code>.
          </>
        );
        return (
          <Chapter key={measure.name} id={measure.name} icon={icon} title={title} about={about}>
            {rows.length === 0 ? (
              <p class="card muted">No model matches.</p>
            ) : (
              cards.map((Part, place) => <Part key={place} {...part} />)
            )}
          </Chapter>
        );
      })}
      <Chapter
        id="method"
        icon={BOOK}
        title="Method"
        about="A report of success is not evidence. The next read of the game’s state is."
      >
        <Method />
        <Reproduce sections={filtered} />
      </Chapter>
      {index.leftOut.map(({ name, why }, place) => (
        <p key={place} class="notice">
          The run <b>{plain(name)}</b> is left out. {plain(why)}
        </p>
      ))}
    </>
  );
}

async function load(wanted: string | null): Promise<{ index: Leaderboard<BoardName>; sections: Section[] }> {
  const index = await loadData<Leaderboard<BoardName>>(BOARD_INDEX);
  const sections = partsShown(index.boards, wanted).map(async ({ id, part }) => ({
    board: await loadData<Board>(boardPath(id)),
    measure: MEASURES[part.measure],
    title: titleOf(part),
  }));
  return { index, sections: await Promise.all(sections) };
}

export function App(): JSX.Element {
  const { route, visit } = useRoute();
  const wanted = route.get('board');
  const { value, error } = useLoaded(wanted ?? '', () => load(wanted));
  const backend = value?.sections[0]?.board.backend;
  const nav = (
    <>
      {Object.entries(DOWNLOADS).map(([name, extension]) => (
        <a key={name} href={`leaderboard.${extension}`}>
          {name}
        </a>
      ))}
      {backend && <Backend label={backend} />}
    </>
  );
  return (
    <Shell home="index.html" nav={nav}>
      {value ? (
        <Page key={visit} {...value} route={route} />
      ) : (
        <p class={error ? 'notice' : 'muted'}>{error ?? 'Loading…'}</p>
      )}
    </Shell>
  );
}
