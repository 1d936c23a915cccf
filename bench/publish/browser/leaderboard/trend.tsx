import { areaY, dot, line, type PlotOptions, text } from '@observablehq/plot';
import type { JSX } from 'preact';
import { percent, plain, range } from '../../../base/format.js';
import type { Move, Point, Row } from '../../leaderboard/data.js';
import type { Measure } from '../../leaderboard/measures.js';
import { describeMove } from '../../leaderboard/words.js';
import { Chart } from './chart.js';
import { Card, colourOf, Name, type PartProps } from './parts.js';

const MOVES_LISTED = 10;

/** A relative score's history has no intervals. */
interface Dot extends Pick<Point, 'run' | 'date' | 'whole'> {
  readonly figure: number;
  readonly interval: readonly [number, number] | null;
}

const x = ({ date }: Dot): Date => new Date(date);
const y = ({ figure }: Dot): number => figure;

function trendOf({ trend, scoreTrend }: Row, { name }: Measure): Dot[] {
  if (name === 'completion')
    return trend.map((point) => ({
      ...point,
      figure: point.completionRate,
      interval: point.completionInterval,
    }));
  return scoreTrend.flatMap(({ relativeScore: figure, ...point }) =>
    figure === null ? [] : [{ ...point, figure, interval: null }],
  );
}

function optionsOf(row: Row, part: PartProps, moves: readonly Move[], ends: readonly Date[]): PlotOptions {
  const trend = trendOf(row, part.measure);
  const whole = trend.filter((point) => point.whole);
  const colour = colourOf(row, part);
  const moved = (direction: Move['direction']): Dot[] =>
    trend.filter(({ run }) =>
      moves.some((move) => move.run === run && move.model === row.model && move.direction === direction),
    );
  const title = (point: Dot): string =>
    `${point.date}: ${percent(point.figure)}${point.interval ? ` (${range(point.interval)})` : ''}${point.whole ? '' : ', incomplete'}`;
  return {
    height: 110,
    marginTop: 14,
    marginLeft: 42,
    marginBottom: 26,
    x: { type: 'utc', domain: ends, ticks: ends, tickFormat: '%b %-d', label: null, inset: 8 },
    y: {
      domain: [Math.min(0, ...trend.map(y)), Math.max(1, ...trend.map(y))],
      ticks: [0, 0.5, 1],
      tickFormat: '.0%',
      label: null,
      grid: true,
    },
    marks: [
      areaY(whole, {
        x,
        y1: (point) => point.interval?.[0],
        y2: (point) => point.interval?.[1],
        fill: colour,
        fillOpacity: 0.14,
      }),
      line(whole, { x, y, stroke: colour }),
      dot(trend, {
        x,
        y,
        r: 2.2,
        stroke: colour,
        fill: (point) => (point.whole ? colour : 'var(--card)'),
        title,
      }),
      text(moved('up'), { x, y, text: () => '▲', fill: 'var(--good)', fontSize: 16, title }),
      text(moved('down'), { x, y, text: () => '▼', fill: 'var(--bad)', fontSize: 16, title }),
    ],
  };
}

export function Trend(part: PartProps): JSX.Element | null {
  const { board, measure, rows } = part;
  const dates = [
    ...new Set(board.rows.flatMap((row) => trendOf(row, measure).map(({ date }) => date))),
  ].sort();
  const ends = [...dates.slice(0, 1), ...dates.slice(-1)].map((date) => new Date(date));
  const moves = board.moves.filter(
    (move) => move.of === measure.name && rows.some(({ model }) => model === move.model),
  );
  if (moves.length === 0 && rows.every((row) => trendOf(row, measure).length < 2)) return null;
  const about = `${measure.title} in each run${measure.name === 'completion' ? ', with its 95% interval' : ''}. A triangle marks a move that chance does not explain, and a hollow point an incomplete run.`;
  return (
    <Card title="Trend" about={about}>
      {dates.length > 1 && (
        <div class="multiples">
          {rows
            .filter((row) => trendOf(row, measure).length > 1)
            .map((row) => (
              <div key={row.model}>
                <Name row={row} />
                <Chart
                  label={`The trend of ${plain(row.model)}`}
                  options={() => optionsOf(row, part, moves, ends)}
                />
              </div>
            ))}
        </div>
      )}
      {moves.length > 0 && (
        <ul class="moves" aria-label="Significant moves">
          {moves
            .slice(-MOVES_LISTED)
            .reverse()
            .map((move) => (
              <li key={`${move.run} ${move.of} ${move.direction} ${move.model}`}>
                <b class={move.direction === 'up' ? 'good' : 'bad'}>
                  {move.direction === 'up' ? '▲' : '▼'} {move.date}
                </b>{' '}
                {plain(describeMove(move))}
              </li>
            ))}
        </ul>
      )}
    </Card>
  );
}
