import { DIRECTIONS, type Point } from '../../../../../harness/contract/protocol/geometry.js';
import type { GameMap } from '../../../../../harness/contract/protocol/state.js';
import { isLand } from '../../core/maps.js';

/** The land from which a cart on this tile is boarded. */
export function platformOf(map: GameMap, cart: Point): Point | undefined {
  return DIRECTIONS.map(({ x, y }) => ({ x: cart.x + x, y: cart.y + y })).findLast((at) => isLand(map, at));
}
