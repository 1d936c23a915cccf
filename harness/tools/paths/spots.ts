import { DIRECTIONS, distance, type Point, samePoint } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { GROUND, type Spot } from '../../contract/protocol/state.js';
import { groundAt } from './ground.js';
import { walkUntil } from './walk.js';

export function mapsWith(state: GameState, kind: Spot['kind']): string[] {
  return [...state.maps].flatMap(([name, map]) =>
    map.spots.some((spot) => spot.kind === kind) ? [name] : [],
  );
}

/** Walks beside the nearest spot of a kind on this map. Gives the spot, or a sentence that says why not. */
export async function reachSpot(game: GamePort, kind: Spot['kind']): Promise<Spot | string> {
  const state = await game.read();
  const { location } = state.farmer;
  const { spots: all = [], exits = [] } = state.maps.get(location) ?? {};
  const spots = all.filter((spot) => spot.kind === kind);
  if (spots.length === 0) {
    const elsewhere = mapsWith(state, kind).join(', ');
    return `${location} has no ${kind}.${elsewhere && ` There is one on: ${elsewhere}.`}`;
  }
  const walk = await walkUntil(
    game,
    (at) => spots.some((spot) => distance(spot, at) === 1) && !exits.some((exit) => samePoint(exit, at)),
  );
  const { farmer } = await game.read();
  const spot = walk ? undefined : spots.find((one) => distance(one, farmer) === 1);
  return spot ?? `did not reach the ${kind}: ${walk?.why ?? 'the walk fell short'}.`;
}

/** Walks beside the nearest water on this map, or one of `wells`. Gives its tile, or a sentence that says why not. */
export async function reachWater(game: GamePort, wells: readonly Point[] = []): Promise<Point | string> {
  const state = await game.read();
  const { location } = state.farmer;
  const { rows = [], exits = [] } = state.maps.get(location) ?? {};
  if (wells.length === 0 && !rows.some((row) => row.includes(GROUND.water)))
    return `${location} has no water.`;
  const waterBeside = ({ x, y }: Point): Point | undefined =>
    DIRECTIONS.map((step) => ({ x: x + step.x, y: y + step.y })).find(
      (at) => groundAt(state, location, at) === GROUND.water || wells.some((well) => samePoint(well, at)),
    );
  const walk = await walkUntil(
    game,
    (at) => waterBeside(at) !== undefined && !exits.some((exit) => samePoint(exit, at)),
  );
  const source = walk ? undefined : waterBeside((await game.read()).farmer);
  return source ?? `did not reach water: ${walk?.why ?? 'the walk fell short'}.`;
}
