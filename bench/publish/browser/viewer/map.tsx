import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Point, type Rect, samePoint, tileKey } from '../../../../harness/contract/protocol/geometry.js';
import type { GameMap } from '../../../../harness/contract/protocol/state.js';
import { formatPoint, toRects } from '../../../../harness/contract/text/tiles.js';
import { paint } from '../../../../harness/observe/picture/art.js';
import { covers, type Structure, structuresOn } from '../../../../harness/observe/picture/buildings.js';
import { TILE } from '../../../../harness/observe/picture/shapes.js';
import type { Figure, Place } from '../../viewer/data.js';
import { describeTile } from '../../viewer/words/labels.js';
import { closeView, type View, wholeView } from './camera.js';
import { dayAt } from './days.js';
import { FARMER_FIGURE, type Film, type Frame, routeOf, type Walk } from './film.js';
import { locationOf, targetsOf, workedIn } from './focus.js';
import { Land, Strokes } from './land.js';

const GROUND_NAMES: Record<string, string> = { '#': 'wall', '~': 'water' };

/** Marking more than this, as after a night, would hide the map. */
const MOST_MARKED = 60;

const middle = (tile: number): number => (tile + 0.5) * TILE;
const line = (walk: readonly Point[]): string =>
  `M${walk.map(({ x, y }) => `${middle(x)} ${middle(y)}`).join(' ')}`;
const outline = ({ from, to }: Rect): string =>
  `M${from.x * TILE} ${from.y * TILE}H${(to.x + 1) * TILE}V${(to.y + 1) * TILE}H${from.x * TILE}z`;
const outlines = (tiles: readonly Point[]): string => toRects(tiles).map(outline).join('');

/** Coordinates along the top and the left, since prompts and calls speak in them. */
function Rulers({ view, map }: { view: View; map: GameMap }): JSX.Element {
  const every = view.width > 50 ? 10 : 5;
  const size = (view.width * TILE) / 42;
  const ticks = (from: number, length: number, whole: number): number[] =>
    Array.from({ length: Math.ceil(whole / every) }, (_, index) => index * every).filter(
      (tick) => tick > from + length / 20 && tick < from + length - 1,
    );
  return (
    <g class="labels" font-size={size} stroke-width={size / 4}>
      {ticks(view.x, view.width, map.rows[0]?.length ?? 0).map((x) => (
        <text key={`x${x}`} x={middle(x)} y={view.y * TILE + size}>
          {x}
        </text>
      ))}
      {ticks(view.y, view.height, map.rows.length).map((y) => (
        <text key={`y${y}`} x={view.x * TILE + size} y={middle(y)}>
          {y}
        </text>
      ))}
    </g>
  );
}

function describePlace(
  at: Point,
  map: GameMap,
  frame: Frame,
  location: string,
  figures: readonly Figure[],
  structures: readonly Structure[],
): string {
  const tile = frame.tiles.get(location)?.get(tileKey(at));
  const cart = map.minecart;
  const here = [
    ...figures.filter((one) => samePoint(one, at)).map(({ name }) => name),
    ...structures
      .filter((one) => covers(one, at))
      .map(({ name, scaffolded }) => (scaffolded ? `${name} (being built)` : name)),
    ...[...map.spots, ...(map.displays ?? [])].filter((one) => samePoint(one, at)).map(({ kind }) => kind),
    ...(map.television && samePoint(map.television, at) ? ['television'] : []),
    ...(cart && samePoint(cart, at) ? ['minecart'] : []),
    ...map.exits.filter((one) => samePoint(one, at)).map(({ to }) => `exit to ${to}`),
  ];
  const ground = map.rows[at.y]?.[at.x];
  if (tile || here.length === 0)
    here.push(ground ? (GROUND_NAMES[ground] ?? describeTile(tile)) : 'off the map');
  return `${formatPoint(at)} ${here.join(', ')}`;
}

/** Each figure's walks, cut where it has got to, and that place. All set out and arrive together. */
function walksSoFar(
  frame: Frame | undefined,
  progress: number,
): { walked: Walk[]; walkers: Map<string, Place> } {
  const walkers = new Map<string, Place>();
  const left = new Map<string, number>();
  const walked = (frame?.walks ?? []).flatMap((walk) => {
    const { figure, location } = walk;
    const room = left.get(figure) ?? Math.floor(progress * (frame ? routeOf(frame, figure).length : 0)) + 1;
    const tiles = walk.tiles.slice(0, room);
    left.set(figure, room - tiles.length);
    const end = tiles.at(-1);
    if (end) walkers.set(figure, { ...end, location });
    return end ? [{ ...walk, tiles }] : [];
  });
  return { walked, walkers };
}

interface Props {
  readonly film: Film;
  readonly index: number;
  /** How much of the step's walk is done, from 0 to 1. Until 1, the world is as before the step. */
  readonly progress: number;
}

export function MapView({ film, index, progress }: Props): JSX.Element {
  const [whole, setWhole] = useState(false);
  const [picked, setPicked] = useState<{ index: number; location: string }>();
  const [pointed, setPointed] = useState<Point>();
  const after = film.frames[index];
  const walking = progress < 1 && after !== undefined && after.walks.length > 0;
  const frame = walking ? film.frames[index - 1] : after;
  const { walked, walkers } = walksSoFar(after, progress);
  const work = locationOf(film, index);
  const followed = walking ? (walkers.get(FARMER_FIGURE)?.location ?? work) : work;
  const location = picked?.index === index ? picked.location : followed;
  const map = after?.maps.get(location);
  const listed = location === 'Farm' ? frame?.buildings : undefined;
  const structures = useMemo(
    () => (map ? structuresOn(map, [...(listed?.values() ?? [])]) : []),
    [map, listed],
  );
  const view = map && (whole ? wholeView(map) : closeView(film, index, location, map));
  if (!after || !frame || !map || !view) return <p class="notice">The trace has no map of this place.</p>;

  const figures = [...frame.figures]
    .map(([key, one]) => (walking ? { ...one, ...walkers.get(key) } : one))
    .filter((one) => one.location === location);
  const here = (walks: readonly Walk[]): string =>
    walks.map((walk) => (walk.location === location ? line(walk.tiles) : '')).join('');
  const worked = workedIn(after, location);
  const targets = outlines(targetsOf(film, index, location));
  const goal = film.replay.start?.areas.filter((area) => area.location === location) ?? [];
  const point = (event: PointerEvent & { currentTarget: SVGSVGElement }): void => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      event.currentTarget.getScreenCTM()?.inverse(),
    );
    setPointed({ x: Math.floor(x / TILE), y: Math.floor(y / TILE) });
  };

  return (
    <div class="map">
      <div class="row">
        <select
          aria-label="Map"
          value={location}
          onChange={({ currentTarget }) => setPicked({ index, location: currentTarget.value })}
        >
          {[...after.maps.keys()].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <button type="button" aria-pressed={whole} onClick={() => setWhole(!whole)}>
          Whole map
        </button>
        <span class="muted pointed">
          {pointed && describePlace(pointed, map, frame, location, figures, structures)}
        </span>
      </div>
      <svg
        role="img"
        aria-label={`${location}. ${figures.map((one) => `${one.name} at ${formatPoint(one)}`).join(', ')}`}
        viewBox={[view.x, view.y, view.width, view.height].map((tiles) => tiles * TILE).join(' ')}
        onPointerMove={point}
        onPointerDown={point}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(undefined)}
      >
        <Land view={view} map={map} structures={structures} tiles={frame.tiles.get(location)} />
        <path class="goal" d={goal.map(({ rect }) => outline(rect)).join('')} />
        <path class="changed" d={walking || worked.length > MOST_MARKED ? '' : outlines(worked)} />
        <path
          class="trail"
          d={here(film.frames.slice(dayAt(film, index)?.first, index).flatMap(({ walks }) => walks))}
        />
        <path class="casing" d={here(walked)} />
        <path class="walk companion" d={here(walked.filter(({ figure }) => figure !== FARMER_FIGURE))} />
        <path class="walk farmer" d={here(walked.filter(({ figure }) => figure === FARMER_FIGURE))} />
        <path class="target" d={targets} />
        {figures.map(
          ({ kind, name, x, y }) =>
            (kind === 'farmer' || kind === 'companion') && (
              <circle
                key={`${kind} ${name}`}
                class={`halo ${kind}`}
                cx={middle(x)}
                cy={middle(y)}
                r={Math.max(10, view.width / 4)}
              />
            ),
        )}
        <Strokes strokes={paint(figures.map((one) => [one.look ?? one.kind, one]))} />
        <g class="labels" font-size={9} stroke-width={2.5}>
          {figures.map(
            ({ kind, name, x, y }) =>
              kind !== 'farmer' &&
              kind !== 'animal' && (
                <text
                  key={`${name} ${x} ${y}`}
                  x={middle(x)}
                  y={
                    figures.some((one) => samePoint(one, { x, y: y - 1 })) ? (y + 1) * TILE + 6 : y * TILE - 4
                  }
                >
                  {name}
                </text>
              ),
          )}
        </g>
        <Rulers view={view} map={map} />
      </svg>
    </div>
  );
}
