// What lies about on a map.
import type { Point } from '../../../../harness/contract/protocol/geometry.js';
import { journey, stepsFrom } from './clock.js';
import { inRows, tilesWhere } from './field.js';
import type { Player } from './planner.js';

/** The pickups that can be walked to, in an order that keeps the walk short. */
export function wildOn({ state }: Player, location: string): (Point & { readonly name: string })[] {
  const map = state.maps.get(location);
  if (!map) return [];
  const steps = stepsFrom(map, journey(state, state.farmer, location).at);
  return inRows(tilesWhere(state, ({ thing }) => thing?.kind === 'pickup', location))
    .filter((at) => Number.isFinite(steps(at)))
    .map((at) => ({ ...at, name: state.tile(location, at)?.thing?.name ?? '' }));
}
