import { dot, line, type PlotOptions, ruleX, ruleY, text } from '@observablehq/plot';
import type { JSX } from 'preact';
import { percent, plain, range } from '../../../base/format.js';
import type { Row } from '../../leaderboard/data.js';
import { costOf } from '../../leaderboard/words.js';
import { Card, Chart, Name, type PartProps } from './parts.js';

const TITLE = 'Completion against cost';
/** Costs that span this factor need a log scale. */
const WIDE = 20;
/** Baselines closer than this share a label. */
const NEAR = 0.05;

const x = (row: Row): number => row.costPerEpisodeUsd ?? 0;
const y = (row: Row): number => row.completionRate ?? 0;

/** A, B... Z, AA. A number would be taken for a rank. */
function letterOf(index: number): string {
  return (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

function optionsOf(models: readonly Row[], baselines: readonly Row[], width: number): PlotOptions {
  const [least, most] = [Math.min(...models.map(x)), Math.max(...models.map(x))];
  const isLog = least > 0 && most / least >= WIDE;
  const frontier = models.filter((row) => row.frontier).sort((a, b) => x(a) - x(b));
  const near = (row: Row): Row[] => baselines.filter((other) => Math.abs(y(other) - y(row)) < NEAR);
  const title = (row: Row): string =>
    `${plain(row.model)}: ${percent(row.completionRate)} (${range(row.completionInterval)}), ${costOf(row, row.costPerEpisodeUsd)} an episode`;
  return {
    height: width > 480 ? 340 : 280,
    marginTop: 22,
    marginBottom: 40,
    marginLeft: 44,
    x: {
      type: isLog ? 'log' : 'linear',
      domain: isLog ? [least / 1.6, most * 1.6] : [0, most * 1.15 || 0.01],
      label: `US dollars per episode${isLog ? ', on a log scale' : ''}`,
      ticks: width / 120,
      tickSize: 0,
      tickPadding: 8,
      tickFormat: '$~g',
      insetLeft: 14,
    },
    y: { domain: [0, 1], label: null, ticks: 5, tickFormat: '.0%', grid: true, inset: 6 },
    marks: [
      ruleY(baselines, { y, stroke: 'var(--muted)', strokeDasharray: '3 4' }),
      text(
        baselines.filter((row) => near(row)[0] === row),
        {
          y,
          text: (row) =>
            near(row)
              .map(({ model }) => model)
              .join(', '),
          frameAnchor: 'right',
          dy: -9,
          fill: 'var(--muted)',
        },
      ),
      ruleX(models, {
        x,
        y1: (row) => row.completionInterval?.[0],
        y2: (row) => row.completionInterval?.[1],
        stroke: 'var(--good)',
        strokeOpacity: 0.35,
        strokeWidth: 2,
      }),
      line(frontier, { x, y, curve: 'step-after', stroke: 'var(--good)', strokeWidth: 2 }),
      dot(models, {
        x,
        y,
        r: 10,
        stroke: 'var(--good)',
        fill: (row) => (row.frontier ? 'var(--good)' : 'var(--card)'),
        title,
      }),
      text(models, {
        x,
        y,
        text: (_, index) => letterOf(index),
        fill: (row) => (row.frontier ? 'var(--card)' : 'var(--text)'),
        fontWeight: 700,
        title,
      }),
    ],
  };
}

export function Cost({ board, rows }: PartProps): JSX.Element | null {
  if (board.rows.every(({ baseline }) => baseline)) return null;
  const scored = rows.filter(({ completionRate }) => completionRate !== null);
  const models = scored.filter((row) => !row.baseline && row.costPerEpisodeUsd !== null);
  const unknown = scored.filter((row) => row.costPerEpisodeUsd === null).map(({ model }) => plain(model));
  const baselines = scored.filter(({ baseline }) => baseline);
  const about =
    models.length > 0
      ? 'Filled points are the frontier: no ranked model does better for the same money. Dashed lines are baselines.'
      : 'No model here has both a score and a known cost.';
  return (
    <Card title={TITLE} about={about} half>
      {models.length > 0 && <Chart label={TITLE} options={(width) => optionsOf(models, baselines, width)} />}
      <div class="row key">
        {models.map((row, index) => (
          <span key={row.model} class="chip">
            <span class={row.frontier ? 'point frontier' : 'point'}>{letterOf(index)}</span>
            <Name row={row} />
          </span>
        ))}
      </div>
      {unknown.length > 0 && <p class="about">Not drawn, as the cost is unknown: {unknown.join(', ')}.</p>}
    </Card>
  );
}
