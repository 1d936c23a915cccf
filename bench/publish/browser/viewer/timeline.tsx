import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Step } from '../../viewer/data.js';
import { CLASS_LOOKS, classStyle } from '../shared/classes.js';
import { type Day, nameOfDay } from './days.js';
import type { Film } from './film.js';
import type { Player } from './player.js';

export function titleOf({ call }: Step, index: number): string {
  if (!call) return index === 0 ? 'Start' : 'After the last call';
  return `Call ${index}: ${call.decision.kind === 'call' ? call.decision.tool : 'no usable call'}`;
}

interface DayProps {
  readonly film: Film;
  readonly day: Day;
  /** The step at the cursor, if it is in this day. */
  readonly current: number | undefined;
  readonly go: Player['go'];
}

function Cell({ film, at, current, go }: Omit<DayProps, 'day'> & { at: number }): JSX.Element | null {
  const step = film.frames[at]?.step;
  if (!step) return null;
  const label = `${titleOf(step, at)}${step.class ? ` (${step.class})` : ''}`;
  const noted = step.notes.length > 0 || step.call?.changes.some(({ by }) => by === 'fault');
  return (
    <button
      type="button"
      tabIndex={-1}
      class={`${step.class ? classStyle(step.class) : 'edge'}${noted ? ' noted' : ''}`}
      title={label}
      aria-label={label}
      aria-current={at === current ? 'step' : undefined}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => go(at, film)}
    >
      {step.class ? CLASS_LOOKS[step.class].mark : at === 0 ? '0' : '…'}
    </button>
  );
}

/** It is drawn again only when the cursor is in it, so a step costs the same in an episode of any length. */
function DayView({ film, day, current, go }: DayProps): JSX.Element {
  return useMemo(
    () => (
      <div class="day">
        {film.days.length > 1 && <span class="date">{nameOfDay(day)}</span>}
        <div class="cells">
          {Array.from({ length: day.last - day.first + 1 }, (_, offset) => (
            <Cell key={offset} film={film} at={day.first + offset} current={current} go={go} />
          ))}
        </div>
      </div>
    ),
    [film, day, current, go],
  );
}

interface Props {
  readonly film: Film;
  readonly index: number;
  readonly go: Player['go'];
}

/** A cell per step. The slider and the keys reach the same steps, so the cells stay out of the tab order. */
export function Timeline({ film, index, go }: Props): JSX.Element {
  const strip = useRef<HTMLDivElement>(null);
  // It moves only when the step nears an edge, so that a cell stays under the pointer that clicked it.
  useLayoutEffect(() => {
    const cell = strip.current?.querySelector('[aria-current]')?.getBoundingClientRect();
    if (!strip.current || !cell) return;
    const { left, right } = strip.current.getBoundingClientRect();
    if (cell.left - cell.width < left || cell.right + cell.width > right)
      strip.current.scrollLeft += (cell.left + cell.right - left - right) / 2;
  }, [film, index]);
  return (
    <div class="timeline" ref={strip} tabIndex={-1}>
      {film.days.map((day) => (
        <DayView
          key={day.first}
          film={film}
          day={day}
          current={index >= day.first && index <= day.last ? index : undefined}
          go={go}
        />
      ))}
    </div>
  );
}
