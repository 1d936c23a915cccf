import { line, type PlotOptions } from '@observablehq/plot';
import type { JSX } from 'preact';
import { plain } from '../../../base/format.js';
import type { Earnings, Row } from '../../leaderboard/data.js';
import { worlds } from '../../leaderboard/words.js';
import { Chart, type Frame, widthOf } from './chart.js';
import { LINE_HEIGHT, stack } from './labels.js';
import { brief, Card, colourOf, type PartProps, shortName, useChoice } from './parts.js';

const TITLE = 'Money by game day';
/** The other baselines would only crowd the floor. */
const YARDSTICKS = ['oracle', 'greedy'];
const [TOP, BOTTOM, GAP] = [16, 42, 14];

const gold = (money: number): string => `${money.toLocaleString('en-US')}g`;

const peakOf = ({ lines }: Earnings): number => Math.max(...lines.map(({ byDay }) => byDay.at(-1) ?? 0));

/** The days of a week, the weeks of a season or two, or else the seasons. */
function daysMarked(days: number): number[] {
  const step = days <= 7 ? 1 : days <= 28 ? 7 : days <= 56 ? 14 : 28;
  return Array.from({ length: Math.floor(days / step) + 1 }, (_, index) => index * step);
}

export function Money(part: PartProps): JSX.Element | null {
  const { board, rows } = part;
  const [wanted, choose] = useChoice('money');
  // Money also changes a little in scenarios that are about something else.
  const [fullest] = board.earnings.toSorted(
    (a, b) => b.lines.length - a.lines.length || peakOf(b) - peakOf(a),
  );
  const earnings = board.earnings.find(({ scenario }) => scenario === wanted) ?? fullest;
  if (part.measure.name !== 'score' || !earnings) return null;
  const hasModels = rows.some(({ baseline }) => !baseline);
  const lines = rows
    .filter(({ model, baseline }) => !baseline || !hasModels || YARDSTICKS.includes(model))
    .flatMap((row) =>
      earnings.lines
        .filter(({ model }) => model === row.model)
        .map(({ byDay }) => ({ row, byDay, last: byDay.at(-1) ?? 0 })),
    );
  const days = (earnings.lines[0]?.byDay.length ?? 1) - 1;
  const height = Math.max(380, TOP + BOTTOM + LINE_HEIGHT * lines.length);

  const nameOf = ({ model }: Row, width: number): string =>
    shortName(model, board, width < 420 ? 14 : undefined);

  const options = (width: number): PlotOptions => ({
    height,
    marginTop: TOP,
    marginBottom: BOTTOM,
    marginLeft: 44,
    marginRight: GAP + Math.max(...lines.map(({ row }) => widthOf(nameOf(row, width)))),
    x: {
      domain: [0, days],
      ticks: daysMarked(days),
      tickFormat: 'd',
      tickSize: 0,
      tickPadding: 8,
      label: 'Days played',
      labelAnchor: 'center',
      labelArrow: false,
    },
    y: { zero: true, nice: true, grid: true, label: null, ticks: 5, tickSize: 0, tickFormat: brief },
    marks: lines.toReversed().map(({ row, byDay }) =>
      line(byDay, {
        x: (_, day) => day,
        y: (money) => money,
        stroke: colourOf(row, part),
        strokeWidth: row.baseline ? 1.5 : 2.25,
        ...(row.baseline && { strokeDasharray: row.model === 'oracle' ? '6 4' : '2 4' }),
      }),
    ),
  });

  const overlay = ({ x, y, width }: Frame): JSX.Element => {
    const heights = stack(
      lines.map(({ last }) => y(last)),
      TOP,
      height - BOTTOM,
    );
    return (
      <>
        {lines.map(({ row, last }, index) => (
          <g key={row.model} fill={colourOf(row, part)}>
            <title>{`${plain(row.model)} ended with ${gold(last)}`}</title>
            <path
              d={`M${x(days)} ${y(last)}L${x(days) + GAP - 3} ${heights[index]}`}
              stroke={colourOf(row, part)}
              opacity={0.5}
            />
            <circle cx={x(days)} cy={y(last)} r={3} />
            <text
              class={row.baseline ? 'label baseline' : 'label'}
              x={x(days) + GAP}
              y={(heights[index] ?? 0) + 4}
            >
              {nameOf(row, width)}
            </text>
          </g>
        ))}
      </>
    );
  };

  const over =
    earnings.sharedWorlds > 0
      ? `in the ${worlds(earnings.sharedWorlds)} that every line played`
      : "in each line's own worlds, as they share none";
  const control = board.earnings.length > 1 && (
    <select
      aria-label="Scenario"
      value={earnings.scenario}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
    >
      {board.earnings.map(({ scenario }) => (
        <option key={scenario} value={scenario}>
          {plain(scenario)}
        </option>
      ))}
    </select>
  );
  const ends = lines.map(({ row, last }) => `${plain(row.model)} ends with ${gold(last)}`).join(', ');
  return (
    <Card
      title={TITLE}
      about={`Mean gold in hand in ${plain(earnings.scenario)}, ${over}. A dip is usually an investment. The score is not always the money alone.`}
      control={control}
      half
    >
      {lines.length > 0 ? (
        <Chart label={`${TITLE}: ${ends}`} options={options} overlay={overlay} />
      ) : (
        <p class="muted">None of these models played it.</p>
      )}
    </Card>
  );
}
