// The whole episode at a glance: its score call by call, its days, and its wasted calls.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { nameOfDay } from './days.js';
import type { Film, Frame } from './film.js';
import { formatScore } from './outcome.js';
import { type Player, wastedSteps } from './player.js';

/** Up to this many steps, the timeline shows by itself all that there is to an episode without a score. */
const FEW_STEPS = 30;
const MOST_DATES = 4;
/** Days apart. Each divides a season or is a number of them, so that labels fall on the same dates in each. */
const DATE_GAPS = [1, 2, 4, 7, 14, 28, 56, 112];
/** In hundredths of the height. Wasted calls are marked under the line. */
const PLOT = { top: 6, bottom: 88 };

function scoreIn({ conditions }: Frame): number | undefined {
  return conditions.find(({ kind }) => kind === 'score')?.clauses[0]?.score;
}

function plotOf(film: Film): { scores: number[]; heightOf(score: number): number; drawing: JSX.Element } {
  const { frames, days, replay } = film;
  const scores = frames.flatMap((frame) => scoreIn(frame) ?? []);
  const { references } = replay.episode;
  const levels = references
    ? Object.entries({ 'doing nothing': references.nothing, oracle: references.oracle })
    : [];
  const all = [...scores, ...levels.map(([, score]) => score)];
  const [low, high] = [
    all.reduce((a, b) => Math.min(a, b), Infinity),
    all.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
  const heightOf = (score: number): number =>
    PLOT.bottom - ((score - low) / (high - low || 1)) * (PLOT.bottom - PLOT.top);
  const line = scores.map((score, at) => `${at ? 'V' : 'M0 '}${heightOf(score)}H${at + 1}`).join('');
  const gap = DATE_GAPS.find((apart) => days.length / apart <= MOST_DATES) ?? days.length;
  const drawing = (
    <>
      <svg viewBox={`0 0 ${frames.length} 100`} preserveAspectRatio="none" aria-hidden="true">
        <path
          class="days"
          d={days
            .map(({ first, last }, at) => (at % 2 ? `M${first} 0H${last + 1}V100H${first}z` : ''))
            .join('')}
        />
        {line && <path class="area" d={`${line}V${PLOT.bottom}H0z`} />}
        <path
          class="level"
          d={levels.map(([, score]) => `M0 ${heightOf(score)}H${frames.length}`).join('')}
        />
        <path class="line" d={line} />
        <path
          class="waste"
          d={wastedSteps(film)
            .map((at) => `M${at} ${line ? 92 : 50}h1V100h-1z`)
            .join('')}
        />
      </svg>
      {levels.map(([name, score]) => (
        <span
          key={name}
          class={name === 'oracle' ? 'level-name' : 'level-name low'}
          style={{ top: `${heightOf(score)}%` }}
        >
          {name} {formatScore(score)}
        </span>
      ))}
      {days.length > 1 &&
        days.map(
          (day, at) =>
            at % gap === 0 &&
            day.first < frames.length * 0.85 && (
              <span key={day.first} class="date" style={{ left: `${(100 * day.first) / frames.length}%` }}>
                {nameOfDay(day)}
              </span>
            ),
        )}
    </>
  );
  return { scores, heightOf, drawing };
}

interface Props {
  readonly film: Film;
  readonly index: number;
  readonly go: Player['go'];
}

/** A press or a drag moves the cursor, as the slider does for a keyboard. */
export function Chart({ film, index, go }: Props): JSX.Element | null {
  const { scores, heightOf, drawing } = useMemo(() => plotOf(film), [film]);
  const steps = film.frames.length;
  const score = scores[index];
  if (score === undefined && steps <= FEW_STEPS) return null;
  const seek = ({ buttons, clientX, currentTarget }: PointerEvent & { currentTarget: HTMLElement }): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (buttons === 1) go(Math.floor(((clientX - left) / width) * steps), film);
  };
  const left = `${(100 * (index + 0.5)) / steps}%`;
  return (
    <figure class="chart">
      <figcaption class="muted">
        {score === undefined ? (
          'The whole episode'
        ) : (
          <>
            Score at this step: <b>{formatScore(score)}</b>
          </>
        )}
        {film.replay.episode.wastedCalls > 0 && ' · wasted calls are marked along the bottom'}
      </figcaption>
      <div class={score === undefined ? 'plot flat' : 'plot'} onPointerDown={seek} onPointerMove={seek}>
        {drawing}
        <span class="cursor" style={{ left }} />
        {score !== undefined && <span class="dot" style={{ left, top: `${heightOf(score)}%` }} />}
      </div>
    </figure>
  );
}
