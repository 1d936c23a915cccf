// The shapes that clients of StardewValley-MCP read.
import { type Point, reach, rectAround, tilesOf } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import { GROUND, type Player, type Thing, TOOL_KINDS, type Weather } from '../../contract/protocol/state.js';
import type { LastCommand, Mode, Orders } from '../../contract/session/orders.js';
import { groundAt, isFloor } from '../paths/ground.js';

interface TileData extends Point {
  readonly passable: boolean;
  readonly water: boolean;
  readonly terrain: string | null;
  readonly crop: string | null;
  readonly cropReady: boolean;
  /** -1 no soil, 0 dry, 1 wet. */
  readonly waterState: number;
  readonly obj: string | null;
  readonly objType: string | null;
  readonly breakable: boolean;
  readonly interactable: boolean;
}

export interface Surroundings {
  readonly tiles: TileData[];
  readonly monsters: (Point & { name: string; health: number; maxHealth: number })[];
  readonly npcs: (Point & { name: string })[];
}

export interface InventoryEntry {
  readonly slot: number;
  readonly name: string;
  readonly stack: number;
  readonly type: 'tool' | 'item';
  readonly qualifiedId: string;
}

export interface CompanionData {
  readonly name: string;
  /** In pixels. */
  readonly position: Point;
  readonly tile: Point;
  /** 0 up, 1 right, 2 down, 3 left. */
  readonly facing: number;
  readonly location: string;
  readonly status: string;
  readonly mode: Mode;
  /** A percentage. */
  readonly stamina: number;
  readonly health: number;
  readonly maxHealth: number;
  readonly autoCombat: boolean;
  /** In player mode only. */
  readonly surroundings?: Surroundings;
  readonly inventory: InventoryEntry[];
  readonly lastCommandResult?: LastCommand;
}

export interface BridgeData {
  readonly time: number;
  readonly day: number;
  readonly season: string;
  readonly weather: string;
  readonly location: string;
  readonly player: { name: string; health: number; stamina: number; money: number; position: Point };
  readonly companions: CompanionData[];
  readonly npcs: { name: string; position: Point }[];
  readonly syncedAt?: string;
}

const TILE_PIXELS = 64;
const SCAN_RADIUS = 8;
const TOOLS: readonly string[] = [...TOOL_KINDS, 'weapon', 'rod'];
const WEATHER: Record<Weather, string> = {
  sun: 'sunny',
  rain: 'rain',
  storm: 'storm',
  snow: 'snow',
  wind: 'windy',
};

type Look = Partial<Pick<TileData, 'terrain' | 'objType' | 'breakable' | 'interactable'>>;
const THINGS: Record<Thing['kind'], Look> = {
  weeds: { objType: 'weed', breakable: true },
  stone: { objType: 'stone', breakable: true },
  twig: { objType: 'twig', breakable: true },
  grass: { terrain: 'grass' },
  tree: { terrain: 'tree', breakable: true },
  stump: { terrain: 'tree', breakable: true },
  pickup: { objType: 'object', interactable: true },
  chest: { objType: 'chest', interactable: true },
  ladder: { objType: 'ladder', interactable: true },
  other: { objType: 'object' },
};

function pixels({ x, y }: Point): Point {
  return { x: x * TILE_PIXELS, y: y * TILE_PIXELS };
}

/** Nothing for a plain walkable tile, or one off the map. */
function tileData(state: GameState, location: string, at: Point): TileData[] {
  const ground = groundAt(state, location, at);
  const tile = state.tile(location, at);
  if (ground === undefined || (!tile && isFloor(ground))) return [];
  const { soil, crop, thing, blocked = false } = tile ?? {};
  const look = thing ? THINGS[thing.kind] : {};
  const isDoor = state.maps
    .get(location)
    ?.exits.some(({ kind, x, y }) => kind === 'door' && x === at.x && y === at.y);
  return [
    {
      ...at,
      passable: isFloor(ground) && !blocked,
      water: ground === GROUND.water,
      terrain: soil ? 'hoeDirt' : (look.terrain ?? null),
      crop: crop?.name ?? null,
      cropReady: crop?.ripe ?? false,
      waterState: soil ? Number(soil === 'wet') : -1,
      obj: thing && look.objType ? thing.name : null,
      objType: look.objType ?? null,
      breakable: look.breakable ?? false,
      interactable: !!(look.interactable || crop?.ripe || isDoor),
    },
  ];
}

export function surroundingsOf(state: GameState, player: Player): Surroundings {
  const { location } = player;
  const isNear = (one: Point & { location: string }): boolean =>
    one.location === location && reach(one, player) <= SCAN_RADIUS;
  return {
    tiles: tilesOf(rectAround(player, SCAN_RADIUS)).flatMap((at) => tileData(state, location, at)),
    monsters: [...state.monsters.values()]
      .filter(isNear)
      .map(({ name, x, y, health, maxHealth }) => ({ name, x, y, health, maxHealth })),
    npcs: [...state.villagers].flatMap(([name, one]) => (isNear(one) ? [{ name, x: one.x, y: one.y }] : [])),
  };
}

export function inventoryOf({ bag }: Player): InventoryEntry[] {
  return bag.flatMap((item, slot): InventoryEntry[] => {
    if (!item) return [];
    const type = TOOLS.includes(item.kind) ? 'tool' : 'item';
    return [{ slot, name: item.name, stack: item.count, type, qualifiedId: item.id }];
  });
}

export function companionData(state: GameState, name: string, player: Player, orders: Orders): CompanionData {
  const { x, y, facing, location, health, maxHealth } = player;
  const { status, mode, autoCombat, last } = orders;
  return {
    name,
    position: pixels(player),
    tile: { x, y },
    facing,
    location,
    status,
    mode,
    stamina: Math.max(0, Math.round((100 * player.stamina) / player.maxStamina)),
    health,
    maxHealth,
    autoCombat,
    ...(mode === 'player' && { surroundings: surroundingsOf(state, player) }),
    inventory: inventoryOf(player),
    ...(last && { lastCommandResult: last }),
  };
}

/** The object in `bridge_data.json`. */
export function bridgeData(
  state: GameState,
  orders: ReadonlyMap<string, Orders>,
  syncedAt?: Date,
): BridgeData {
  const { world, farmer } = state;
  const { name, health, stamina, money, location } = farmer;
  return {
    time: world.time,
    day: world.day,
    season: world.season,
    weather: WEATHER[world.weather],
    location,
    player: { name, health, stamina, money, position: pixels(farmer) },
    companions: [...orders].flatMap(([id, told]) => {
      const player = state.players.get(id);
      return player ? [companionData(state, id, player, told)] : [];
    }),
    npcs: [...state.villagers].flatMap(([id, one]) =>
      one.location === location ? [{ name: id, position: pixels(one) }] : [],
    ),
    ...(syncedAt && { syncedAt: syncedAt.toISOString() }),
  };
}
