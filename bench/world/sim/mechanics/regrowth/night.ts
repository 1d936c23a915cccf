import {
  byReadingOrder,
  DIRECTIONS,
  rectAround,
  tilesOf,
} from '../../../../../harness/contract/protocol/geometry.js';
import { drawByTile } from '../../../../base/random.js';
import type { Cell, ThingKinds } from '../../core/cell.js';
import { between } from '../../core/draws.js';
import { FARM } from '../../core/maps.js';
import type { Place, SimWorld } from '../../core/world.js';
import { MATURE } from '../clearing/things.js';
import { isPlantable } from '../orchard/trees.js';
import { regrowthRules } from './tables.js';

const GROWTH = { grass: { thing: { kind: 'grass' } }, weeds: { thing: { kind: 'weeds' } } } as const;

/** Tonight's draw for one purpose at a tile. A farm has a thousand tiles to ask about. */
type Rolls = (purpose: string) => (x: number, y: number) => number;

function isGrown({ thing }: Cell): boolean {
  return thing?.kind === 'tree' && thing.stage >= MATURE;
}

function growSapling(world: SimWorld, place: Place, tree: ThingKinds['tree']): void {
  const lucky =
    world.date.season !== 'winter' && world.draw('tree growth', place) < regrowthRules().treeGrowth;
  if (!lucky && !tree.fertilized) return;
  const stage = tree.stage + 1;
  // Two grown trees never stand side by side.
  if (
    stage === MATURE &&
    tilesOf(rectAround(place, 1)).some((tile) => isGrown(world.cell({ ...place, ...tile })))
  )
    return;
  world.setCell(place, { thing: { ...tree, stage, health: undefined } });
}

/** In reading order, so that the order in which tiles were worked makes no difference. */
function inOrder(places: Place[]): Place[] {
  return places.sort(byReadingOrder);
}

function growSaplings(world: SimWorld): void {
  for (const location of world.cells.keys()) {
    const saplings = world.placesWhere(
      location,
      ({ thing }) => thing?.kind === 'tree' && thing.stage < MATURE,
    );
    for (const place of inOrder(saplings)) {
      const { thing } = world.cell(place);
      if (thing?.kind === 'tree') growSapling(world, place, thing);
    }
  }
}

function takeRoot(world: SimWorld, x: number, y: number, cell: Cell): void {
  const place = { location: FARM, x, y };
  if (isPlantable(world, place)) world.setCell(place, cell);
}

function spread(world: SimWorld, rolls: Rolls): void {
  const { spreading, treeSeeding } = regrowthRules();
  const [tries, across, down] = [rolls('spreads'), rolls('across'), rolls('down')];
  const chanceOf = (cell: Cell): number => {
    const kind = cell.thing?.kind;
    if (kind === 'grass' || kind === 'weeds') return spreading[kind];
    return isGrown(cell) ? treeSeeding.chance : 0;
  };
  const parents = world
    .placesWhere(FARM, chanceOf)
    .filter((at) => tries(at.x, at.y) < chanceOf(world.cell(at)));
  for (const parent of inOrder(parents)) {
    const { x, y } = parent;
    const { thing } = world.cell(parent);
    if (thing?.kind === 'tree') {
      const off = (roll: number): number => between(-treeSeeding.range, treeSeeding.range, roll);
      const seed = { kind: 'tree', stage: 0, species: thing.species } as const;
      takeRoot(world, x + off(across(x, y)), y + off(down(x, y)), { thing: seed });
    } else if (thing?.kind === 'grass' || thing?.kind === 'weeds') {
      const step = DIRECTIONS[between(0, DIRECTIONS.length - 1, across(x, y))];
      if (step) takeRoot(world, x + step.x, y + step.y, GROWTH[thing.kind]);
    }
  }
}

function scatterWeeds(world: SimWorld, rolls: Rolls): void {
  const { rows } = world.map(FARM);
  const roll = rolls('season weeds');
  for (let weed = 0; weed < regrowthRules().seasonWeeds; weed++) {
    const x = Math.floor(roll(weed, 0) * (rows[0]?.length ?? 0));
    takeRoot(world, x, Math.floor(roll(weed, 1) * rows.length), GROWTH.weeds);
  }
}

export function regrow(world: SimWorld): void {
  const { season, day } = world.date;
  const rolls: Rolls = (purpose) => drawByTile(world.seed, `${purpose} ${world.daysPlayed}`);
  growSaplings(world);
  if (season !== 'winter') {
    spread(world, rolls);
    if (day === 1) scatterWeeds(world, rolls);
  } else if (day === 1) {
    for (const [location, { outdoors }] of world.maps) {
      for (const place of world.placesWhere(location, ({ thing }) => outdoors && thing?.kind === 'weeds'))
        world.wipe(place);
    }
  }
}
