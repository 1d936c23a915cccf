// Our own art for buildings, stretched to each one's tiles. It stays inside them, and so hides nothing.
import type { Stroke } from './art.js';
import { box, disc, type Layer, TILE } from './shapes.js';

/** Its width and height are in the art's units. */
type Drawing = (width: number, height: number) => Layer[];

const TRIM = '#3d2a1a';
const GLASS = '#cfeaf7';
const TIMBER = '#d6ae78';

/** The middles of `count` equal parts of a length. */
const spread = (length: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => ((index + 0.5) * length) / count);

/** The top of the front wall. */
const eavesOf = (height: number): number => Math.max(height * 0.45, height - 2.4 * TILE);

function front(colour: string, width: number, height: number, eaves: number): Layer[] {
  const windows = spread(width, Math.max(1, Math.floor(width / (2 * TILE))));
  const top = eaves + Math.min(9, (height - eaves - 11) / 2);
  return [
    [TRIM, box(1, eaves, width - 2, height - eaves)],
    [colour, box(2.5, eaves, width - 5, height - eaves - 1.5)],
    [TRIM, ...windows.map((x) => box(x - 5, top, 10, 9))],
    [GLASS, ...windows.flatMap((x) => [box(x - 4, top + 1, 3.5, 7), box(x + 0.5, top + 1, 3.5, 7)])],
  ];
}

const house =
  (wall: string, roof: string, chimney = true): Drawing =>
  (width, height) => {
    const eaves = eavesOf(height);
    const slope = Math.min(eaves * 0.6, width / 5);
    const courses = spread(eaves - 4, Math.floor(eaves / 7)).map((y) => {
      const inset = slope * (1 - y / (eaves - 4)) + 2;
      return box(inset, y + 4, width - 2 * inset, 1);
    });
    return [
      ...front(wall, width, height, eaves),
      [roof, `m0 ${eaves + 2}l${slope} ${2 - eaves}h${width - 2 * slope}l${slope} ${eaves - 2}z`],
      ['#0003', ...courses, box(0, eaves, width, 2)],
      ['#6f6259', ...(chimney ? [box(width - slope - 14, 0, 8, 12)] : [])],
    ];
  };

const barn: Drawing = (width, height) => {
  const gable = (inset: number): string =>
    `m${inset} ${height * 0.55}l${width * 0.16} ${inset - height * 0.38}l${width * 0.34 - inset} ${-height * 0.17}` +
    `l${width * 0.34 - inset} ${height * 0.17}l${width * 0.16} ${height * 0.38 - inset}z`;
  return [
    ['#4b4440', gable(0)],
    ['#b5402f', gable(5), box(5, height * 0.54, width - 10, height * 0.46)],
    [
      '#0002',
      ...spread(width - 10, Math.floor(width / 8)).map((x) => box(5 + x, height * 0.56, 1, height * 0.44)),
    ],
    [
      '#fff',
      box(5, height * 0.54, width - 10, 2),
      box(5, height * 0.54, 2, height * 0.46),
      box(width - 7, height * 0.54, 2, height * 0.46),
    ],
  ];
};

const tower =
  (wall: string, cap: string, pointed: boolean): Drawing =>
  (width, height) => {
    const top = height * 0.36;
    return [
      [wall, box(5, top, width - 10, height - top)],
      [
        '#0002',
        box(width - 14, top, 9, height - top),
        ...spread(height - top, 4).map((y) => box(5, top + y, width - 10, 1)),
      ],
      [
        cap,
        pointed
          ? `m0 ${top}l${width / 2} ${-top}l${width / 2} ${top}z`
          : `m3 ${top}a${width / 2 - 3} ${top} 0 0 1 ${width - 6} 0z`,
      ],
    ];
  };

const STYLES = {
  house: house('#f1e3c4', '#4f6f9c'),
  hall: house('#e6ddd0', '#3f7d6b'),
  shed: house('#b98b57', '#6b4626', false),
  coop: house('#e8c36a', '#a8552b', false),
  barn,
  silo: tower('#b9785a', '#8d97a5', false),
  tower: tower('#9a9aa8', '#5b3f94', true),
  shop: (width, height) => {
    const stripes = (first: number): string[] =>
      spread(width, width / 8).flatMap((x, index) =>
        index % 2 === first ? [box(x - 4, eavesOf(height), 8, 6)] : [],
      );
    return [
      ...house('#e9cfa0', '#8a4a32')(width, height),
      ['#fff', ...stripes(0)],
      ['#2f8a57', ...stripes(1)],
    ];
  },
  block: (width, height) => [
    ...front('#dfe5ee', width, height, eavesOf(height)),
    ['#7f8b9c', box(0, 1, width, eavesOf(height))],
    ['#2f5fa8', box(0, eavesOf(height) - 2, width, 4)],
  ],
  // The last two rows are the porch, and its rail on each side of the steps.
  farmhouse: (width, height) => [
    ['#c79a62', box(0, height - 2 * TILE, width, 2 * TILE)],
    ['#0002', ...spread(2 * TILE, 6).map((y) => box(0, height - 2 * TILE + y, width, 0.8))],
    [
      '#6b4626',
      box(0, height - TILE, 4 * TILE, TILE),
      box(7 * TILE, height - TILE, 2 * TILE, TILE),
      box(0, height - 2 * TILE, TILE, TILE),
      box(width - TILE, height - 2 * TILE, TILE, TILE),
    ],
    [
      TIMBER,
      ...spread(width, 18).flatMap((x) =>
        x < 4 * TILE || x > 7 * TILE ? [box(x - 1, height - 13, 2, 11)] : [],
      ),
    ],
    ...house('#f1e3c4', '#b5402f')(width, height - 2 * TILE),
  ],
  well: (width, height) => [
    ['#7f858d', disc(width / 2, height - 16, 16)],
    ['#2f74b5', disc(width / 2, height - 17, 10)],
    ['#6b4626', box(7, 12, 3, height - 26), box(width - 10, 12, 3, height - 26)],
    ['#a8552b', `m1 16l10-14h${width - 22}l10 14z`],
  ],
  bin: (width, height) => [
    ['#a9743a', box(1, 4, width - 2, height - 5)],
    ['#4a3520', box(1, 4, width - 2, 3)],
  ],
  site: (width, height) => [
    ['#b79f74', box(0, 0, width, height)],
    ['#8d939b', box(3, height - 7, width - 6, 5)],
  ],
} satisfies Record<string, Drawing>;

export type Style = keyof typeof STYLES;

const scaffold: Drawing = (width, height) => [
  [
    '#7a5230',
    ...spread(width, Math.ceil(width / 28)).map((x) => box(x - 1, 1, 2, height - 1)),
    ...spread(height, 3).map((y) => box(0, y, width, 2)),
  ],
];

/** `x`, `y` and the size are in tiles. */
export function paintBuilding(
  style: Style,
  scaffolded: boolean,
  { x, y, width, height }: Record<'x' | 'y' | 'width' | 'height', number>,
): Stroke[] {
  const size = [width * TILE, height * TILE] as const;
  // Without this, the corners that a roof leaves would be in the colour of a wall.
  const plot: Layer = ['#c4c49c', box(0, 0, ...size)];
  return [plot, ...STYLES[style](...size), ...(scaffolded ? scaffold(...size) : [])].map(
    ([fill, ...shapes]) => ({
      look: style,
      fill,
      d: shapes.map((shape) => `M${x * TILE} ${y * TILE}${shape}`).join(''),
    }),
  );
}
