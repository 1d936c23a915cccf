import { type PlotOptions, plot } from '@observablehq/plot';
import { type JSX, render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** From a chart's values to its pixels. */
export interface Frame {
  readonly width: number;
  x(value: number): number;
  y(value: number): number;
}

interface ChartProps {
  readonly label: string;
  options(width: number): PlotOptions;
  /** What must be laid out in pixels, as names are, so that none hides another. */
  overlay?(frame: Frame): JSX.Element;
}

const FONT = { fontSize: '12px', fontFamily: 'system-ui, sans-serif' };
const ruler = document.createElement('canvas').getContext('2d');

/** Of a name on a chart, in pixels. */
export function widthOf(text: string): number {
  if (!ruler) return 7 * text.length;
  ruler.font = `600 ${FONT.fontSize} ${FONT.fontFamily}`;
  return ruler.measureText(text).width;
}

/** Drawn at its real width, so that its text keeps its size on a phone, and at once, so that nothing shifts later. */
export function Chart({ label, options, overlay }: ChartProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let drawn = 0;
    const draw = (): void => {
      const width = holder.current?.clientWidth ?? 0;
      if (width === 0 || width === drawn) return;
      drawn = width;
      const chart = plot({ width, style: FONT, ...options(width) });
      const [x, y] = [chart.scale('x'), chart.scale('y')];
      if (overlay) {
        const layer = chart.appendChild(document.createElementNS('http://www.w3.org/2000/svg', 'g'));
        render(overlay({ width, x: (value) => x?.apply(value), y: (value) => y?.apply(value) }), layer);
      }
      holder.current?.replaceChildren(chart);
    };
    draw();
    addEventListener('resize', draw);
    return () => removeEventListener('resize', draw);
  });
  return <div class="chart" role="img" aria-label={label} ref={holder} />;
}
