import { type PlotOptions, plot } from '@observablehq/plot';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { plain } from '../../../base/format.js';
import type { Board, Row } from '../../leaderboard/data.js';

export interface PartProps {
  readonly board: Board;
  /** Those that the filter leaves. */
  readonly rows: readonly Row[];
}

interface CardProps {
  readonly title: string;
  readonly about: ComponentChildren;
  readonly half?: boolean;
  readonly children?: ComponentChildren;
}

export function Card({ title, about, half, children }: CardProps): JSX.Element {
  return (
    <section class={half ? 'card half' : 'card'} aria-label={title}>
      <h2>{title}</h2>
      <p class="about">{about}</p>
      {children}
    </section>
  );
}

export function Name({ row }: { row: Row }): JSX.Element {
  return (
    <span class={row.baseline ? 'name baseline' : 'name'}>
      {plain(row.model)
        .split(/(?<=\/)/)
        .flatMap((part, index) => [part, <wbr key={index} />])}
    </span>
  );
}

/** A fraction, as a CSS length. */
export function share(fraction: number): string {
  return `${fraction * 100}%`;
}

/** Drawn at its real width, so that its text keeps its size on a phone. */
export function Chart({
  label,
  options,
}: {
  label: string;
  options: (width: number) => PlotOptions;
}): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry?.contentRect.width ?? 0)));
    if (holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (width > 0)
      holder.current?.replaceChildren(plot({ width, style: { fontSize: '12px' }, ...options(width) }));
  }, [width, options]);
  return <div class="chart" role="img" aria-label={label} ref={holder} />;
}
