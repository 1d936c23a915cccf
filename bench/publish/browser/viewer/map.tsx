import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import {
  type Point,
  parseTileKey,
  type Rect,
  samePoint,
  tileKey,
} from '../../../../harness/contract/protocol/geometry.js';
import type { GameMap } from '../../../../harness/contract/protocol/state.js';
import { formatPoint, toRects } from '../../../../harness/contract/text/tiles.js';
import { looksOf, paint, paintGround, type Stroke, TILE } from '../../../../harness/observe/picture/art.js';
import type { Figure } from '../../viewer/data.js';
import { describeTile } from '../../viewer/labels.js';
import { changedIn, closeView, targetsOf, type View, wholeView } from './camera.js';
import { actorIn, type Film, type Frame, farmerIn } from './film.js';

const GROUND_NAMES: Record<string, string> = { '#': 'wall', '~': 'water' };

const middle = (tile: number): number => (tile + 0.5) * TILE;
const line = (walk: readonly Point[]): string =>
  `M${walk.map(({ x, y }) => `${middle(x)} ${middle(y)}`).join(' ')}`;
const outline = ({ from, to }: Rect): string =>
  `M${from.x * TILE} ${from.y * TILE}H${(to.x + 1) * TILE}V${(to.y + 1) * TILE}H${from.x * TILE}z`;
const outlines = (tiles: readonly Point[]): string => toRects(tiles).map(outline).join('');

function Strokes({ strokes }: { strokes: readonly Stroke[] }): JSX.Element {
  return (
    <>
      {strokes.map(({ look, fill, d }) => (
        <path key={look + fill} data-look={look} fill={fill} d={d} />
      ))}
    </>
  );
}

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
): string {
  const tile = frame.tiles.get(location)?.get(tileKey(at));
  const here = [
    ...figures.filter((one) => samePoint(one, at)).map(({ name }) => name),
    ...map.spots.filter((one) => samePoint(one, at)).map(({ kind }) => kind),
    ...map.exits.filter((one) => samePoint(one, at)).map(({ to }) => `exit to ${to}`),
  ];
  const ground = map.rows[at.y]?.[at.x];
  if (tile || here.length === 0)
    here.push(ground ? (GROUND_NAMES[ground] ?? describeTile(tile)) : 'off the map');
  return `${formatPoint(at)} ${here.join(', ')}`;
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
  const route = after?.walks.flat() ?? [];
  const reached = Math.floor(progress * route.length);
  const walker = route[reached];
  const frame = walker ? film.frames[index - 1] : after;
  const farmer = frame && farmerIn(frame);
  const actor = after && actorIn(after, after.step);
  const location = (picked?.index === index ? picked : (walker ?? actor))?.location ?? '';
  const map = after?.maps.get(location);
  const tiles = frame?.tiles.get(location);
  const ground = useMemo(() => map && <Strokes strokes={paintGround(map)} />, [map]);
  const things = useMemo(() => {
    const looks = [...(tiles ?? [])].flatMap(([key, tile]) =>
      looksOf(tile).map((look) => [look, parseTileKey(key)] as const),
    );
    return <Strokes strokes={paint(looks)} />;
  }, [tiles]);
  const view = useMemo(
    () => map && (whole ? wholeView(map) : closeView(film, index, location, map)),
    [film, index, location, map, whole],
  );
  if (!after || !frame || !map || !view) return <p class="notice">The trace has no map of this place.</p>;

  const figures = [...frame.figures.values()]
    .map((one) => (one === farmer ? { ...one, ...walker } : one))
    .filter((one) => one.location === location);
  const here = (walks: Frame['walks']): string =>
    walks
      .filter(([first]) => first?.location === location)
      .map(line)
      .join('');
  const done = new Set(route.slice(0, reached + 1));
  const walked = here(after.walks.map((walk) => walk.filter((at) => done.has(at))));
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
        <span class="muted pointed">{pointed && describePlace(pointed, map, frame, location, figures)}</span>
      </div>
      <svg
        role="img"
        aria-label={`${location}. ${figures.map((one) => `${one.name} at ${formatPoint(one)}`).join(', ')}`}
        viewBox={[view.x, view.y, view.width, view.height].map((tiles) => tiles * TILE).join(' ')}
        onPointerMove={point}
        onPointerDown={point}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(undefined)}
      >
        <g class="land">
          {ground}
          {things}
        </g>
        <path class="goal" d={goal.map(({ rect }) => outline(rect)).join('')} />
        <path class="changed" d={walker ? '' : outlines(changedIn(after, location))} />
        <path class="trail" d={here(film.frames.slice(0, index).flatMap(({ walks }) => walks))} />
        <path class="casing" d={walked} />
        <path class="walk" d={walked} />
        <path class="target" d={targets} />
        {figures.map(
          ({ kind, x, y }) =>
            kind === 'farmer' && (
              <circle
                key={kind}
                class="halo"
                cx={middle(x)}
                cy={middle(y)}
                r={Math.max(10, view.width / 4)}
              />
            ),
        )}
        <Strokes strokes={paint(figures.map((one) => [one.kind, one]))} />
        <g class="labels" font-size={9} stroke-width={2.5}>
          {figures.map(
            ({ kind, name, x, y }) =>
              kind !== 'farmer' && (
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

const MARKS = {
  walk: 'this walk',
  trail: 'earlier walks',
  target: 'named in the call',
  changed: 'changed',
  goal: 'named in the goal',
};
const LOOK_NAMES = {
  farmer: 'farmer',
  companion: 'companion',
  villager: 'villager',
  animal: 'farm animal',
  trough: 'trough',
  monster: 'monster',
  dry: 'dry soil',
  wet: 'wet soil',
  growing: 'crop',
  ripe: 'ripe',
  dead: 'dead',
  weeds: 'weeds',
  stone: 'stone',
  ore: 'ore',
  twig: 'twig',
  tree: 'tree',
  orchard: 'fruit tree',
  fruit: 'fruit',
  stump: 'stump',
  grass: 'grass',
  pickup: 'pickup',
  chest: 'chest',
  machine: 'machine',
  working: 'working',
  ready: 'ready',
  ladder: 'ladder',
  lift: 'lift',
  door: 'door',
  walk: 'exit',
};
/** Looks that never appear alone. */
const DRAWN_OVER: Record<string, string[]> = {
  fruit: ['orchard'],
  growing: ['dry'],
  ripe: ['dry'],
  dead: ['dry'],
  ore: ['stone'],
  working: ['machine'],
  ready: ['machine'],
};

export function MapKey(): JSX.Element {
  const origin = { x: 0, y: 0 };
  const shapes: Record<string, string> = { walk: 'M2 8h12', trail: 'M2 8h12' };
  const entry = (label: string, picture: JSX.Element): JSX.Element => (
    <span class="chip" key={label}>
      <svg viewBox={`0 0 ${TILE} ${TILE}`} aria-hidden="true">
        {picture}
      </svg>
      {label}
    </span>
  );
  return (
    <p class="row map key">
      {Object.entries(MARKS).map(([name, label]) =>
        entry(label, <path class={name} d={shapes[name] ?? 'M3 3h10v10h-10z'} />),
      )}
      {Object.entries(LOOK_NAMES).map(([look, label]) => {
        const under = DRAWN_OVER[look] ?? [];
        return entry(label, <Strokes strokes={paint([...under, look].map((one) => [one, origin]))} />);
      })}
    </p>
  );
}
