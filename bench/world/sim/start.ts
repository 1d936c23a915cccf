import type { Item, Season, Skill, Villager, Weather } from '../../../harness/contract/protocol/state.js';

/** The morning that the simulator starts from. The farmer is in bed in the starter house, at 600. */
export interface SaveStart {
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
  /** By name. A villager who is not listed is a stranger. */
  readonly friendships?: Readonly<Record<string, Friendship>>;
}

export type Friendship = Omit<Villager, 'location' | 'x' | 'y'>;

export interface StartFarmer {
  readonly money: number;
  readonly stamina: number;
  readonly maxStamina: number;
  readonly health: number;
  readonly maxHealth: number;
  /** One entry per slot. An item that `rules()` lacks can only be stored, shipped, eaten and given. */
  readonly bag: readonly (Item | null)[];
  /** The water in the first watering can. */
  readonly water: number;
  readonly levels: Readonly<Record<Skill, number>>;
  /** A skill has at least the experience of its level. */
  readonly experience?: Readonly<Record<Skill, number>>;
  /** The recipes known. Without a list, those that the levels unlock. */
  readonly recipes?: readonly string[];
  /** Letters waiting. */
  readonly mail: number;
}

export interface Building {
  /** The game's `buildingType`. */
  readonly type: string;
  /** The top left tile. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface StartTile {
  readonly x: number;
  readonly y: number;
  readonly soil?: 'dry' | 'wet';
  readonly crop?: StartCrop;
  readonly thing?: StartThing;
}

export interface StartCrop {
  /** The seed's qualified id. A crop whose seed `rules()` lacks never changes. */
  readonly seed: string;
  /** What it yields. */
  readonly name: string;
  /** Watered nights until it can be harvested; 0 when ripe. */
  readonly daysLeft: number;
  readonly dead: boolean;
}

export type Species = 'oak' | 'maple' | 'pine';

export type StartThing =
  | { readonly kind: 'weeds' | 'twig' | 'grass' | 'ladder' }
  /** Without `health` it breaks at one hit. */
  | { readonly kind: 'stone'; readonly copper?: boolean; readonly health?: number }
  /** Mature from `stage` 5. Without `health` it is unharmed; without `species` it drops no seeds. */
  | { readonly kind: 'tree'; readonly stage: number; readonly species?: Species; readonly health?: number }
  | { readonly kind: 'stump'; readonly health?: number }
  /** Forage, unless it is `boxed`: a present, which stays as it is and teaches nothing. */
  | { readonly kind: 'pickup'; readonly item: Item; readonly boxed?: boolean }
  /** One of the `placeables` of the rules, by name. A chest, and only a chest, has `items`. */
  | { readonly kind: 'placed'; readonly name: string; readonly items?: readonly Item[] }
  /** Never changes. With `width` and `height` it is a clump, given once, at its top left tile. */
  | {
      readonly kind: 'other';
      readonly name: string;
      readonly blocked: boolean;
      readonly width?: number;
      readonly height?: number;
    };
