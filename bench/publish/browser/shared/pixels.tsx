import type { JSX } from 'preact';

/** Rows of letters from `PALETTE`, with white space between the rows. A dot is clear. */
export type Bitmap = string;

const PALETTE: Record<string, string> = {
  '#': 'currentColor',
  k: '#33261c',
  w: '#fffaf0',
  s: '#c3cdd6',
  S: '#8494a3',
  c: '#7fe7f0',
  b: '#3f83c4',
  g: '#63b544',
  G: '#2f7d3a',
  D: '#215c36',
  y: '#f7cf56',
  Y: '#d29a2a',
  o: '#ee8434',
  r: '#c8493a',
  R: '#92332d',
  t: '#d9b382',
  T: '#8a5a35',
};

function rowsOf(bitmap: Bitmap): string[] {
  return bitmap.trim().split(/\s+/);
}

/** For use inside an `svg` whose unit is one pixel of the art. Its bottom left corner is at `x`, `y`. */
export function Sprite({ bitmap, x, y }: { bitmap: Bitmap; x: number; y: number }): JSX.Element {
  const rows = rowsOf(bitmap);
  const paths = new Map<string, string>();
  for (const [down, row] of rows.entries())
    for (const { 0: run, 1: ink = '', index } of row.matchAll(/([^.])\1*/g))
      paths.set(ink, `${paths.get(ink) ?? ''}M${index} ${down}h${run.length}v1h-${run.length}z`);
  return (
    <g transform={`translate(${x} ${y - rows.length})`}>
      {[...paths].map(([ink, d]) => (
        <path key={ink} d={d} fill={PALETTE[ink]} />
      ))}
    </g>
  );
}

/** A decoration, at a whole number of screen pixels to each of its own. */
export function Icon({ bitmap, scale = 2 }: { bitmap: Bitmap; scale?: number }): JSX.Element {
  const rows = rowsOf(bitmap);
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  return (
    <svg
      class="pixels"
      aria-hidden="true"
      width={width * scale}
      height={height * scale}
      viewBox={`0 0 ${width} ${height}`}
    >
      <Sprite bitmap={bitmap} x={0} y={height} />
    </svg>
  );
}

export const SPROUT: Bitmap = `
  ......ggg.
  .....ggggg
  ggg..gGgg.
  gggg.Ggg..
  .ggGgG....
  ..ggG.....
  ....G.....
  ..TTGTT...
  .TTTTTTT..`;

export const WORDMARK: Bitmap = `
  .............................##........................##..........................##....
  .......##....................##........................##..........................##....
  .####.####..####..##.##...#####..####..##...##.........#####...####..#####...####..#####.
  ##.....##......##.#####..##..##.##..##.##.#.##.........##..##.##..##.##..##.##..##.##..##
  .###...##...#####.###....##..##.######.##.#.##..#####..##..##.######.##..##.##.....##..##
  ...##..##..##..##.##.....##..##.##.....#######.........##..##.##.....##..##.##..##.##..##
  ####....##..#####.##......#####..####...##.##..........#####...####..##..##..####..##..##`;
