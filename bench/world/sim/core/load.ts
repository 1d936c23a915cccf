import { type Rect, tileKey, tilesOf } from '../../../../harness/contract/protocol/geometry.js';
import { type GameMap, GROUND, SKILLS } from '../../../../harness/contract/protocol/state.js';
import { type Bag, capacityOf, firstCan } from './bag.js';
import { daysPlayedOn } from './calendar.js';
import type { Cell, SimThing } from './cell.js';
import { frozen } from './frozen.js';
import { bedOf, groundAt, mapsWith, paint } from './maps.js';
import type { Rulebook } from './rulebook.js';
import { experienceOf } from './skills.js';
import type { SaveStart, StartFarmer, StartTile } from './start.js';
import { type Actor, type Land, type Place, SimWorld } from './world.js';

function clumpOf({ x, y, thing }: StartTile): Rect | undefined {
  if (thing?.kind !== 'other') return undefined;
  const { width = 1, height = 1 } = thing;
  return width * height > 1 ? { from: { x, y }, to: { x: x + width - 1, y: y + height - 1 } } : undefined;
}

function cellsOf(map: GameMap, tiles: readonly StartTile[]): Map<string, Cell> {
  const cells = new Map<string, Cell>();
  // A farm has thousands of weeds, stones and tufts of grass, and those that are alike share a cell.
  const alike = new Map<string | SimThing, Cell>();
  const shared = (cell: Cell): Cell => {
    const { soil, crop, thing } = cell;
    const known = thing && !soil && !crop ? alike.get(thing) : undefined;
    if (known) return known;
    const text = JSON.stringify(cell);
    const first = alike.get(text) ?? cell;
    alike.set(text, first);
    if (thing && !soil && !crop) alike.set(thing, first);
    return first;
  };
  for (const tile of tiles) {
    const { soil, crop, thing } = tile;
    const clump = clumpOf(tile);
    if (clump) for (const part of tilesOf(clump)) cells.set(tileKey(part), { thing, clump });
    else if (soil || crop || thing) cells.set(tileKey(tile), shared({ soil, crop, thing }));
    // The drawn yard is approximate, and soil in a save proves that the ground can be dug.
    if (soil && groundAt(map, tile) === GROUND.firm) paint(map, tile, GROUND.diggable);
  }
  return cells;
}

export function actorOf(name: string, farmer: StartFarmer, place: Place): Actor {
  const { bag: items, water, levels, experience: saved, recipes: _, ...vitals } = farmer;
  const experience = { ...levels };
  for (const skill of SKILLS) experience[skill] = Math.max(saved?.[skill] ?? 0, experienceOf(levels[skill]));
  const bag: Bag = items.map((item) => item && { ...item });
  const can = firstCan(bag);
  if (can) can.water = Math.min(water, capacityOf(can));
  return {
    ...vitals,
    ...place,
    name,
    facing: 2,
    exhausted: false,
    passedOut: false,
    bag,
    levels: { ...levels },
    experience,
    levelledUp: false,
    menu: null,
    motion: null,
  };
}

const lands = new WeakMap<SaveStart, Land>();

/** Laid out once for each start. */
function landOf(start: SaveStart): Land {
  const known = lands.get(start);
  if (known) return known;
  const maps = mapsWith(start.buildings);
  const cells = new Map([...maps].map(([name, map]) => [name, cellsOf(map, start.tiles[name] ?? [])]));
  for (const map of maps.values()) frozen(map);
  lands.set(start, { maps, cells });
  return { maps, cells };
}

/** A world of its own: play never changes `start`, so one save can start many episodes. */
export function loadWorld(rulebook: Rulebook, start: SaveStart, seed: number): SimWorld {
  const land = landOf(start);
  const world = new SimWorld(rulebook, seed, land, actorOf('Farmer', start.farmer, bedOf(land.maps)));
  world.daysPlayed = daysPlayedOn(start.date);
  world.weather = start.weather;
  world.forecast = [...(start.forecast ?? [])];
  for (const begin of rulebook.all('start')) begin(world, start);
  return world;
}
