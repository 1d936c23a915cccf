// Questions about hay and wells that the tools, the view and the predicates all ask.
import { sum } from '../../base/collections.js';
import { HAY } from './animals.js';
import { siteOf } from './carpentry.js';
import type { Point } from './geometry.js';
import type { GameState } from './mirror.js';

export function hayInSilos({ buildings }: GameState): number {
  return sum([...buildings.values()], ({ hay = 0 }) => hay);
}

export function troughsIn(state: GameState, home: string): { full: Point[]; empty: Point[] } {
  const troughs = state.maps.get(home)?.troughs ?? [];
  return {
    full: troughs.filter((at) => state.tile(home, at)?.thing?.name === HAY),
    empty: troughs.filter((at) => !state.tile(home, at)?.thing),
  };
}

/** How many of a building's animals would find no hay tonight. */
export function hungryIn(state: GameState, home: string): number {
  const mouths = [...state.animals.values()].filter((one) => one.home === home && !one.full);
  return Math.max(0, mouths.length - troughsIn(state, home).full.length);
}

/** The tiles of the finished wells on the farmer's map. They are walls, and yet fill a can. */
export function wellTiles({ farmer, buildings, blueprints }: GameState): Point[] {
  const blueprint = farmer.location === 'Farm' && blueprints.get('Well');
  if (!blueprint) return [];
  return [...buildings.values()].flatMap((one) =>
    one.type === 'well' && !one.work ? siteOf(blueprint, one) : [],
  );
}
