// Which buildings stand on a map. The state lists the Farm's, and shows the rest only as walls with a door.
import type { BuildingType, FarmBuilding } from '../../contract/protocol/animals.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { Exit, GameMap } from '../../contract/protocol/state.js';
import type { Style } from './building-art.js';

/** In tiles. */
type Plot = Readonly<Record<'x' | 'y' | 'width' | 'height', number>>;

export interface Building extends Plot, Pick<FarmBuilding, 'type' | 'work' | 'animalDoor'> {}

export interface Structure extends Plot, Pick<Building, 'animalDoor'> {
  readonly name: string;
  readonly style: Style;
  /** Robin is at work on it. */
  readonly scaffolded?: boolean;
}

const FARM_STYLES: Record<BuildingType, Style> = {
  coop: 'coop',
  big_coop: 'coop',
  deluxe_coop: 'coop',
  barn: 'barn',
  big_barn: 'barn',
  deluxe_barn: 'barn',
  silo: 'silo',
  well: 'well',
  shed: 'shed',
  big_shed: 'shed',
  shipping_bin: 'bin',
  farmhouse: 'farmhouse',
  upgraded_farmhouse: 'farmhouse',
};

/** How many tiles a building may reach from its door. */
type Front = readonly [name: string, style: Style, left: number, right: number, up: number];

/** By the map that the door leads to. */
const FRONTS: Record<string, Front> = {
  FarmHouse: ['Farmhouse', 'house', 5, 3, 2],
  CommunityCenter: ['Community Center', 'hall', 5, 7, 2],
  Hospital: ['Clinic', 'hall', 3, 2, 5],
  SeedShop: ["Pierre's", 'shop', 4, 4, 6],
  JoshHouse: ['1 River Road', 'house', 3, 5, 4],
  Saloon: ['Saloon', 'shop', 5, 1, 2],
  Trailer: ['Trailer', 'block', 3, 4, 2],
  SamHouse: ['1 Willow Lane', 'house', 3, 4, 5],
  HaleyHouse: ['2 Willow Lane', 'house', 1, 6, 4],
  ManorHouse: ['Manor', 'hall', 3, 5, 6],
  JojaMart: ['JojaMart', 'block', 4, 15, 5],
  Blacksmith: ['Blacksmith', 'shop', 3, 1, 4],
  ArchaeologyHouse: ['Museum', 'hall', 5, 7, 5],
  LeahHouse: ["Leah's", 'shed', 4, 4, 4],
  AnimalShop: ["Marnie's", 'barn', 5, 7, 5],
  WizardHouse: ['Tower', 'tower', 2, 2, 7],
  ScienceHouse: ["Robin's", 'shop', 6, 9, 6],
  AdventureGuild: ['Guild', 'shed', 4, 4, 4],
  FishShop: ["Willy's", 'shop', 2, 5, 5],
  ElliottHouse: ["Elliott's", 'shed', 3, 3, 3],
};

/** It covers walls only, so that a building is never drawn where one can walk, whatever the map. */
function behind(door: Exit, { rows }: GameMap): Structure | undefined {
  const known = Object.hasOwn(FRONTS, door.to) ? FRONTS[door.to] : undefined;
  const [name, style, left, right, up] = known ?? [door.to, 'house', 2, 2, 3];
  const reach = (most: number, isWall: (by: number) => boolean): number => {
    let by = 0;
    while (by < most && isWall(by + 1)) by++;
    return by;
  };
  const row = rows[door.y] ?? '';
  const x = door.x - reach(left, (by) => row[door.x - by] === '#');
  const width = door.x + reach(right, (by) => row[door.x + by] === '#') - x + 1;
  const height = 1 + reach(up, (by) => rows[door.y - by]?.slice(x, x + width) === '#'.repeat(width));
  return width > 2 && height > 1 ? { name, style, x, y: door.y - height + 1, width, height } : undefined;
}

export function nameOfBuilding(type: BuildingType): string {
  return type.replaceAll('_', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** Null if the state has no blueprint to give its size. */
export function buildingOf(
  { type, x, y, work, animalDoor }: FarmBuilding,
  { blueprints }: GameState,
): Building | null {
  const blueprint = [...blueprints.values()].find((one) => one.type === type);
  return blueprint
    ? { type, x, y, work, animalDoor, width: blueprint.width, height: blueprint.height }
    : null;
}

export function structuresOn(map: GameMap, listed: readonly Building[]): Structure[] {
  const all = listed.map(
    ({ type, work, ...place }): Structure => ({
      ...place,
      name: nameOfBuilding(type),
      style: work?.becomes === type ? 'site' : FARM_STYLES[type],
      scaffolded: work !== undefined,
    }),
  );
  for (const door of map.outdoors ? map.exits : []) {
    const found = door.kind === 'door' && !all.some((one) => covers(one, door)) && behind(door, map);
    if (found) all.push(found);
  }
  return all;
}

export function covers({ x, y, width, height }: Plot, at: { x: number; y: number }): boolean {
  return at.x >= x && at.y >= y && at.x < x + width && at.y < y + height;
}
