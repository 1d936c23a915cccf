import { contains, type Point, type Rect, tilesOf } from '../../../harness/contract/protocol/geometry.js';
import { GROUND } from '../../../harness/contract/protocol/state.js';
import { drawByTile } from '../../base/random.js';
import { itemNamed } from './bag.js';
import { MATURE } from './cell.js';
import { once } from './data.js';
import { atlas, FARM, groundAt, maps } from './maps.js';
import { rules } from './rules.js';
import type { SaveStart, Species, StartThing, StartTile } from './start.js';

const SPECIES: readonly Species[] = ['oak', 'maple', 'pine'];
const CLUMP_SIZE = 2;
/** One of each serves every tile, so that `loadWorld` can tell at a glance which are alike. */
const WILD = {
  grass: { kind: 'grass' },
  weeds: { kind: 'weeds' },
  stone: { kind: 'stone' },
  twig: { kind: 'twig' },
} as const;

const GROWTH = ['weeds', 'stone', 'twig', 'tree', 'sapling'] as const;
/** By stage, then by species. */
const TREES = Array.from({ length: MATURE + 1 }, (_, stage) =>
  SPECIES.map((species): StartThing => ({ kind: 'tree', stage, species })),
);

const clumps = once((): StartTile[] =>
  Object.entries(atlas().clumps).flatMap(([name, corners]) =>
    corners.map(([x, y]) => ({
      x,
      y,
      thing: { kind: 'other', name, blocked: true, width: CLUMP_SIZE, height: CLUMP_SIZE },
    })),
  ),
);

/** Where things grow wild. The yard, the exits and the arrival tiles are firm ground, so they stay open. */
const field = once((): Point[] => {
  const farm = maps().get(FARM);
  if (!farm) return [];
  const covered = clumps().map(
    ({ x, y }): Rect => ({ from: { x, y }, to: { x: x + CLUMP_SIZE - 1, y: y + CLUMP_SIZE - 1 } }),
  );
  const corner = { x: (farm.rows[0]?.length ?? 0) - 1, y: farm.rows.length - 1 };
  return tilesOf({ from: { x: 0, y: 0 }, to: corner }).filter(
    (tile) => groundAt(farm, tile) === GROUND.diggable && !covered.some((rect) => contains(rect, tile)),
  );
});

/** What grows on each tile of the farm that has this seed. */
function wildGrowthOf(seed: number): (tile: Point) => StartThing | undefined {
  const { wildGrowth, grassPatches } = rules();
  const { size, chance, density } = grassPatches;
  const odds = GROWTH.map((kind) => ({ kind, share: wildGrowth[kind] }));
  const [wild, grass] = [drawByTile(seed, 'wild'), drawByTile(seed, 'grass')];
  const [stages, species] = [drawByTile(seed, 'stage'), drawByTile(seed, 'species')];
  return ({ x, y }) => {
    let roll = wild(x, y);
    if (roll < density && grass(Math.floor(x / size), Math.floor(y / size)) < chance) return WILD.grass;
    for (const { kind, share } of odds) {
      roll -= share;
      if (roll >= 0) continue;
      if (kind !== 'tree' && kind !== 'sapling') return WILD[kind];
      const stage = kind === 'tree' ? MATURE : Math.floor(stages(x, y) * MATURE);
      return TREES[stage]?.[Math.floor(species(x, y) * SPECIES.length)];
    }
    return undefined;
  };
}

function growFarm(seed: number): SaveStart {
  const { start, canCapacity } = rules();
  const { gift } = start;
  const wild = [...clumps()];
  const growthAt = wildGrowthOf(seed);
  for (const tile of field()) {
    const thing = growthAt(tile);
    if (thing) wild.push({ x: tile.x, y: tile.y, thing });
  }
  const tools = start.tools.map((name) => itemNamed(name, 1));
  return {
    date: { season: 'spring', day: 1, year: 1 },
    weather: 'sun',
    farmer: {
      money: start.money,
      stamina: start.stamina,
      maxStamina: start.stamina,
      health: start.health,
      maxHealth: start.health,
      bag: Array.from({ length: start.slots }, (_, slot) => tools[slot] ?? null),
      water: canCapacity[0] ?? 0,
      levels: { farming: 0, mining: 0, foraging: 0, fishing: 0, combat: 0 },
      mail: 0,
    },
    tiles: {
      [FARM]: wild,
      [gift.location]: [
        {
          x: gift.x,
          y: gift.y,
          thing: { kind: 'pickup', item: itemNamed(gift.item, gift.count), boxed: true },
        },
      ],
    },
    buildings: atlas().buildings,
  };
}

/** Every scenario and model of a trial starts from one farm, and a run has few trials under way at once. */
const FARMS_KEPT = 16;
const farms = new Map<number, SaveStart>();

/** The first morning of a standard farm, overgrown according to the seed. */
export function newFarm(seed: number): SaveStart {
  const farm = farms.get(seed) ?? growFarm(seed);
  farms.set(seed, farm);
  const [oldest] = farms.keys();
  if (farms.size > FARMS_KEPT && oldest !== undefined) farms.delete(oldest);
  return farm;
}
