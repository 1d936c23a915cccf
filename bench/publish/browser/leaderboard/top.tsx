import type { ComponentChildren, JSX } from 'preact';
import { dollars, percent, plain, plural, range, someOf } from '../../../base/format.js';
import type { Board, Row } from '../../leaderboard/data.js';
import { bestValueOf, leadersOf, type Measure } from '../../leaderboard/measures.js';
import { describeSameWorlds, passesIn } from '../../leaderboard/words.js';
import { type Bitmap, Icon } from '../shared/pixels.js';
import { CARROT, COIN, TROPHY } from './art.js';
import { Jump, Name, shortName } from './parts.js';
import { Scene } from './scene.js';

export const PLACES: Record<Board['backend'], { readonly title: string; readonly caveat: string }> = {
  game: { title: 'Stardew Valley', caveat: 'These episodes were played in the game itself.' },
  sim: { title: 'Simulator', caveat: 'These episodes were played in a simulator, not in the game.' },
  'test-host': {
    title: 'Test host',
    caveat: 'These episodes were played in a stand-in that tests the mod, not in the game.',
  },
};

/** One measure of one board, as a section of the page. */
export interface Section {
  readonly board: Board;
  readonly measure: Measure;
  readonly title: string;
}

interface TileProps {
  readonly icon: Bitmap;
  readonly title: string;
  readonly headline: ComponentChildren;
  readonly figure?: string | undefined;
  readonly children: ComponentChildren;
}

function Tile({ icon, title, headline, figure, children }: TileProps): JSX.Element {
  return (
    <section class="card tile" aria-label={title}>
      <h2>
        <Icon bitmap={icon} /> {title}
      </h2>
      <p class="headline">
        <span>{headline}</span>
        <b>{figure}</b>
      </p>
      <p class="about">{children}</p>
    </section>
  );
}

/** How sure the lead is. */
function describeLead(leader: Row, { board, measure }: Section): string {
  const others = measure.rows(board).filter((row) => row !== leader && measure.placing(row));
  const close = others.filter(({ model }) => !measure.placing(leader)?.beats.includes(model));
  if (others.length === 0) return 'It is the only ranked model.';
  if (close.length === 0) return 'It is clearly ahead of every other model.';
  return `Too close to call against ${someOf(
    close.map(({ model }) => shortName(model, board)),
    2,
  )}.`;
}

/** A result on part of a suite is still worth the top of the page, with what it can be set beside. */
function describeUnranked({ board, measure }: Section): string {
  const row = measure.rows(board).find(({ baseline }) => !baseline);
  if (!row) return 'Only the scripted baselines have played so far.';
  const figure = measure.figure(row);
  const result = figure === null ? 'is not ranked' : `has ${percent(figure)}, and is not ranked`;
  const beside = measure.name === 'score' && row.sameWorlds.length > 0 ? ` ${describeSameWorlds(row)}` : '';
  return plain(`${row.model} ${result}: ${row.unranked ?? 'it lacks too many scores'}.${beside}`);
}

function Leader({ section, icon }: { section: Section; icon: Bitmap }): JSX.Element {
  const { board, measure } = section;
  const title = `${section.title}: leader`;
  const [leader, ...level] = leadersOf(measure, measure.rows(board));
  if (!leader)
    return (
      <Tile icon={icon} title={title} headline="No ranked model yet">
        {describeUnranked(section)}
      </Tile>
    );
  const figure = measure.figure(leader);
  const headline = (
    <>
      <Name row={leader} />
      {level.length > 0 && (
        <small>
          level with{' '}
          {someOf(
            level.map(({ model }) => plain(model)),
            2,
          )}
        </small>
      )}
    </>
  );
  const result = measure.name === 'score' ? 'Relative score' : `${passesIn(leader)} episodes verified`;
  return (
    <Tile
      icon={icon}
      title={title}
      headline={headline}
      figure={figure === null ? undefined : percent(figure)}
    >
      {figure !== null && `${result}, 95% interval ${range(measure.interval(leader))}. `}
      {describeLead(leader, section)}
    </Tile>
  );
}

/** Of the first section that has one. */
function BestValue({ sections }: { sections: readonly Section[] }): JSX.Element {
  for (const { board, measure, title } of sections) {
    const row = bestValueOf(measure, board.rows);
    if (!row) continue;
    const cost = measure.cost(row);
    return (
      <Tile
        icon={COIN}
        title="Best value"
        headline={<Name row={row} />}
        figure={cost === 0 ? 'Free' : dollars(cost)}
      >
        {title}: {percent(measure.figure(row))} for {dollars(cost)} an episode. No cheaper model reaches four
        fifths of the leader’s result.
      </Tile>
    );
  }
  return (
    <Tile icon={COIN} title="Best value" headline="None named yet">
      It takes two ranked models of known cost, one of them within a fifth of the leader’s result.
    </Tile>
  );
}

export function Top({ sections }: { sections: readonly Section[] }): JSX.Element | null {
  const [first, second] = sections;
  if (!first) return null;
  const boards = sections.map(({ board }) => board);
  const models = new Set(
    boards.flatMap(({ rows }) => rows.filter(({ baseline }) => !baseline).map(({ model }) => model)),
  );
  const scenarios = new Set(boards.flatMap((board) => board.scenarios.map(({ id }) => id)));
  const { title, caveat } = PLACES[first.board.backend];
  return (
    <>
      <div class="intro">
        <Scene />
        <h1>
          <small>{title} leaderboard</small> Can an AI agent run a farm?
        </h1>
        <p>
          stardew-bench sets agents to play Stardew Valley, from planting one row to trading through whole
          seasons. It scores them from the state of the game, never from what they say they did.
        </p>
        <p class="row">
          <Jump to="method" style="primary">
            How it is scored
          </Jump>
          <span class="facts">
            {models.size > 0 ? plural(models.size, 'model') : 'Only baselines'} on{' '}
            {plural(scenarios.size, 'scenario')}, as of{' '}
            {boards
              .map(({ date }) => date)
              .sort()
              .at(-1)}
            .<br />
            <b>{caveat}</b>
          </span>
        </p>
      </div>
      <div class="tiles">
        <Leader section={first} icon={TROPHY} />
        <BestValue sections={sections} />
        {second && <Leader section={second} icon={CARROT} />}
      </div>
    </>
  );
}
