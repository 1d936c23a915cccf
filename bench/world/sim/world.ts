import { type Point, samePoint, tileKey, tilesOf } from '../../../harness/contract/protocol/geometry.js';
import {
  FARMER,
  type GameMap,
  type Item,
  type Player,
  type Skill,
  type Villager,
  type Weather,
} from '../../../harness/contract/protocol/state.js';
import { draw } from '../../base/random.js';
import type { MonsterRule } from './adventure-tables.js';
import type { Bag } from './bag.js';
import { dateOf, type GameDate, isWet } from './calendar.js';
import { blocks, type Cell } from './cell.js';
import { isLand, isThreshold } from './maps.js';

export interface Place extends Point {
  readonly location: string;
}

/** Something that a player has started and that runs to its end, even if the command times out first. */
export interface Motion {
  readonly kind: 'swing' | 'fade' | 'night';
  /** The tick at which `finish` applies its effect. */
  readonly ends: number;
  finish(): void;
}

export interface Letter {
  readonly text: string;
  readonly money: number;
  readonly items: readonly Item[];
}

export interface Actor extends Omit<Player, 'free' | 'can' | 'bag' | 'mail'> {
  bag: Bag;
  letters: Letter[];
  experience: Record<Skill, number>;
  /** Has gained a level since dawn. */
  levelledUp: boolean;
  motion: Motion | null;
  /** No monster can hurt them before `elapsed` reaches this. */
  safeUntil: number;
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

export function samePlace(a: Place, b: Place): boolean {
  return samePoint(a, b) && a.location === b.location;
}

const BARE: Cell = {};

/** All of the simulator's state. Tiles and counters change only through it, so that it knows what to report. */
export class SimWorld {
  /** Ticks since the reset. */
  now = 0;
  /** Ticks that the clock has run since dawn. */
  clock = 0;
  /** Ticks that the clock has run since the reset: the time that monsters keep. */
  elapsed = 0;
  /** What `elapsed` was when monsters last had the chance to act. */
  lastBeat = 0;
  /** The farmer has entered the mine, and had a weapon there. */
  armed = false;
  daysPlayed = 1;
  weather: Weather = 'sun';
  forecast: Weather[] = [];
  readonly actors = new Map<string, Actor>();
  /** By map: the floors of the mines that have been visited today. */
  readonly floors = new Map<string, Floor>();
  /** How many casts have been made, by day, player and map. */
  readonly casts = new Map<string, number>();
  /** By name. A record is replaced whole, never changed. */
  readonly villagers = new Map<string, Readonly<Villager>>();
  /** By name: the stop of their schedule that each villager has reached, or that an edit holds them. */
  readonly stops = new Map<string, Place | 'held'>();
  /** The recipes that the farmer knows. None is ever forgotten. */
  readonly recipes = new Set<string>();
  /** Replaced whole, never changed. */
  bin: readonly Item[] = [];
  readonly counters = new Map<string, number>();
  /** Since the last read: by map and tile key, what each tile that was written held before. */
  readonly changedCells = new Map<string, Map<string, Cell | undefined>>();
  readonly changedCounters = new Set<string>();

  constructor(
    readonly seed: number,
    readonly maps: Map<string, GameMap>,
    /** By map, then by tile key. */
    readonly cells: Map<string, Map<string, Cell>>,
    readonly farmer: Actor,
  ) {
    this.actors.set(FARMER, farmer);
  }

  get date(): GameDate {
    return dateOf(this.daysPlayed);
  }

  get companions(): Actor[] {
    return [...this.actors.values()].filter((actor) => actor !== this.farmer);
  }

  get isNight(): boolean {
    return this.farmer.motion?.kind === 'night';
  }

  map(location: string): GameMap {
    const map = this.maps.get(location);
    if (!map) throw new Error(`There is no map named ${location}.`);
    return map;
  }

  cell(place: Place): Cell {
    return this.cells.get(place.location)?.get(tileKey(place)) ?? BARE;
  }

  setCell(place: Place, cell: Cell): void {
    const { location } = place;
    const cells = this.cells.get(location);
    const key = tileKey(place);
    const changed = this.changedCells.get(location) ?? new Map<string, Cell | undefined>();
    this.changedCells.set(location, changed);
    if (!changed.has(key)) changed.set(key, cells?.get(key));
    if (cell.soil || cell.crop || cell.thing) cells?.set(key, cell);
    else cells?.delete(key);
  }

  /** Leaves bare ground, and removes the rest of a clump that stood there. */
  wipe(place: Place): void {
    const cell = this.cell(place);
    if (cell === BARE) return;
    for (const tile of cell.clump ? tilesOf(cell.clump) : [place]) {
      this.setCell({ ...tile, location: place.location }, BARE);
    }
  }

  villagerAt(place: Place): string | undefined {
    for (const [name, villager] of this.villagers) if (samePlace(villager, place)) return name;
    return undefined;
  }

  /** Whether a player can step there. */
  isFree(place: Place): boolean {
    return isLand(this.map(place.location), place) && !blocks(this.cell(place)) && !this.villagerAt(place);
  }

  /** Whether something new may take up the tile: it is free, no player is on it, and none can arrive on it. */
  hasRoom(place: Place): boolean {
    if (!this.isFree(place) || isThreshold(this.maps, place.location, place)) return false;
    return !this.isOccupied(place);
  }

  isOccupied(place: Place): boolean {
    return [...this.actors.values()].some((actor) => samePlace(actor, place));
  }

  rainsOn(location: string): boolean {
    return isWet(this.weather) && this.map(location).outdoors;
  }

  count(counter: string, by = 1): void {
    if (by === 0) return;
    this.counters.set(counter, (this.counters.get(counter) ?? 0) + by);
    this.changedCounters.add(counter);
  }

  /** Today's draw for one purpose at one place. Nothing that was done before can shift it. */
  draw(purpose: string, { location, x, y }: Place): number {
    return draw(this.seed, this.daysPlayed, purpose, location, x, y);
  }
}
