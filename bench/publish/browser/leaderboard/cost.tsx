import { areaY, axisX, type PlotOptions, ruleX, ruleY } from '@observablehq/plot';
import type { JSX } from 'preact';
import { percent, plain, range } from '../../../base/format.js';
import type { Row } from '../../leaderboard/data.js';
import { costOf } from '../../leaderboard/words.js';
import { Chart, type Frame, widthOf } from './chart.js';
import { type Box, LINE_HEIGHT, nearest, placeNames, RADIUS, spread } from './labels.js';
import { Card, colourOf, type PartProps, shortName } from './parts.js';

interface Point {
  readonly row: Row;
  readonly cost: number;
  readonly figure: number;
}

/** Baselines closer than this share of the chart's height share a label. */
const NEAR = 0.07;
const MARGIN = { marginTop: 22, marginRight: 8, marginBottom: 42, marginLeft: 46 };

/** A log scale has no place for nothing, so free models get a lane of their own on its left. */
function costScale(points: readonly Point[], width: number) {
  const paid = points.map(({ cost }) => cost).filter((cost) => cost > 0);
  const [least, most] = paid.length > 0 ? [Math.min(...paid) / 2, Math.max(...paid) * 2] : [0.01, 1];
  const lane = points.length > paid.length ? (most / least) ** (width > 480 ? 0.14 : 0.22) : 1;
  const free = least / Math.sqrt(lane);
  const first = Math.floor(Math.log10(least));
  const decades = Array.from({ length: Math.ceil(Math.log10(most)) - first }, (_, index) => first + index);
  const ticksAt = (digits: readonly number[], every = 1): number[] =>
    decades
      .filter((power) => power % every === 0)
      .flatMap((power) => digits.map((digit) => Number(`${digit}e${power}`)))
      .filter((tick) => tick > least * lane ** 0.25 && tick <= most);
  const choices = [ticksAt([1, 2, 5]), ticksAt([1, 3]), ticksAt([1]), ticksAt([1], 2)];
  const ticks = choices.find(({ length }) => length <= width / 75) ?? ticksAt([1], 3);
  const axis = axisX(lane > 1 ? [free, ...ticks] : ticks, {
    text: (usd: number) =>
      usd < least ? 'Free' : `$${usd.toLocaleString('en-US', { maximumSignificantDigits: 1 })}`,
    tickSize: 0,
    tickPadding: 8,
    label: 'US dollars per episode, on a log scale',
    labelAnchor: 'center',
    labelArrow: false,
  });
  return {
    axis,
    left: least / lane,
    right: most,
    x: ({ cost }: Point): number => cost || free,
    divider: lane > 1 ? [least] : [],
  };
}

function Scatter({
  points,
  baselines,
  ...part
}: PartProps & { points: Point[]; baselines: Point[] }): JSX.Element {
  const { board, measure } = part;
  const figures = [...points, ...baselines].map(({ figure }) => figure);
  const [low, high] = [Math.min(0, ...figures), Math.max(1, ...figures)];
  const height = Math.max(380, 24 * points.length);
  const efficient = points.filter(({ row }) => measure.isEfficient(row)).sort((a, b) => a.cost - b.cost);

  const options = (width: number): PlotOptions => {
    const { axis, left, right, x, divider } = costScale(points, width);
    const steps = efficient.map((point) => ({ cost: x(point), figure: point.figure }));
    return {
      ...MARGIN,
      height,
      x: { type: 'log', domain: [left, right] },
      y: { domain: [low, high], label: null, ticks: 5, tickSize: 0, tickFormat: '.0%', grid: true, inset: 8 },
      marks: [
        ruleX(divider, { stroke: 'var(--line)', strokeWidth: 2 }),
        ruleY(baselines, { y: 'figure', stroke: 'var(--muted)', strokeDasharray: '3 4' }),
        areaY([...steps, ...steps.slice(-1).map(({ figure }) => ({ cost: right, figure }))], {
          x: 'cost',
          y1: low,
          y2: 'figure',
          curve: 'step-after',
          fill: 'var(--gold)',
          fillOpacity: 0.08,
        }),
        axis,
      ],
    };
  };

  const overlay = ({ width, x, y }: Frame): JSX.Element => {
    const area: Box = {
      x: MARGIN.marginLeft,
      y: 0,
      width: width - MARGIN.marginLeft - MARGIN.marginRight,
      height: height - MARGIN.marginBottom,
    };
    const groups: Point[][] = [];
    for (const one of baselines) {
      const near = groups.find(([first = one]) => Math.abs(first.figure - one.figure) < NEAR * (high - low));
      if (near) near.push(one);
      else groups.push([one]);
    }
    const scale = costScale(points, width);
    const spots = spread(
      points.map((point) => ({ x: x(scale.x(point)), y: y(point.figure) })),
      area,
    );
    const rules = groups.map((group) => {
      const text = group.map(({ row }) => row.model).join(', ');
      const top = y(group[0]?.figure ?? 0) - LINE_HEIGHT / 2 - 1;
      // A baseline's name goes to the end of its line that the points leave clear.
      const isLeft = (group[0]?.figure ?? 0) > (low + high) / 2;
      return { text, width: widthOf(text), x: isLeft ? area.x : area.x + area.width, y: top };
    });
    const names = points.map(({ row }) => shortName(row.model, board, width < 420 ? 16 : undefined));
    const texts = [...names, ...rules.map(({ text }) => text)];
    const boxes = placeNames(
      [...spots.map((spot, index) => ({ ...spot, width: widthOf(names[index] ?? '') })), ...rules],
      area,
      spots,
    );
    return (
      <>
        {points.map(({ row }, index) => {
          const [spot, box, [from, to] = []] = [
            spots[index],
            boxes[index],
            measure.interval(row) ?? undefined,
          ];
          if (!spot || !box) return null;
          const end = nearest(spot, box);
          const isFar = Math.hypot(end.x - spot.x, end.y - spot.y) > 2 * RADIUS;
          return (
            <g key={row.model} stroke={colourOf(row, part)}>
              <path
                class="whisker"
                d={`M${spot.x} ${y(Math.max(low, from ?? 0))}V${y(Math.min(high, to ?? 0))}`}
              />
              {isFar && <path d={`M${spot.x} ${spot.y}L${end.x} ${end.y}`} />}
            </g>
          );
        })}
        {points.map(({ row, figure, cost }, index) => (
          <circle
            key={row.model}
            class="point"
            cx={spots[index]?.x}
            cy={spots[index]?.y}
            r={RADIUS - 1}
            stroke={colourOf(row, part)}
            fill={measure.isEfficient(row) ? colourOf(row, part) : 'var(--card)'}
          >
            <title>{`${plain(row.model)}: ${percent(figure)} (${range(measure.interval(row))}), ${costOf(row, cost)} an episode`}</title>
          </circle>
        ))}
        {boxes.map((box, index) => {
          const row = points[index]?.row;
          return (
            <text
              key={index}
              class={row ? 'label' : 'label baseline'}
              x={box.x}
              y={box.y + 11}
              fill={row ? colourOf(row, part) : 'var(--muted)'}
            >
              {texts[index]}
            </text>
          );
        })}
      </>
    );
  };
  return <Chart label={`${measure.title} against cost`} options={options} overlay={overlay} />;
}

export function Cost(part: PartProps): JSX.Element | null {
  const { measure, rows } = part;
  const all = rows.flatMap((row) => {
    const figure = measure.figure(row);
    return figure === null ? [] : [{ row, figure, cost: measure.cost(row) ?? 0 }];
  });
  const models = all.filter(({ row }) => !row.baseline);
  const whyNot = ({ row }: Point): string | undefined =>
    measure.placing(row) === null ? 'not ranked' : measure.cost(row) === null ? 'cost unknown' : undefined;
  const points = models.filter((point) => !whyNot(point));
  // With no price to place, the axis would be made up.
  if (!points.some(({ cost }) => cost > 0)) return null;
  const absent = models.filter(whyNot).map((point) => `${plain(point.row.model)} (${whyNot(point)})`);
  return (
    <Card
      title={`${measure.title} against cost`}
      about="Higher and further left is better. A filled point is the best for its price, and marks the edge of the shade. A bar is a 95% interval. Points that would touch are set side by side."
      half
    >
      <Scatter
        {...part}
        points={points}
        baselines={all.filter(({ row }) => row.baseline && row.unranked === null)}
      />
      {absent.length > 0 && <p class="about">Not drawn: {absent.join(', ')}.</p>}
    </Card>
  );
}
