// Lays a picture out: the tiles with their coordinates, rulers beside them, and a key below.
import {
  byReadingOrder,
  contains,
  type Point,
  type Rect,
  tileKey,
  tilesOf,
} from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import { type GameMap, GROUND, type Player } from '../../contract/protocol/state.js';
import { groundColour, paint } from './art.js';
import { paintBuilding } from './building-art.js';
import { buildingOf, covers, type Structure, structuresOn } from './buildings.js';
import { byLabel, frameOf, type Mark, marksOn, SIGHT, tagsFor } from './scene.js';
import { TILE } from './shapes.js';

/** In pixels, as are the rest. */
const CELL = 48;
const RULER = 24;
/** The top of a cell is kept for its coordinates, and the art has the rest. */
const HEAD = 14;
const KEY = { columns: 6, rows: 4, width: 171, height: 32, icon: 28 };
const KEY_TOP = RULER + SIGHT.rows * CELL + 6;

/** Every picture has this size. */
export const PICTURE = { width: RULER + SIGHT.columns * CELL, height: KEY_TOP + KEY.rows * KEY.height };

const INK = '#111';
const PAPER = '#fff';
const TAG = '#ffe9a8';
const YOU = '#e0102a';
const WET = '#8fd3ff';
const OFF_MAP = '#39433a';
const SOILS = ['dry', 'wet'];
const FERTILIZER = 'fertilizer';
const GROUND_LABELS: Record<string, string> = {
  [GROUND.diggable]: 'ground, can be tilled',
  [GROUND.firm]: 'firm ground',
  [GROUND.wall]: 'wall',
  [GROUND.water]: 'water',
};

function rect(x: number, y: number, width: number, height: number, fill: string, more = ''): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"${more}/>`;
}

/** A name may come from a user's save or mod, so only what the font can draw is kept. */
function text(
  x: number,
  y: number,
  size: number,
  words: string | number,
  fill = INK,
  anchor = 'middle',
): string {
  const safe = String(words)
    .replace(/[^ -~\u00a1-\u00ff]/gu, '?')
    .replace(/[<&>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" font-size="${size}" fill="${fill}" text-anchor="${anchor}">${safe}</text>`;
}

function art(looks: readonly string[], x: number, y: number, size: number): string {
  const paths = paint(looks.map((look) => [look, { x: 0, y: 0 }])).map(
    ({ fill, d }) => `<path fill="${fill}" d="${d}"/>`,
  );
  return paths.length > 0
    ? `<g transform="translate(${x} ${y}) scale(${size / TILE})">${paths.join('')}</g>`
    : '';
}

const isSoil = (look: string): boolean => look === FERTILIZER || SOILS.includes(look);

/** One tile: its ground, all that is on it, its coordinates, and the tag of what is on top. */
function cell(
  map: GameMap,
  at: Point,
  marks: readonly Mark[],
  tags: Map<string, string>,
  isBuilt: boolean,
): string {
  const ground = map.rows[at.y]?.[at.x];
  const top = marks.at(-1);
  const soil = marks.flatMap(({ looks }) => looks.filter(isSoil));
  // A building lies under the tiles and shows through its walls alone, so it hides no tile that can be used.
  const parts =
    isBuilt && ground === GROUND.wall
      ? []
      : [rect(0.5, 0.5, CELL - 1, CELL - 1, groundColour(ground, map.outdoors) ?? OFF_MAP)];
  if (ground === GROUND.water) parts.push(art(['waves'], 7, HEAD, CELL - HEAD));
  parts.push(art(soil, 0, 0, CELL));
  const tag = top?.name === undefined ? undefined : tags.get(top.name);
  const isYou = top?.looks.includes('farmer');
  if (isYou)
    parts.push(
      rect(
        1.5,
        1.5,
        CELL - 3,
        CELL - 3,
        soil.length > 0 ? 'none' : PAPER,
        ` stroke="${YOU}" stroke-width="3"`,
      ),
    );
  for (const { looks } of marks) {
    const standing = looks.filter((look) => !isSoil(look));
    // A tag takes the lower right corner, so the art makes room for it.
    parts.push(tag ? art(standing, 0, HEAD, 29) : art(standing, 7, HEAD, CELL - HEAD - 1));
  }
  if (tag) parts.push(rect(22, 32, 24, 12, TAG), text(34, 42.5, 13, tag));
  if (top?.figure !== undefined) parts.push(rect(30, 17, 16, 13, INK), text(38, 28, 12, top.figure, PAPER));
  const place = `${at.x},${at.y}`;
  const size = place.length > 6 ? 12 : 14;
  if (top)
    parts.push(
      rect(2, 1, CELL - 4, HEAD - 1, isYou ? YOU : soil.includes('wet') ? WET : PAPER),
      text(CELL / 2, 12.5, size, place, isYou ? PAPER : INK),
    );
  else if (ground && ground !== GROUND.wall) parts.push(text(CELL / 2, 12.5, size, place, '#4d5540'));
  // Without a border, a tag could be read as part of the tile below it.
  if (top && !isYou) parts.push(rect(0.5, 0.5, CELL - 1, CELL - 1, 'none', ` stroke="${INK}"`));
  return parts.join('');
}

/** Each has its name on the top row of the part that is in the frame, if it fits there. */
function buildings(structures: readonly Structure[], { from, to }: Rect): string {
  const drawn = structures.flatMap((one) => {
    const [left, right] = [Math.max(one.x, from.x), Math.min(one.x + one.width, to.x + 1)];
    const top = Math.max(one.y, from.y);
    if (left >= right || top > to.y || top >= one.y + one.height) return [];
    // The bin's tile is in the key already.
    const lines = one.style === 'bin' ? [] : [one.name, ...(one.scaffolded ? ['being built'] : [])];
    const middle = ((left + right) / 2) * TILE;
    return [
      ...paintBuilding(one.style, one.scaffolded ?? false, one).map(
        ({ fill, d }) => `<path fill="${fill}" d="${d}"/>`,
      ),
      ...lines.flatMap((line, row) => {
        const [y, width] = [top * TILE + 2 + row * 6.5, line.length * 2.6 + 3];
        if (width > (right - left) * TILE) return [];
        return [rect(middle - width / 2, y, width, 6.5, PAPER), text(middle, y + 5, 5, line)];
      }),
    ];
  });
  const box = [from.x, from.y, SIGHT.columns, SIGHT.rows].map((tiles) => tiles * TILE).join(' ');
  const size = `width="${SIGHT.columns * CELL}" height="${SIGHT.rows * CELL}"`;
  return drawn.length > 0
    ? `<svg x="${RULER}" y="${RULER}" ${size} viewBox="${box}">${drawn.join('')}</svg>`
    : '';
}

function rulers({ from, to }: Rect): string[] {
  const middle = (tile: number, first: number): number => RULER + (tile - first + 0.5) * CELL;
  return [
    text(RULER / 2, 16, 13, 'x,y'),
    ...tilesOf({ from, to: { x: to.x, y: from.y } }).map(({ x }) => text(middle(x, from.x), 18, 17, x)),
    ...tilesOf({ from, to: { x: from.x, y: to.y } }).map(({ y }) =>
      text(RULER / 2, middle(y, from.y) + 6, y > 99 ? 14 : 17, y),
    ),
  ];
}

/** Only what is in the picture. What has a tag comes first, since its art alone does not name it. */
function key(map: GameMap, frame: Rect, marks: readonly Mark[], tags: Map<string, string>): string[] {
  const { icon } = KEY;
  const ground = (character: string): string =>
    rect(0, 0, icon, icon, groundColour(character, map.outdoors) ?? OFF_MAP);
  // Fertilizer has an entry of its own, since two tiles with one label may differ in it.
  const plain = marks.map((mark) => ({ ...mark, looks: mark.looks.filter((look) => look !== FERTILIZER) }));
  const kinds = [...new Map(plain.map((mark) => [mark.label, mark])).values()].sort(
    (a, b) => Number(a.name === undefined) - Number(b.name === undefined) || byLabel(a, b),
  );
  const soils = SOILS.filter(
    (soil) =>
      marks.some(({ looks }) => looks.includes(soil)) &&
      !kinds.some(({ looks }) => looks.length === 1 && looks[0] === soil),
  );
  const grounds = new Set(tilesOf(frame).map(({ x, y }) => map.rows[y]?.[x]));
  const entries = [
    ...kinds.map(({ looks, label, name }) => [
      ground(GROUND.diggable) + art(looks, 0, 0, icon),
      name === undefined ? label : `${tags.get(name)}: ${label}`,
    ]),
    ...soils.map((soil) => [art([soil], 0, 0, icon), `${soil} soil`]),
    ...(marks.some(({ looks }) => looks.includes(FERTILIZER))
      ? [[art(['dry', FERTILIZER], 0, 0, icon), 'fertilized']]
      : []),
    ...Object.entries(GROUND_LABELS)
      .filter(([character]) => grounds.has(character))
      .map(([character, label]) => [
        ground(character) + (character === GROUND.water ? art(['waves'], 0, 0, icon) : ''),
        label,
      ]),
  ];
  // A crowded key shrinks to fit, and so leaves nothing out.
  let columns = KEY.columns;
  while (columns * Math.floor((KEY.rows * columns) / KEY.columns) < entries.length) columns++;
  const scale = KEY.columns / columns;
  return entries.map(([picture, label = ''], index) => {
    const [x, y] = [(index % columns) * KEY.width, Math.floor(index / columns) * KEY.height];
    const size = Math.min(15, Math.floor(300 / label.length));
    const words = text(icon + 4, 19, size, label, INK, 'start');
    return `<g transform="translate(4 ${KEY_TOP}) scale(${scale}) translate(${x} ${y})">${picture}${words}</g>`;
  });
}

const NO_MAP: GameMap = { rows: [], outdoors: false, exits: [], spots: [] };

/** The surroundings of `player`. It depends on the state alone. */
export function svgOf(state: GameState, player: Player): string {
  const { location } = player;
  const map = state.maps.get(location) ?? NO_MAP;
  const frame = frameOf(state, player);
  const marks = marksOn(state, location, map, frame).filter((mark) => contains(frame, mark));
  const tags = tagsFor(marks);
  const listed = location === 'Farm' ? [...state.buildings.values()] : [];
  const structures = structuresOn(
    map,
    listed.flatMap((one) => buildingOf(one, state) ?? []).sort(byReadingOrder),
  );
  const byTile = new Map<string, Mark[]>();
  for (const mark of marks) byTile.set(tileKey(mark), [...(byTile.get(tileKey(mark)) ?? []), mark]);
  const cells = tilesOf(frame).map((at) => {
    const [x, y] = [RULER + (at.x - frame.from.x) * CELL, RULER + (at.y - frame.from.y) * CELL];
    const isBuilt = structures.some((one) => covers(one, at));
    return `<g transform="translate(${x} ${y})">${cell(map, at, byTile.get(tileKey(at)) ?? [], tags, isBuilt)}</g>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${PICTURE.width}" height="${PICTURE.height}">`,
    rect(0, 0, PICTURE.width, PICTURE.height, PAPER),
    rect(RULER, RULER, SIGHT.columns * CELL, SIGHT.rows * CELL, '#5c6650'),
    buildings(structures, frame),
    ...cells,
    ...rulers(frame),
    ...key(map, frame, marks, tags),
    '</svg>',
  ].join('');
}
