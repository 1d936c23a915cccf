import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NONE, percent, plain, range } from '../../../base/format.js';
import type { Board, Row } from '../../leaderboard/data.js';
import { costOf, describeMove, notesOn, RANKING_METHOD } from '../../leaderboard/words.js';
import { episodeLink } from '../../site/links.js';
import { Card, Name, type PartProps, share } from './parts.js';

interface Column {
  readonly title: string;
  readonly hint: string;
  readonly style: string;
  /** Null goes last, whichever way it is sorted. */
  value(row: Row, board: Board): number | string | null;
  show(row: Row, board: Board): ComponentChildren;
}

function rankOf({ rank, baseline }: Row, { rows }: Board): ComponentChildren {
  if (rank === null) return <span class="muted">{baseline ? 'ref' : NONE}</span>;
  return <b>{rows.filter((row) => row.rank === rank).length > 1 ? `=${rank}` : rank}</b>;
}

function modelOf(row: Row, { moves }: Board): ComponentChildren {
  const name = <Name row={row} />;
  return (
    <>
      {row.cells.some(({ open }) => open !== null) ? (
        <a href={episodeLink(row.run, { model: row.model })}>{name}</a>
      ) : (
        name
      )}
      {moves
        .filter(({ run, model }) => run === row.run && model === row.model)
        .map((move) => (
          <span
            key={move.of + move.direction}
            class={`move ${move.direction === 'up' ? 'good' : 'bad'}`}
            title={plain(describeMove(move))}
          >
            {move.direction === 'up' ? '▲ rose' : '▼ fell'}
          </span>
        ))}
      {notesOn(row).map((note) => (
        <small key={note}>{note}</small>
      ))}
    </>
  );
}

function completionOf(row: Row): ComponentChildren {
  const { completionRate: rate, completionInterval: interval } = row;
  if (rate === null || !interval)
    return <span class="muted">{row.graded > 0 ? 'Scores only' : 'Nothing scored'}</span>;
  return (
    <span class={row.rank === null ? 'completion faint' : 'completion'}>
      <b>{percent(rate)}</b>
      <span class="track" aria-hidden="true">
        <span
          class="interval"
          style={{ left: share(interval[0]), width: share(interval[1] - interval[0]) }}
        />
        <span class="dot" style={{ left: share(rate) }} />
      </span>
      <span class="muted">{range(interval)}</span>
    </span>
  );
}

function figure(title: string, hint: string, value: Column['value'], show: Column['show']): Column {
  return { title, hint, style: 'number', value, show };
}

const COLUMNS: readonly Column[] = [
  {
    title: 'Rank',
    hint: 'One more than the number of models that are significantly better',
    style: 'rank',
    value: (row, { rows }) => rows.indexOf(row),
    show: rankOf,
  },
  {
    title: 'Model',
    hint: 'A name leads to its episodes',
    style: 'model',
    value: (row) => row.model.toLowerCase(),
    show: modelOf,
  },
  {
    title: 'Completion',
    hint: 'With its 95% interval',
    style: 'rate',
    value: (row) => row.completionRate,
    show: completionOf,
  },
  figure(
    'Verified',
    'Verified episodes, of those scored',
    (row) => row.verified,
    (row) => `${row.verified}/${row.episodes - row.unscored - row.graded}`,
  ),
  figure(
    'Wasted',
    'Calls that achieved nothing',
    (row) => row.wastedRatio,
    (row) => percent(row.wastedRatio),
  ),
  figure(
    'Errors only',
    'Calls that were invalid or refused',
    (row) => row.erroredRatio,
    (row) => percent(row.erroredRatio),
  ),
  figure(
    'False claims',
    'It said that it was done, and it was not',
    (row) => row.falseClaims,
    (row) => row.falseClaims,
  ),
  figure(
    'Cost / episode',
    'A plus: some calls had no price',
    (row) => row.costPerEpisodeUsd,
    (row) => costOf(row, row.costPerEpisodeUsd),
  ),
  figure(
    'Run',
    'The date of the run shown',
    (row) => row.date,
    (row) => <span class="muted">{row.date}</span>,
  ),
];

export function Ranking({ board, rows }: PartProps): JSX.Element {
  const [order, setOrder] = useState({ by: 0, sign: 1 });
  const sorted = rows.toSorted((a, b) => {
    const [x = null, y = null] = [a, b].map((row) => COLUMNS[order.by]?.value(row, board));
    if (x === null || y === null) return Number(x === null) - Number(y === null);
    return order.sign * (Number(x > y) - Number(x < y));
  });
  // Ranks and names start from the first, and figures from the highest.
  const sortBy = (by: number): void =>
    setOrder({ by, sign: by === order.by ? -order.sign : by < 2 ? 1 : -1 });
  return (
    <Card title="Ranking" about={RANKING_METHOD}>
      <div class="scroll">
        <table class="ranking">
          <thead>
            <tr>
              {COLUMNS.map(({ title, hint, style }, index) => (
                <th
                  key={title}
                  class={style}
                  aria-sort={index !== order.by ? undefined : order.sign > 0 ? 'ascending' : 'descending'}
                >
                  <button type="button" title={hint} onClick={() => sortBy(index)}>
                    {title}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sorted.map((row) => (
              <tr key={row.model} class={row.baseline ? 'reference' : undefined}>
                {COLUMNS.map(({ title, style, show }) => (
                  <td key={title} class={style}>
                    {show(row, board)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Card>
  );
}
