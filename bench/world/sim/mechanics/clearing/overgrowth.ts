import type { FarmType } from '../../../../../harness/contract/protocol/edits.js';
import {
  contains,
  type Point,
  type Rect,
  tilesOf,
} from '../../../../../harness/contract/protocol/geometry.js';
import { GROUND } from '../../../../../harness/contract/protocol/state.js';
import { drawByTile } from '../../../../base/random.js';
import type { SimThing } from '../../core/cell.js';
import { farmChart } from '../../core/charts.js';
import { onceEach } from '../../core/data.js';
import { FARM, groundAt, maps } from '../../core/maps.js';
import type { StartTile } from '../../core/start.js';
import { CLUMP_SIZE } from './clumps.js';
import { clearingRules } from './tables.js';
import { MATURE, SPECIES } from './things.js';

/** One of each serves every tile, so that `landOf` can tell at a glance which are alike. */
const WILD = {
  grass: { kind: 'grass' },
  weeds: { kind: 'weeds' },
  stone: { kind: 'stone' },
  twig: { kind: 'twig' },
} as const;

const GROWTH = ['weeds', 'stone', 'twig', 'tree', 'sapling'] as const;
/** By stage, then by species. */
const TREES = Array.from({ length: MATURE + 1 }, (_, stage) =>
  SPECIES.map((species): SimThing => ({ kind: 'tree', stage, species })),
);

const clumps = onceEach((type: FarmType): StartTile[] =>
  Object.entries(farmChart(type).clumps).flatMap(([name, corners]) =>
    corners.map(([x, y]) => ({
      x,
      y,
      thing: { kind: 'other', name, blocked: true, width: CLUMP_SIZE, height: CLUMP_SIZE },
    })),
  ),
);

/** Where things grow wild. The yard, the exits and the arrival tiles are firm ground, so they stay open. */
const field = onceEach((type: FarmType): Point[] => {
  const farm = maps(type).get(FARM);
  if (!farm) return [];
  const covered = clumps(type).map(
    ({ x, y }): Rect => ({ from: { x, y }, to: { x: x + CLUMP_SIZE - 1, y: y + CLUMP_SIZE - 1 } }),
  );
  const corner = { x: (farm.rows[0]?.length ?? 0) - 1, y: farm.rows.length - 1 };
  return tilesOf({ from: { x: 0, y: 0 }, to: corner }).filter(
    (tile) => groundAt(farm, tile) === GROUND.diggable && !covered.some((rect) => contains(rect, tile)),
  );
});

/** What grows on each tile of the farm that has this seed. */
function wildGrowthOf(seed: number): (tile: Point) => SimThing | undefined {
  const { wildGrowth, grassPatches } = clearingRules();
  const { size, chance, density } = grassPatches;
  const odds = GROWTH.map((kind) => ({
    kind,
    share: wildGrowth[kind],
    debris: kind === 'tree' || kind === 'sapling' ? undefined : WILD[kind],
  }));
  const [wild, grass] = [drawByTile(seed, 'wild'), drawByTile(seed, 'grass')];
  const [stages, species] = [drawByTile(seed, 'stage'), drawByTile(seed, 'species')];
  return ({ x, y }) => {
    let roll = wild(x, y);
    if (roll < density && grass(Math.floor(x / size), Math.floor(y / size)) < chance) return WILD.grass;
    for (const { kind, share, debris } of odds) {
      roll -= share;
      if (roll >= 0) continue;
      if (debris) return debris;
      const stage = kind === 'tree' ? MATURE : Math.floor(stages(x, y) * MATURE);
      return TREES[stage]?.[Math.floor(species(x, y) * SPECIES.length)];
    }
    return undefined;
  };
}

/** What covers the Farm of a new game. */
export function overgrowth(seed: number, type: FarmType): StartTile[] {
  const wild = [...clumps(type)];
  const growthAt = wildGrowthOf(seed);
  for (const tile of field(type)) {
    const thing = growthAt(tile);
    if (thing) wild.push({ x: tile.x, y: tile.y, thing });
  }
  return wild;
}
