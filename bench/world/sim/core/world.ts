import type { Stat } from '../../../../harness/contract/protocol/buffs.js';
import {
  type Point,
  parseTileKey,
  samePoint,
  tileKey,
  tilesOf,
} from '../../../../harness/contract/protocol/geometry.js';
import {
  FARMER,
  type GameMap,
  type Player,
  type Skill,
  type Spot,
  type Weather,
} from '../../../../harness/contract/protocol/state.js';
import { draw } from '../../../base/random.js';
import type { Bag } from './bag.js';
import { dateOf, type GameDate, isWet, weatherOn } from './calendar.js';
import { BARE, type Cell, type Look } from './cell.js';
import { frozen } from './frozen.js';
import type { Land } from './land.js';
import { Layer } from './layer.js';
import { isLand, isThreshold } from './maps.js';
import type { Glut } from './market.js';
import type { Rulebook } from './rulebook.js';
import type { Valley } from './valley.js';

export interface Place extends Point {
  readonly location: string;
}

/** Something that a player has started and that runs to its end, even if the command times out first. */
export interface Motion {
  readonly kind: 'swing' | 'reel' | 'fade' | 'night';
  /** The tick at which `finish` applies its effect. */
  readonly ends: number;
  finish?(): void;
}

export interface Actor extends Omit<Player, 'free' | 'can' | 'bag'> {
  bag: Bag;
  experience: Record<Skill, number>;
  /** Has gained a level since dawn. */
  levelledUp: boolean;
  motion: Motion | null;
  /** Replaced whole, never changed. Only the farmer has any. */
  professions?: readonly string[];
  /** What buffs add. `maxStamina` already includes its part. */
  boosts?: Partial<Record<Stat, number>>;
}

export function samePlace(a: Place, b: Place): boolean {
  return samePoint(a, b) && a.location === b.location;
}

/** All of the simulator's state. Tiles and counters change only through it, so that it knows what to report. */
export class SimWorld {
  /** Ticks since the reset. */
  now = 0;
  /** Ticks that the clock has run since dawn. */
  clock = 0;
  /** Ticks that the clock has run since the reset. */
  elapsed = 0;
  daysPlayed = 1;
  weather: Weather = 'sun';
  forecast: Weather[] = [];
  /** Only in an unknown valley. */
  valley?: Valley | undefined;
  /** Replaced whole, never changed. */
  glut: Glut = {};
  readonly actors = new Map<string, Actor>();
  /** Replaced whole, never changed, and so is each map. */
  maps: ReadonlyMap<string, GameMap>;
  /** By map. */
  readonly cells = new Map<string, Layer>();
  /** The mechanics' own state, by name. See `defineState`. */
  states: Record<string, object> = {};
  readonly counters = new Map<string, number>();
  /** Since the last read: by map and tile key, what each tile that was written held before. */
  readonly changedCells = new Map<string, Map<string, Cell | undefined>>();
  readonly changedCounters = new Set<string>();

  constructor(
    readonly rulebook: Rulebook,
    readonly seed: number,
    readonly land: Land,
    readonly farmer: Actor,
  ) {
    this.maps = land.maps;
    for (const [location, cells] of land.cells) this.cells.set(location, new Layer(cells));
    this.actors.set(FARMER, farmer);
  }

  get date(): GameDate {
    return dateOf(this.daysPlayed);
  }

  /** The weather that the next morning brings. */
  get tomorrow(): Weather {
    return this.forecast[0] ?? weatherOn(this.seed, this.daysPlayed + 1);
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

  spotAt(place: Place): Spot['kind'] | undefined {
    return this.map(place.location).spots.find((spot) => samePoint(spot, place))?.kind;
  }

  /** What is on its tiles stays. */
  replaceMap(location: string, map: GameMap): void {
    this.maps = new Map(this.maps).set(location, frozen(map));
  }

  addMap(location: string, map: GameMap): void {
    this.replaceMap(location, map);
    // A map of the land may have been removed under this name. A snapshot restores the layer over that land.
    const land = this.land.cells.get(location);
    const layer = new Layer(land);
    for (const key of land?.keys() ?? []) layer.delete(key);
    this.cells.set(location, layer);
  }

  removeMap(location: string): void {
    // Wiped first, so that the next read reports each tile gone.
    for (const place of this.placesWhere(location, () => true)) this.wipe(place);
    this.maps = new Map([...this.maps].filter(([name]) => name !== location));
    this.cells.delete(location);
  }

  /** The tiles of a map that are not bare and whose cell is wanted. */
  placesWhere(location: string, wanted: (cell: Cell) => unknown): Place[] {
    const places: Place[] = [];
    this.cells.get(location)?.forEach((cell, key) => {
      if (!wanted(cell)) return;
      const { x, y } = parseTileKey(key);
      places.push({ x, y, location });
    });
    return places;
  }

  look(place: Place): Readonly<Look> {
    return this.rulebook.look(this.cell(place));
  }

  /** Whether someone who is not a player stands there. */
  hasCharacter(place: Place): boolean {
    for (const occupies of this.rulebook.all('occupies')) if (occupies(this, place)) return true;
    return false;
  }

  /** Whether a player can step there. */
  isFree(place: Place): boolean {
    return (
      isLand(this.map(place.location), place) && !this.look(place).tile.blocked && !this.hasCharacter(place)
    );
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
    for (const counted of this.rulebook.all('counted')) counted(this, counter, by);
  }

  /** Today's draw for one purpose at one place. Nothing that was done before can shift it. */
  draw(purpose: string, { location, x, y }: Place): number {
    return draw(this.seed, this.daysPlayed, purpose, location, x, y);
  }
}
