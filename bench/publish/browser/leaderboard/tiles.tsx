import type { ComponentChildren, JSX } from 'preact';
import { dollars, percent, plain, plural, range, someOf } from '../../../base/format.js';
import type { Row } from '../../leaderboard/data.js';
import { bestValueOf, leadersOf, type Measure } from '../../leaderboard/measures.js';
import { describeSameWorlds, passesIn } from '../../leaderboard/words.js';
import { type Bitmap, Icon, SPROUT } from '../shared/pixels.js';
import { COIN, PEAK } from './art.js';
import { aboutBaseline } from './baselines.js';
import { Name, type Section, shortName, Unproven } from './parts.js';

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

/** A label says how the model was played, so it goes wherever the result is quoted, as does a lack of proof. */
function Entrant({ row }: { row: Row }): JSX.Element {
  return (
    <>
      <Name row={row} />
      <Unproven row={row} />
      {row.label && <small>{plain(row.label)}</small>}
    </>
  );
}

function Interval({ row, measure }: { row: Row; measure: Measure }): JSX.Element {
  return <span class="whole">95% interval {range(measure.interval(row))}.</span>;
}

/** What a figure rests on. A board may hold only a few scenarios of its suite, so the count is always given. */
function resultOf(row: Row, { board, measure }: Section): string {
  const isScore = measure.name === 'score';
  const all = board.scenarios.filter(measure.covers).length;
  const played = isScore ? row.scores.length : row.cells.filter(({ trials }) => trials > 0).length;
  const result = isScore ? 'Relative score' : `${passesIn(row)} episodes verified`;
  return `${result} on ${played < all ? `${played} of ` : ''}${plural(all, 'scenario')}`;
}

/** How sure the lead is. */
function describeLead(leader: Row, { board, measure }: Section): string {
  const others = measure.rows(board).filter((row) => row !== leader && measure.placing(row));
  const close = others.filter(({ model }) => !measure.placing(leader)?.beats.includes(model));
  if (others.length === 0) return 'It is the only ranked model.';
  if (close.length === 0) return 'It is clearly ahead of every other model.';
  return `Too close to call against ${someOf(
    close.map(({ model }) => shortName(model, board, Number.POSITIVE_INFINITY)),
    2,
  )}.`;
}

/** With nobody ranked, the tile has the model that played most, or else what the baselines did. */
function NoLeader({ section, icon }: { section: Section; icon: Bitmap }): JSX.Element {
  const { board, measure } = section;
  const rows = measure.rows(board).filter((row) => measure.figure(row) !== null);
  const [row] = rows.filter(({ baseline }) => !baseline).sort((a, b) => b.episodes - a.episodes);
  if (!row) {
    const results = rows.map((one) => `${one.model} ${percent(measure.figure(one))}`);
    return (
      <Tile icon={icon} title={`${section.title}: leader`} headline="First place is open">
        No model has a result yet. {results.length > 0 && `Baselines: ${someOf(results, 4)}.`}
      </Tile>
    );
  }
  return (
    <Tile
      icon={SPROUT}
      title={`${section.title}: not ranked yet`}
      headline={<Entrant row={row} />}
      figure={percent(measure.figure(row))}
    >
      {resultOf(row, section)}, <Interval row={row} measure={measure} />{' '}
      {measure.name === 'score' && row.sameWorlds.length > 0 && describeSameWorlds(row)}
    </Tile>
  );
}

export function Leader({ section, icon }: { section: Section; icon: Bitmap }): JSX.Element {
  const { board, measure } = section;
  const title = `${section.title}: leader`;
  const [leader, ...level] = leadersOf(measure, measure.rows(board));
  if (!leader) return <NoLeader section={section} icon={icon} />;
  const figure = measure.figure(leader);
  const headline = (
    <>
      <Entrant row={leader} />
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
  return (
    <Tile
      icon={icon}
      title={title}
      headline={headline}
      figure={figure === null ? undefined : percent(figure)}
    >
      {figure !== null && (
        <>
          {resultOf(leader, section)}, <Interval row={leader} measure={measure} />{' '}
        </>
      )}
      {describeLead(leader, section)}
    </Tile>
  );
}

/** Of the first section that has one. Until then, the tile has what play without a plan gets. */
export function BestValue({ sections }: { sections: readonly Section[] }): JSX.Element {
  for (const { board, measure, title } of sections) {
    const row = bestValueOf(measure, board.rows);
    if (!row) continue;
    const cost = measure.cost(row);
    return (
      <Tile
        icon={COIN}
        title="Best value"
        headline={<Entrant row={row} />}
        figure={cost === 0 ? 'Free' : dollars(cost)}
      >
        {title}: {percent(measure.figure(row))} for {dollars(cost)} an episode. No cheaper model reaches four
        fifths of the leader’s result.
      </Tile>
    );
  }
  for (const { board, measure, title } of sections) {
    const row = measure.rows(board).find((one) => one.model === 'greedy' && one.unranked === null);
    // Doing nothing gets 0%, so anything less is no mark.
    if (!row || (measure.figure(row) ?? 0) <= 0 || !aboutBaseline(row)) continue;
    return (
      <Tile
        icon={PEAK}
        title="The mark to beat"
        headline={<Name row={row} />}
        figure={percent(measure.figure(row))}
      >
        {title}: a script that sees only what a model sees, and does not plan ahead. A best value is named
        once two models of known cost are ranked.
      </Tile>
    );
  }
  return (
    <Tile icon={COIN} title="Best value" headline="None named yet">
      It takes two ranked models of known cost, one of them within a fifth of the leader’s result.
    </Tile>
  );
}
