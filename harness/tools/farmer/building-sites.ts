// Finds where a building could stand on the Farm.
import { sum } from '../../base/collections.js';
import type { FarmBuilding } from '../../contract/protocol/animals.js';
import { type Blueprint, obstruction, siteOf } from '../../contract/protocol/carpentry.js';
import { distance, type Point, samePoint, tileKey, tilesOf } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import { groundAt, isClearable, isFloor } from '../paths/ground.js';

const FARM = 'Farm';
/** Building over tilled soil wastes work, though all of a site's is less than one piece of debris. */
const SOIL = 1 / 128;
const UNFIT = Number.POSITIVE_INFINITY;

export interface Site extends Point {
  /** What has to be cleared first. */
  readonly debris: readonly Point[];
}

/** The tiles around a building at (0,0), in order. */
function ringAround({ width, height }: Blueprint): Point[] {
  const top = tilesOf({ from: { x: -1, y: -1 }, to: { x: width, y: -1 } });
  const right = tilesOf({ from: { x: width, y: 0 }, to: { x: width, y: height - 1 } });
  return [
    ...top,
    ...right,
    ...[...top, ...right].map(({ x, y }) => ({ x: width - 1 - x, y: height - 1 - y })),
  ];
}

/** The tiles that others need: those before doors and bins, the ways onto the Farm, and where anyone stands. */
function reservedTiles(state: GameState): Set<string> {
  const arrivals = [...state.maps.values()]
    .flatMap(({ exits }) => exits.filter(({ to }) => to === FARM))
    .map(({ toX, toY }) => ({ x: toX, y: toY }));
  const { spots = [] } = state.maps.get(FARM) ?? {};
  const doors = [...state.buildings.values()].flatMap(({ animalDoor }) => animalDoor ?? []);
  const fronts = [...spots, ...doors].map(({ x, y }) => ({ x, y: y + 1 }));
  const pets = [...state.animals.values()].filter(({ bowl }) => bowl);
  const present = [...state.players.values(), ...state.villagers.values(), ...pets];
  return new Set(
    [...arrivals, ...fronts, ...present.filter(({ location }) => location === FARM)].map(tileKey),
  );
}

/**
 * The site with the least debris, and of those the nearest to the house, or to the building that is to move.
 * It closes no way, stands apart if it can, and holds nothing that the starter tools cannot clear.
 */
export function findSite(state: GameState, blueprint: Blueprint, moving?: FarmBuilding): Site | undefined {
  const { rows = [] } = state.maps.get(FARM) ?? {};
  const reserved = reservedTiles(state);
  const vacated = new Set(moving ? siteOf(blueprint, moving).map(tileKey) : []);
  const isLand = (at: Point): boolean => isFloor(groundAt(state, FARM, at)) || vacated.has(tileKey(at));
  const toClear = (at: Point): number => {
    if (!isLand(at) || (reserved.has(tileKey(at)) && !vacated.has(tileKey(at)))) return UNFIT;
    const tile = state.tile(FARM, at);
    if (!obstruction(tile)) return tile?.soil ? SOIL : 0;
    return isClearable(tile) ? 1 : UNFIT;
  };
  const work = rows.map((row, y) => [...row].map((_, x) => toClear({ x, y })));
  const offsets = siteOf(blueprint, { x: 0, y: 0 });
  const ring = ringAround(blueprint);
  /** How many separate stretches of wall or water it would touch. With two, it could close a way between them. */
  const contacts = ({ x, y }: Point): number => {
    const land = ring.map((at) => isLand({ x: x + at.x, y: y + at.y }));
    return land.includes(true) ? land.filter((open, n) => open && !land.at(n - 1)).length : UNFIT;
  };

  const home = moving ?? state.buildings.get('Farmhouse') ?? { x: 0, y: 0 };
  const corners = work
    .flatMap((row, y) =>
      row.map((_, x) => ({
        x,
        y,
        work: sum(offsets, (at) => work[y + at.y]?.[x + at.x] ?? UNFIT),
      })),
    )
    .filter((at) => at.work < UNFIT && !(moving && samePoint(at, moving)))
    .sort((a, b) => a.work - b.work || distance(a, home) - distance(b, home));
  const first = corners.find((at) => contacts(at) <= 1);
  if (!first) return undefined;
  const corner = corners.find((at) => at.work === first.work && contacts(at) === 0) ?? first;
  const debris = siteOf(blueprint, corner).filter((at) => toClear(at) === 1);
  return { x: corner.x, y: corner.y, debris };
}
