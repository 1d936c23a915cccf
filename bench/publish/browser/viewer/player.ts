import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { WASTED } from '../../../judge/score/classes.js';
import type { Film } from './film.js';

const MS_PER_TILE = 45;
const LONGEST_WALK_MS = 2500;
const REST_MS = 700;

export interface Player {
  readonly index: number;
  readonly last: number;
  /** Of the step's walk, from 0 to 1. */
  readonly progress: number;
  readonly playing: boolean;
  go(to: number | ((index: number) => number)): void;
  toggle(): void;
}

/** One cursor for every film shown. A shorter film rests on its last step. */
export function usePlayer(films: readonly Film[], first: number): Player {
  const [state, setState] = useState({ index: first, progress: 1, playing: false });
  const last = Math.max(0, ...films.map(({ frames }) => frames.length - 1));
  const within = (index: number): number => Math.max(0, Math.min(last, index));
  const index = within(state.index);
  const { playing } = state;

  useEffect(() => {
    if (!playing) return undefined;
    const tiles = Math.max(...films.map(({ frames }) => frames[index]?.walks.flat().length ?? 0));
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const walkMs = still ? 0 : Math.min(LONGEST_WALK_MS, tiles * MS_PER_TILE);
    const began = performance.now();
    const tick = (): void => {
      const elapsed = performance.now() - began;
      const next =
        elapsed < walkMs + REST_MS
          ? { index, progress: walkMs ? Math.min(1, elapsed / walkMs) : 1, playing }
          : { index: within(index + 1), progress: index < last && !still ? 0 : 1, playing: index < last };
      // A key may have moved the cursor since this tick was asked for.
      setState((now) => (now.playing && within(now.index) === index ? next : now));
      request = requestAnimationFrame(tick);
    };
    let request = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(request);
  }, [playing, index, last]);

  return {
    ...state,
    index,
    last,
    go: (to) =>
      setState((now) => ({
        index: within(typeof to === 'number' ? to : to(within(now.index))),
        progress: 1,
        playing: false,
      })),
    toggle: () =>
      setState((now) => {
        if (now.playing) return { ...now, progress: 1, playing: false };
        return { index: now.index >= last ? 0 : now.index + 1, progress: 0, playing: true };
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
      const action = actions[event.key];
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
