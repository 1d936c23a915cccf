import { defineState } from '../../core/mechanic.js';
import type { Place, SimWorld } from '../../core/world.js';
import type { MonsterRule } from './tables.js';

declare module '../../core/cell.js' {
  interface ThingKinds {
    ladder: { readonly kind: 'ladder' };
    /** The chest of a floor, by what it holds. */
    treasure: { readonly kind: 'treasure'; readonly name: string; readonly depth: number };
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
  /** Its ladder opens only when the last monster falls. */
  infested: boolean;
  /** The tiles of dirt that have given up their find. */
  readonly dug: string[];
}

/** A bomb that has been lit. */
export interface Fuse extends Place {
  readonly bomb: string;
  /** The name of the player who lit it. */
  readonly by: string;
  /** When it goes off, by `elapsed`. */
  readonly due: number;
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
  /** By a player's name: the defense of what they hold. */
  guard: Record<string, number>;
  fuses: Fuse[];
  /** The floors whose chests have been opened. */
  emptied: number[];
  /** The combat level whose health the farmer has been given. */
  healthLevel: number;
}

export const minesOf: (world: SimWorld) => State = defineState<State>('mines', () => ({
  floors: {},
  lastBeat: 0,
  armed: false,
  safeUntil: {},
  guard: {},
  fuses: [],
  emptied: [],
  healthLevel: 0,
}));

/** Undefined for any map that is not a floor of the mines. */
export function floorAt(world: SimWorld, location: string): Floor | undefined {
  return minesOf(world).floors[location];
}
