import { defineState } from '../../core/mechanic.js';
import type { Place, SimWorld } from '../../core/world.js';
import type { MonsterRule } from './tables.js';

declare module '../../core/cell.js' {
  interface ThingKinds {
    ladder: { readonly kind: 'ladder' };
  }
}

export interface Beast {
  readonly id: string;
  readonly rule: MonsterRule;
  readonly location: string;
  x: number;
  y: number;
  health: number;
  /** The way that it patrols, as a player's `facing`. */
  heading: number;
  /** When a burrower last came up, by `elapsed`. */
  surfaced: number | null;
}

export interface Floor {
  readonly depth: number;
  readonly arrival: Place;
  monsters: Beast[];
  /** How many monsters it has ever held, which numbers the next. */
  spawned: number;
}

interface State {
  /** By map: the floors that have been visited today. */
  floors: Record<string, Floor>;
  /** What `elapsed` was when monsters last had the chance to act. */
  lastBeat: number;
  /** The farmer has entered the mine, and had a weapon there. */
  armed: boolean;
  /** By a player's name: no monster can hurt them before `elapsed` reaches this. */
  safeUntil: Record<string, number>;
}

export const minesOf: (world: SimWorld) => State = defineState<State>('mines', () => ({
  floors: {},
  lastBeat: 0,
  armed: false,
  safeUntil: {},
}));

/** Undefined for any map that is not a floor of the mines. */
export function floorAt(world: SimWorld, location: string): Floor | undefined {
  return minesOf(world).floors[location];
}
