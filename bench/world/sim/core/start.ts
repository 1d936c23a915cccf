import type { FarmType } from '../../../../harness/contract/protocol/edits.js';
import type { Rect } from '../../../../harness/contract/protocol/geometry.js';
import type { GameMap, Item, Season, Skill, Weather } from '../../../../harness/contract/protocol/state.js';
import type { Building } from '../../saves/format/locations.js';
import type { SimCrop, SimThing } from './cell.js';
import type { Interior } from './maps.js';

/** The morning that the simulator starts from. The farmer is in bed, at 600. */
export interface SaveStart {
  readonly farm: FarmType;
  /** The inside of the farmhouse, unless it is that of a new game. */
  readonly house?: GameMap | undefined;
  /** The tiles under the house's television, unless it stands where a new game has it. Null if there is none. */
  readonly television?: Rect | null | undefined;
  /** The insides of the Farm's other buildings. What is on their tiles is in `tiles`. */
  readonly interiors?: readonly Interior[];
  readonly date: { readonly season: Season; readonly day: number; readonly year: number };
  readonly weather: Weather;
  /** The weather of the next mornings, as far as the save fixes it. */
  readonly forecast?: readonly Weather[];
  readonly farmer: StartFarmer;
  /** By map, one entry a tile. Maps that the simulator lacks are left out of the world. */
  readonly tiles: Readonly<Record<string, readonly StartTile[]>>;
  /**
   * The Farm's buildings, which become walls. `Farmhouse` places the door, porch and mailbox, and
   * `Shipping Bin` the bin. Older saves list neither; they then stand where a new farm has them.
   */
  readonly buildings: readonly Building[];
}

export interface StartFarmer {
  readonly money: number;
  readonly stamina: number;
  readonly maxStamina: number;
  readonly health: number;
  readonly maxHealth: number;
  /** One entry per slot. An item that the tables lack can only be stored, shipped, eaten and given. */
  readonly bag: readonly (Item | null)[];
  /** The water in the first watering can. */
  readonly water: number;
  readonly levels: Readonly<Record<Skill, number>>;
  /** A skill has at least the experience of its level. */
  readonly experience?: Readonly<Record<Skill, number>>;
  /** Letters waiting. */
  readonly mail: number;
}

export interface StartTile {
  readonly x: number;
  readonly y: number;
  readonly soil?: 'dry' | 'wet';
  readonly crop?: SimCrop;
  readonly fertilizer?: string;
  readonly thing?: SimThing;
}
