// The picture as part of an observation, and the words that go with it.
import { byReadingOrder, contains, distance, type Point } from '../contract/protocol/geometry.js';
import type { GameState } from '../contract/protocol/mirror.js';
import { GROUND, type Player } from '../contract/protocol/state.js';
import type { Briefing, Observation } from '../contract/session/session.js';
import { formatPoint, formatRect } from '../contract/text/tiles.js';
import { drawPicture } from './picture/draw.js';
import { byLabel, figuresOn, frameOf, type Mark, marksOn, SIGHT, sizeOf, tilesIn } from './picture/scene.js';

const MOST_KINDS_OUTSIDE = 24;
/** There is so much of these that the text names one only if the picture has none. */
const PLENTIFUL = new Set(['Weeds', 'Stone', 'Twig', 'Grass', 'Tree', 'Sapling', 'Stump', 'water']);

export const PICTURE_RULES = `A picture shows ${SIGHT.columns} by ${SIGHT.rows} tiles from above. Each tile has its x,y printed along its top, and the key below the map names all that is drawn. You are in the red frame.
Tilled soil is light brown when dry, and dark when wet, with its x,y on blue. A ripe crop is a yellow bulb. A growing one is a green disc, and its number is its days left. A monster's number is its health. A tag in a tile's lower right corner says which crop, item, person or place it is, as the key spells out.`;

/** Whose surroundings are drawn: the first companion where companions do the work, and otherwise the farmer. */
export function subjectOf({ state, orders }: Pick<Observation, 'state' | 'orders'>): Player {
  const [first = ''] = orders?.keys() ?? [];
  return state.players.get(first) ?? state.farmer;
}

export function pictureOf(observation: Observation): Promise<Uint8Array> {
  return drawPicture(observation.state, subjectOf(observation));
}

/** The picture for a request, if the briefing asks for one. */
export async function pictureFor({ observe }: Briefing, now: Observation): Promise<Uint8Array | undefined> {
  return observe && pictureOf(now);
}

/** Where the picture is, and what the people and monsters in it stand on, since they hide that. */
export function describeFrame(state: GameState, subject: Player): string {
  const { location } = subject;
  const frame = frameOf(state, subject);
  const hidden = figuresOn(state, location)
    .filter((figure) => contains(frame, figure))
    .flatMap((figure) => tilesIn(state, location, { from: figure, to: figure }))
    .map((mark) => `${mark.label}${mark.figure ? `, ${mark.figure}d left` : ''} ${formatPoint(mark)}`);
  const under = hidden.length > 0 ? ` Hidden under someone: ${[...new Set(hidden)].join('; ')}` : '';
  return `The picture shows ${location} ${formatRect(frame)}.${under}`;
}

function waterIn(rows: readonly string[]): Mark[] {
  return rows.flatMap((row, y) =>
    [...row].flatMap((ground, x) => (ground === GROUND.water ? [{ x, y, looks: [], label: 'water' }] : [])),
  );
}

/** The nearest of each kind of thing that the picture leaves out, so that a player knows which way to walk. */
export function describeOutside(state: GameState, subject: Player): string[] {
  const { location } = subject;
  const map = state.maps.get(location);
  if (!map) return [];
  const frame = frameOf(state, subject);
  const all = [
    ...marksOn(state, location, map, { from: { x: 0, y: 0 }, to: sizeOf(map) }),
    ...waterIn(map.rows),
  ];
  const seen = new Set(all.filter((mark) => contains(frame, mark)).map(({ label }) => label));
  const steps = (at: Point): number => distance(at, subject);
  const outside = all
    .filter((mark) => !contains(frame, mark) && !(PLENTIFUL.has(mark.label) && seen.has(mark.label)))
    .sort((a, b) => steps(a) - steps(b) || byReadingOrder(a, b) || byLabel(a, b));
  const nearest = new Map<string, Mark>();
  for (const mark of outside) if (!nearest.has(mark.label)) nearest.set(mark.label, mark);
  const parts = [...nearest.values()].map((mark) => `${mark.label} ${formatPoint(mark)}`);
  if (parts.length > MOST_KINDS_OUTSIDE) parts.splice(MOST_KINDS_OUTSIDE, parts.length, 'and more');
  return parts.length > 0 ? [`Outside the picture, the nearest of each kind: ${parts.join('; ')}`] : [];
}

/** Drops the lists of tiles. A picture shows neither what is in a chest nor when a machine will finish, so those stay. */
export function withoutLists(lines: readonly string[]): string[] {
  return lines.filter((line) => !/^- (?!chest |working )/.test(line));
}
