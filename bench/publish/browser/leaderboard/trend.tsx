import { areaY, dot, line, type PlotOptions, text } from '@observablehq/plot';
import type { JSX } from 'preact';
import { percent, plain, range } from '../../../base/format.js';
import type { Move, Point, Row } from '../../leaderboard/data.js';
import { describeMove } from '../../leaderboard/words.js';
import { Card, Chart, Name, type PartProps } from './parts.js';

const MOVES_LISTED = 10;

const x = ({ date }: Point): Date => new Date(date);
const y = ({ completionRate }: Point): number => completionRate;

function optionsOf(
  { trend, model, baseline }: Row,
  moves: readonly Move[],
  ends: readonly Date[],
): PlotOptions {
  const whole = trend.filter((point) => point.whole);
  const colour = baseline ? 'var(--muted)' : 'var(--good)';
  const moved = (direction: Move['direction']): Point[] =>
    trend.filter(({ run }) =>
      moves.some(
        (move) =>
          move.of === 'completion' &&
          move.run === run &&
          move.model === model &&
          move.direction === direction,
      ),
    );
  const title = (point: Point): string =>
    `${point.date}: ${percent(point.completionRate)} (${range(point.completionInterval)})${point.whole ? '' : ', incomplete'}`;
  return {
    height: 130,
    marginTop: 14,
    marginLeft: 42,
    marginBottom: 26,
    x: { type: 'utc', domain: ends, ticks: ends, tickFormat: '%b %-d', label: null, inset: 8 },
    y: { domain: [0, 1], ticks: [0, 0.5, 1], tickFormat: '.0%', label: null, grid: true },
    marks: [
      areaY(whole, {
        x,
        y1: (point) => point.completionInterval[0],
        y2: (point) => point.completionInterval[1],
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

export function Trend({ board, rows }: PartProps): JSX.Element {
  const dates = [...new Set(board.rows.flatMap(({ trend }) => trend.map(({ date }) => date)))].sort();
  const ends = [...dates.slice(0, 1), ...dates.slice(-1)].map((date) => new Date(date));
  const moves = board.moves.filter((move) => rows.some(({ model }) => model === move.model));
  const about =
    dates.length > 1
      ? 'Completion in each run, with its 95% interval. A triangle marks a significant move, and a hollow point an incomplete run.'
      : 'A trend is drawn once this board has results from two nights.';
  return (
    <Card title="Trend" about={about}>
      {dates.length > 1 && (
        <div class="multiples">
          {rows
            .filter(({ trend }) => trend.length > 0)
            .map((row) => (
              <div key={row.model}>
                <Name row={row} />
                <Chart
                  label={`The trend of ${plain(row.model)}`}
                  options={() => optionsOf(row, moves, ends)}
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
