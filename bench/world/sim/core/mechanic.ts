import type { Action } from '../../../../harness/contract/protocol/actions.js';
import type { Edit, FarmType } from '../../../../harness/contract/protocol/edits.js';
import type { Delta, Exit, Item, Menu } from '../../../../harness/contract/protocol/state.js';
import type { Stack } from './bag.js';
import type { Cell, Look } from './cell.js';
import type { Fact, Secrets } from './facts.js';
import type { SaveReading } from './saves.js';
import type { ActionOf, Outcome, Script } from './script.js';
import type { SetupPart } from './setup.js';
import type { SaveStart } from './start.js';
import type { Actor, Place, SimWorld } from './world.js';

export type EditOf<Type extends Edit['type']> = Extract<Edit, { type: Type }>;

/** What an edit's handler returns to leave the edit to an earlier mechanic. */
export const PASS = Symbol('pass');

export type Edits = { readonly [Type in Edit['type']]?: (world: SimWorld, edit: EditOf<Type>) => unknown };

export type Actions = {
  readonly [Type in Action['type']]?: (
    world: SimWorld,
    actor: Actor,
    action: ActionOf<Type>,
  ) => Script | undefined;
};

/** The parts of a read that mechanics supply. */
export type Collection = Exclude<keyof Delta, 'world' | 'players' | 'maps' | 'tiles' | 'counters'>;

/**
 * One part of the game's rules. Every hook is optional. A hook that gives an answer is asked of the last
 * mechanic in the list first, and `undefined` passes the question on, so that a mechanic can refine those
 * that it builds on. The other hooks run for every mechanic, in the list's order.
 */
export interface Mechanic {
  /** By map, what it puts on the land of a new game. */
  newFarm?(seed: number, farm: FarmType): SaveStart['tiles'];
  /** Sets up its state in a world that has just been loaded, from a save or a new farm. */
  start?(world: SimWorld, start: SaveStart): void;
  /** For a new game only, before the edits: catches up with the day on which play begins. */
  startOn?(world: SimWorld, farm: SaveStart, daysPlayed: number): void;

  /** Fills in its part of how a tile looks and behaves. It must depend on the cell alone. */
  look?(cell: Cell, look: Look): void;
  /** Whether one of its characters stands on the tile. */
  occupies?(world: SimWorld, place: Place): true | undefined;
  /**
   * The collections that it adds to a read, each whole. The reader works out what changed. It freezes what it
   * is given, so replace a record or a list and never change it. Returning the same object again costs nothing.
   */
  readonly publishes?: { readonly [Name in Collection]?: (world: SimWorld) => NonNullable<Delta[Name]> };

  /** The commands that it carries out. It may take over one of the core's, where it returns a script. */
  readonly actions?: Actions;
  /** Those of its actions that a companion may not take. */
  readonly farmerOnly?: readonly Action['type'][];
  /** Those of its actions that are taken with a menu open. */
  readonly inMenu?: readonly Action['type'][];
  /**
   * The effect of an item used on a tile. The use costs the tool's stamina unless the answer is `free`. A charged
   * hoe is used on each of its tiles in turn. A charged can is used once, on the first, with its `power`.
   */
  use?(world: SimWorld, actor: Actor, item: Stack, place: Place, power: number): 'used' | 'free' | undefined;
  /** The effect of a scythe or a weapon on a tile of its arc. It follows `use`, which gets the faced tile alone. */
  cut?(world: SimWorld, actor: Actor, blade: Stack, place: Place): void;
  /** A blade has cleared the tile of grass. */
  mown?(world: SimWorld, blade: Item, place: Place): void;
  /** Takes over the action button on a tile. */
  interact?(world: SimWorld, actor: Actor, place: Place): Script | undefined;
  /** What empty hands can take from the tile, as the deed that takes it once the player has stooped. */
  gather?(world: SimWorld, actor: Actor, place: Place): (() => void) | undefined;
  /** The deed that opens the tile's menu for the farmer. It gives null if the place is closed. */
  open?(world: SimWorld, place: Place): (() => Menu | null) | undefined;
  /** Takes up to `count` of a stack that the player puts into whatever is on the tile. */
  receive?(world: SimWorld, actor: Actor, place: Place, stack: Stack, count: number): Outcome | undefined;
  /** The player has swallowed one of the stack, and is about to gain its stamina. */
  ate?(world: SimWorld, actor: Actor, meal: Stack): void;
  /** A deed's counter has risen. */
  counted?(world: SimWorld, counter: string, by: number): void;
  /** Whether it keeps the player from taking this exit now. */
  bars?(world: SimWorld, actor: Actor, exit: Exit): true | undefined;
  /** The player has come through an exit. */
  arrived?(world: SimWorld, actor: Actor): void;

  /** Ticks of the clock until `tick` must next run. The engine jumps from one event to the next. */
  ticksToEvent?(world: SimWorld): number;
  /** Runs at every event. It adds any player whom it knocks out to `fallen`. */
  tick?(world: SimWorld, fallen: Actor[]): void;
  /** The night's first step, before the farmer has rested and the date has turned. */
  endDay?(world: SimWorld): void;
  /** The night's last step. The date and the weather are the morning's. */
  startDay?(world: SimWorld): void;

  /** The items that it can put in a bag, each with the items that this takes. `bench validate` asks. */
  yields?(): readonly { readonly item: string; readonly from?: readonly string[] }[];
  /** What the `rules` tool says of it, written from its tables. It must leave out what the `secrets` cover. */
  facts?(secrets: Secrets): readonly Fact[];

  /** How it takes its part of a real save. */
  readonly save?: SaveReading;
  /** Its keys in a scenario's `setup`. See `defineSetup`. */
  readonly setup?: SetupPart;
  /** The setup edits that it applies. A handler may `refuse` the edit, or return `PASS`. */
  readonly edits?: Edits;
  /** Follows every edit, whichever mechanic applied it. */
  edited?(world: SimWorld, edit: Edit): void;
}

/**
 * Declares a mechanic's state, and returns the way to reach it in a world. It must be plain JSON, since a
 * snapshot copies it: no Map, Set, function or Infinity, and nothing that is compared by identity.
 */
export function defineState<State extends object>(
  name: string,
  initial: () => State,
): (world: SimWorld) => State {
  return ({ states }) => {
    states[name] ??= initial();
    return states[name] as State;
  };
}
