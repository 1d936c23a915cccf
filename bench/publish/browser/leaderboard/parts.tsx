import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { plain } from '../../../base/format.js';
import type { Board, Row } from '../../leaderboard/data.js';
import { EVIDENCE_MEANINGS } from '../../leaderboard/evidence-words.js';
import type { Measure } from '../../leaderboard/measures.js';
import { useAddress } from '../shared/route.js';

/** One measure of one board, as a section of the page. */
export interface Section {
  readonly board: Board;
  readonly measure: Measure;
  readonly title: string;
}

export interface PartProps {
  readonly board: Board;
  readonly measure: Measure;
  /** Those that the filter leaves, in the measure's order. */
  readonly rows: readonly Row[];
}

interface CardProps {
  readonly title: string;
  readonly about: ComponentChildren;
  readonly half?: boolean;
  /** Beside the title. */
  readonly control?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function Card({ title, about, half, control, children }: CardProps): JSX.Element {
  return (
    <section class={half ? 'card half' : 'card'} aria-label={title}>
      <div class="row spread">
        <h3>{title}</h3>
        {control}
      </div>
      <p class="about">{about}</p>
      {children}
    </section>
  );
}

export function Name({ row }: { row: Pick<Row, 'model' | 'baseline'> }): JSX.Element {
  const [, vendor, own] = /^(.*\/(?=.))?(.*)$/s.exec(plain(row.model)) ?? [];
  return (
    <span class={row.baseline ? 'name baseline' : 'name'}>
      {vendor && <span class="vendor">{vendor}</span>}
      <wbr />
      {own}
    </span>
  );
}

const LONGEST_LABEL = 22;

/** For charts and column heads. The vendor is left out unless another row would then have the same name. */
export function shortName(model: string, { rows }: Board, most = LONGEST_LABEL): string {
  const own = (name: string): string => name.replace(/^.*\/(?=.)/s, '');
  const isShared = rows.some((row) => row.model !== model && own(row.model) === own(model));
  const letters = [...plain(isShared ? model : own(model))];
  if (letters.length <= most) return letters.join('');
  // Models of one family differ at the end.
  return `${letters.slice(0, most - 8).join('')}…${letters.slice(-7).join('')}`;
}

const SERIES = 8;

/** A model keeps its colour through a section, whatever the filter leaves. */
export function colourOf({ model, baseline }: Row, { board, measure }: Omit<PartProps, 'rows'>): string {
  if (baseline) return 'var(--muted)';
  return `var(--series-${measure.rows(board).findIndex((row) => row.model === model) % SERIES})`;
}

/** A score or a sum of money where room is short: 42K. */
export const brief = new Intl.NumberFormat('en-US', { notation: 'compact' }).format;

/** A fraction, as a CSS length. */
export function share(fraction: number): string {
  return `${fraction * 100}%`;
}

/** A choice of the reader's. It is kept in the address, so that a link or Back brings it again. */
export function useChoice(name: string): [string, (value: string) => void] {
  const [value, setValue] = useState(new URLSearchParams(location.hash.slice(1)).get(name) ?? '');
  useAddress({ [name]: value });
  return [value, setValue];
}

/** Holds a table that may be wider than the page, and says so while columns are out of sight. */
export function Wide({ children }: { children: ComponentChildren }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  // The attributes are set at once, without a render, as Back measures the page straight after it is drawn.
  const mark = (): void => {
    const { scrollLeft = 0, scrollWidth = 0, clientWidth = 0 } = scroller.current ?? {};
    frame.current?.toggleAttribute('data-wide', scrollWidth > clientWidth + 1);
    frame.current?.toggleAttribute('data-more', scrollWidth > scrollLeft + clientWidth + 1);
  };
  useLayoutEffect(mark);
  useLayoutEffect(() => {
    addEventListener('resize', mark);
    return () => removeEventListener('resize', mark);
  }, []);
  return (
    <div class="wide" ref={frame}>
      <small class="more">Scroll sideways for more →</small>
      <div class="scroll" ref={scroller} onScroll={mark}>
        {children}
      </div>
    </div>
  );
}

export function jumpTo(id: string): void {
  const target = document.getElementById(id);
  target?.scrollIntoView();
  target?.focus({ preventScroll: true });
}

/** A link to a section. The address holds the page's state, so a plain anchor would wipe the filter. */
export function Jump({
  to,
  style,
  children,
}: {
  to: string;
  style?: string;
  children: ComponentChildren;
}): JSX.Element {
  const follow = (event: Event): void => {
    event.preventDefault();
    jumpTo(to);
  };
  return (
    <a class={style} href={`#at=${to}`} onClick={follow}>
      {children}
    </a>
  );
}

/** Beside the name, for the places that do not show the Evidence column. */
export function Unproven({ row }: { row: Row }): JSX.Element | null {
  return row.evidence === 'self-reported' ? (
    <span class="tag unproven" title={EVIDENCE_MEANINGS[row.evidence]}>
      {row.evidence}
    </span>
  ) : null;
}
