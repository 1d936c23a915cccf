import { useCallback, useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { WASTED } from '../../../judge/score/classes.js';
import { sameMoment } from './days.js';
import type { Film } from './film.js';

const MS_PER_TILE = 45;
const LONGEST_WALK_MS = 2500;
const REST_MS = 700;
/** Over this many days, two agents' hundredth calls may be weeks apart. */
const MANY_DAYS = 3;

export interface Player {
  /** The cursor, as a step of the film that leads. */
  readonly index: number;
  readonly last: number;
  readonly lead: Film;
  /** Of the step's walk, from 0 to 1. */
  readonly progress: number;
  readonly playing: boolean;
  /** Whether the films are kept to the same game day, and not to the same call. */
  readonly byDay: boolean;
  stepIn(film: Film): number;
  /** Moves to a step of `film`, which then leads. It is the same function from one render to the next. */
  go(to: number | ((index: number) => number), film?: Film): void;
  toggle(): void;
}

/** One cursor for an episode and the oracle's. A shorter film rests on its last step. */
export function usePlayer(own: Film, other: Film | undefined, first: number): Player {
  const [state, setState] = useState({ index: first, lead: own, progress: 1, playing: false });
  const films = other ? [own, other] : [own];
  const byDay = other !== undefined && films.some(({ days }) => days.length >= MANY_DAYS);
  const lastOf = (film: Film): number =>
    Math.max(0, ...(byDay ? [film] : films).map(({ frames }) => frames.length - 1));
  const within = (index: number, film: Film): number => Math.max(0, Math.min(lastOf(film), index));
  // The oracle may have led until it was put away.
  const cursorIn = (film: Film, now: typeof state): number =>
    within(now.lead === film ? now.index : sameMoment(now.lead, now.index, film), film);
  const leadOf = (film: Film): Film => (byDay ? film : own);
  const lead = leadOf(state.lead);
  const [index, last] = [cursorIn(lead, state), lastOf(lead)];
  const stepIn = (film: Film): number => Math.min(cursorIn(leadOf(film), state), film.frames.length - 1);
  const { playing } = state;

  const go = useCallback<Player['go']>(
    (to, film) =>
      setState((now) => {
        const next = leadOf(film ?? now.lead);
        const index = within(typeof to === 'number' ? to : to(cursorIn(next, now)), next);
        return { index, lead: next, progress: 1, playing: false };
      }),
    [own, other],
  );

  useEffect(() => {
    if (!playing) return undefined;
    const tiles =
      films
        .flatMap((film) => film.frames[stepIn(film)]?.walks ?? [])
        .reduce((sum, walk) => sum + walk.tiles.length, 0) / films.length;
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const walkMs = still ? 0 : Math.min(LONGEST_WALK_MS, tiles * MS_PER_TILE);
    const began = performance.now();
    const tick = (): void => {
      const elapsed = performance.now() - began;
      const next =
        elapsed < walkMs + REST_MS
          ? { index, lead, progress: walkMs ? Math.min(1, elapsed / walkMs) : 1, playing }
          : {
              index: within(index + 1, lead),
              lead,
              progress: index < last && !still ? 0 : 1,
              playing: index < last,
            };
      // A key may have moved the cursor since this tick was asked for.
      setState((now) => (now.playing && cursorIn(lead, now) === index ? next : now));
      request = requestAnimationFrame(tick);
    };
    let request = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(request);
  }, [playing, index, last, lead]);

  return {
    ...state,
    index,
    last,
    lead,
    byDay,
    stepIn,
    go,
    toggle: () =>
      setState((now) => {
        if (now.playing) return { ...now, progress: 1, playing: false };
        const at = cursorIn(lead, now);
        return { index: at >= last ? 0 : at + 1, lead, progress: 0, playing: true };
      }),
  };
}

export function wastedSteps({ frames }: Film): number[] {
  return frames.flatMap(({ step }, index) => (step.class && WASTED.includes(step.class) ? [index] : []));
}

/** Runs the action of the key pressed, unless the control that has the focus needs that key. */
export function useKeys(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const action = (event.shiftKey && actions[`Shift+${event.key}`]) || actions[event.key];
      const owners = event.key === ' ' ? 'select, button, summary' : 'select';
      const taken = event.target instanceof Element && event.target.closest(owners);
      if (!action || taken || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });
}
