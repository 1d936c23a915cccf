import type { ComponentChildren, JSX } from 'preact';
import { sum } from '../../../../harness/base/collections.js';
import { NONE, percent, plain, range } from '../../../base/format.js';
import { rankRange } from '../../../run/folder/rank-words.js';
import type { MeasureName, Row } from '../../leaderboard/data.js';
import { EVIDENCE_MEANINGS, EVIDENCE_WORDS } from '../../leaderboard/evidence-words.js';
import { bestValueOf } from '../../leaderboard/measures.js';
import { costOf, describeMove, notesOn, passesIn } from '../../leaderboard/words.js';
import { episodeLink } from '../../site/links.js';
import { aboutBaseline } from './baselines.js';
import { Card, colourOf, Name, type PartProps, share, Unproven, useChoice, Wide } from './parts.js';

interface Column {
  readonly title: string;
  readonly hint: string;
  readonly style: string;
  readonly only?: MeasureName;
  /** The first click sorts from the lowest. */
  readonly rises?: boolean;
  /** Null goes last, whichever way it is sorted. */
  value(row: Row, part: PartProps): number | string | null;
  show(row: Row, part: PartProps): ComponentChildren;
}

function placeOf(row: Row, { measure }: PartProps): ComponentChildren {
  const place = measure.placing(row)?.place;
  return place && <b class={`place place-${place}`}>{place}</b>;
}

function modelOf(row: Row, { board, measure }: PartProps): ComponentChildren {
  const name = <Name row={row} />;
  const isLinked = row.cells.some(({ open }) => open !== null);
  return (
    <>
      {isLinked ? <a href={episodeLink(row.run, { model: row.model })}>{name}</a> : name}
      {row.baseline && <small class="does">{aboutBaseline(row)}</small>}
      {!row.baseline && <Unproven row={row} />}
      {bestValueOf(measure, board.rows) === row && <span class="tag gold">Best value</span>}
      {board.moves
        .filter(({ run, model, of }) => run === row.run && model === row.model && of === measure.name)
        .map((move) => (
          <span
            key={move.direction}
            class={`tag move ${move.direction === 'up' ? 'good' : 'bad'}`}
            title={plain(describeMove(move))}
          >
            {move.direction === 'up' ? '▲ rose' : move.standsSince ? '▼ still down' : '▼ fell'}
          </span>
        ))}
    </>
  );
}

function figureOf(row: Row, part: PartProps): ComponentChildren {
  const { measure, board } = part;
  const [figure, interval] = [measure.figure(row), measure.interval(row)];
  if (figure === null || !interval)
    return (
      <span class="muted">
        {measure.name === 'score' && row.scores.length > 0 ? 'No oracle to scale by' : 'Nothing scored'}
      </span>
    );
  // A relative score may be under 0 or over 1.
  const figures = board.rows.map((other) => measure.figure(other) ?? 0);
  const [low, high] = [Math.min(0, ...figures), Math.max(1, ...figures)];
  const span = (from: number, to: number): { left: string; width: string } => {
    const [left = 0, right = 0] = [from, to].map((end) =>
      Math.max(0, Math.min(1, (end - low) / (high - low))),
    );
    return { left: share(Math.min(left, right)), width: share(Math.abs(right - left)) };
  };
  // The oracle sets the scale, so its own figure is not an estimate.
  const isScale = measure.name === 'score' && row.model === 'oracle' && figure === 1;
  return (
    <span class="figure" style={{ '--ink': colourOf(row, part) }}>
      <b>{percent(figure)}</b>
      <span class="track" aria-hidden="true">
        <span class={row.unranked === null ? 'fill' : 'fill partial'} style={span(0, figure)} />
        {!isScale && <span class="interval" style={span(...interval)} />}
      </span>
      <small>{isScale ? 'the scale' : range(interval)}</small>
    </span>
  );
}

function rangeOf(row: Row, { measure }: PartProps): ComponentChildren {
  const placing = measure.placing(row);
  return placing ? (
    rankRange(placing, ' to ')
  ) : (
    <span class="muted">{row.baseline ? 'Baseline' : 'Not ranked'}</span>
  );
}

function number(title: string, hint: string, value: Column['value'], show: Column['show']): Column {
  return { title, hint, style: 'number', value, show };
}

const worldsIn = ({ scores }: Row): number => sum(scores, ({ episodes }) => episodes);

function columnsOf({ measure }: PartProps): Column[] {
  const columns: Column[] = [
    {
      title: '#',
      hint: 'The place by the figure alone',
      style: 'rank',
      rises: true,
      value: (row, { rows }) => rows.indexOf(row),
      show: placeOf,
    },
    {
      title: 'Model',
      hint: 'A name leads to its episodes',
      style: 'model',
      rises: true,
      value: (row) => row.model.toLowerCase(),
      show: modelOf,
    },
    {
      title: measure.title,
      hint: 'With its 95% interval',
      style: 'rate',
      value: measure.figure,
      show: figureOf,
    },
    {
      title: 'Could rank',
      hint: 'The best and the worst rank that the evidence allows',
      style: 'ranks',
      rises: true,
      value: (row) => (measure.placing(row) ? sum(measure.placing(row)?.range ?? [], Number) : null),
      show: rangeOf,
    },
    {
      ...number('Verified', 'Verified episodes, of those scored', (row) => row.verified, passesIn),
      only: 'completion',
    },
    { ...number('Worlds', 'The episodes that have a score', worldsIn, worldsIn), only: 'score' },
    number(
      'Wasted calls',
      'Calls that achieved nothing',
      (row) => row.wastedRatio,
      (row) => percent(row.wastedRatio),
    ),
    {
      ...number(
        'False claims',
        'It said that it was done, and it was not',
        (row) => row.falseClaims,
        (row) => row.falseClaims,
      ),
      only: 'completion',
    },
    {
      ...number('Cost per episode', 'A plus means that some calls had no price', measure.cost, (row) =>
        row.baseline && !measure.cost(row) ? NONE : costOf(row, measure.cost(row)),
      ),
      rises: true,
    },
    {
      title: 'Evidence',
      hint: 'How far its run was verified when this site was built',
      style: 'proof',
      rises: true,
      value: (row) => Object.keys(EVIDENCE_WORDS).indexOf(row.evidence),
      show: ({ evidence }) => (
        <span class={`evidence ${evidence}`} title={EVIDENCE_MEANINGS[evidence]}>
          {EVIDENCE_WORDS[evidence]}
        </span>
      ),
    },
    number(
      'Run',
      'The date of the run shown',
      (row) => row.date,
      (row) => <span class="muted">{row.date}</span>,
    ),
  ];
  return columns.filter(({ only = measure.name }) => only === measure.name);
}

function introOf(rows: readonly Row[], hasRanks: boolean): string {
  if (hasRanks)
    return 'Models from the best result down, with 95% intervals. “Could rank” is the range of ranks that the evidence allows.';
  return rows.every(({ baseline }) => baseline)
    ? 'No model has played these scenarios yet. Each result has its 95% interval.'
    : 'No model has played enough to be ranked yet. Each result has its 95% interval.';
}

export function Ranking(part: PartProps): JSX.Element {
  const { measure, rows } = part;
  const hasRanks = part.board.rows.some(measure.placing);
  const columns = columnsOf(part).filter(({ style }) => hasRanks || !['rank', 'ranks'].includes(style));
  // A column's title, after a minus if it is sorted from the highest.
  const [order, setOrder] = useChoice(`sort-${measure.name}`);
  const by =
    columns.find(({ title }) => title === order.replace(/^-/, '')) ?? (hasRanks ? columns[0] : undefined);
  const rises = !order.startsWith('-');
  const sorted = rows.toSorted((a, b) => {
    const [x = null, y = null] = [a, b].map((row) => by?.value(row, part));
    if (x === null || y === null) return Number(x === null) - Number(y === null);
    return (rises ? 1 : -1) * (Number(x > y) - Number(x < y));
  });
  const sortBy = (column: Column): void =>
    setOrder(`${(column === by ? !rises : column.rises) ? '' : '-'}${column.title}`);
  return (
    <Card
      title="Ranking"
      about={`${introOf(part.board.rows, hasRanks)} Baselines are scripts, for reference.`}
    >
      <Wide>
        <table class={hasRanks ? 'ranking' : 'ranking placeless'}>
          <thead>
            <tr>
              {columns.map((column) => (
                <th
                  key={column.title}
                  class={column.style}
                  aria-sort={column !== by ? undefined : rises ? 'ascending' : 'descending'}
                >
                  <button type="button" title={column.hint} onClick={() => sortBy(column)}>
                    {column.title}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          {sorted.map((row) => (
            <tbody
              key={row.model}
              class={row.baseline ? 'reference' : measure.placing(row)?.place === 1 ? 'leader' : undefined}
            >
              <tr>
                {columns.map(({ title, style, show }) => (
                  <td key={title} class={style}>
                    {show(row, part)}
                  </td>
                ))}
              </tr>
              {notesOn(row).length > 0 && (
                <tr class="notes">
                  <td colSpan={columns.length}>
                    <small>{plain(notesOn(row).join(' '))}</small>
                  </td>
                </tr>
              )}
            </tbody>
          ))}
        </table>
      </Wide>
    </Card>
  );
}
