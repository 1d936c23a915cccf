// A grid is one stop for Tab, and the arrow keys move inside it.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const STOPS = 'tbody :is(a, button, .square)';

type Place = readonly [row: number, column: number];

const MOVES: Record<string, (from: Place) => Place> = {
  ArrowUp: ([row, column]) => [row - 1, column],
  ArrowDown: ([row, column]) => [row + 1, column],
  ArrowLeft: ([row, column]) => [row, column - 1],
  ArrowRight: ([row, column]) => [row, column + 1],
  Home: ([row]) => [row, 0],
  End: ([row]) => [row, Number.POSITIVE_INFINITY],
};

interface GridProps {
  readonly role: 'grid';
  readonly ref: RefObject<HTMLTableElement | null>;
  onKeyDown(event: KeyboardEvent): void;
  onFocusIn(event: FocusEvent): void;
}

export function useGridKeys(): GridProps {
  const ref = useRef<HTMLTableElement>(null);
  const current = useRef<EventTarget | null>(null);
  const stopsIn = (parent: Element | null): HTMLElement[] => [
    ...(parent?.querySelectorAll<HTMLElement>(STOPS) ?? []),
  ];
  const settle = (): void => {
    const stops = stopsIn(ref.current);
    const chosen = stops.find((stop) => stop === current.current) ?? stops[0];
    for (const stop of stops) stop.tabIndex = stop === chosen ? 0 : -1;
  };
  useLayoutEffect(settle);
  return {
    role: 'grid',
    ref,
    onFocusIn({ target }) {
      current.current = target;
      settle();
    },
    onKeyDown(event) {
      const move = MOVES[event.key];
      // Alt with an arrow is the browser's Back.
      if (!move || event.altKey || event.metaKey) return;
      const lines = [...(ref.current?.querySelectorAll('tbody tr') ?? [])].map(stopsIn);
      const from = lines.findIndex((line) => line.some((stop) => stop === event.target));
      const [row, column] = move([from, lines[from]?.indexOf(event.target as HTMLElement) ?? 0]);
      const line = lines[row] ?? [];
      line[Math.min(column, line.length - 1)]?.focus();
      event.preventDefault();
    },
  };
}
