import { rectAround, samePoint, tilesOf } from '../../../../../harness/contract/protocol/geometry.js';
import { ARTIFACT_SPOT } from '../../../../../harness/contract/protocol/grounds.js';
import { GROUND } from '../../../../../harness/contract/protocol/state.js';
import { fits, itemNamed, type Stack, spend, stow } from '../../core/bag.js';
import type { Cell, SimThing, ThingKinds } from '../../core/cell.js';
import { QUALITIES } from '../../core/items.js';
import { farmlandIn, GREENHOUSE, groundAt } from '../../core/maps.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { countPlanted } from '../clearing/tally.js';
import { orchardRules } from './tables.js';

declare module '../../core/cell.js' {
  interface ThingKinds {
    /** Once it is grown, `daysLeft` goes on below 0, and so gives its age. */
    fruitTree: {
      readonly kind: 'fruitTree';
      readonly fruit: string;
      readonly daysLeft: number;
      readonly count: number;
    };
  }
}

type FruitTree = ThingKinds['fruitTree'];

/** Whether a player may plant something in the ground here. */
export function isPlantable(world: SimWorld, place: Place): boolean {
  const { soil, thing } = world.cell(place);
  const map = world.map(place.location);
  const hasLight = map.outdoors || place.location === GREENHOUSE;
  return !soil && !thing && hasLight && groundAt(map, place) === GROUND.diggable && world.hasRoom(place);
}

export function plantThing(world: SimWorld, actor: Actor, item: Stack, place: Place, thing: SimThing): void {
  world.setCell(place, { thing });
  spend(actor.bag, item);
  countPlanted(world, item.name);
}

function cellsAround(world: SimWorld, place: Place, radius: number): Cell[] {
  return tilesOf(rectAround(place, radius))
    .filter((tile) => !samePoint(tile, place))
    .map((tile) => world.cell({ ...place, ...tile }));
}

function isCrowded(world: SimWorld, place: Place): boolean {
  return cellsAround(world, place, 1).some(
    ({ soil, thing }) =>
      soil || (thing && thing.kind !== 'grass' && !(thing.kind === 'other' && thing.name === ARTIFACT_SPOT)),
  );
}

export function plantSapling(world: SimWorld, actor: Actor, item: Stack, fruit: string, place: Place): void {
  const { days, spacing } = orchardRules();
  if (!farmlandIn(world.maps).includes(place.location)) return;
  if (!isPlantable(world, place) || isCrowded(world, place)) return;
  if (cellsAround(world, place, spacing).some(({ thing }) => thing?.kind === 'fruitTree')) return;
  plantThing(world, actor, item, place, { kind: 'fruitTree', fruit, daysLeft: days, count: 0 });
}

/** The deed that shakes its fruit down; undefined if it has none, or the bag has no room for it all. */
export function picking(
  world: SimWorld,
  actor: Actor,
  tree: FruitTree,
  place: Place,
): (() => void) | undefined {
  const years = Math.floor(-tree.daysLeft / orchardRules().daysPerQuality);
  const fruit = itemNamed(tree.fruit, tree.count, QUALITIES[Math.min(years, QUALITIES.length - 1)]);
  if (tree.count === 0 || !fits(actor.bag, fruit)) return undefined;
  return () => {
    world.count(`picked.${tree.fruit}`, stow(actor.bag, fruit));
    world.setCell(place, { thing: { ...tree, count: 0 } });
  };
}

export function growFruit(world: SimWorld, location: string): void {
  const { trees, holds } = orchardRules();
  const season = location === GREENHOUSE ? undefined : world.date.season;
  for (const place of world.placesWhere(location, ({ thing }) => thing?.kind === 'fruitTree')) {
    const { thing } = world.cell(place);
    if (thing?.kind !== 'fruitTree' || (thing.daysLeft > 0 && isCrowded(world, place))) continue;
    const daysLeft = thing.daysLeft - 1;
    const inSeason = !season || trees.some((tree) => tree.fruit === thing.fruit && tree.season === season);
    const bears = daysLeft <= 0 && inSeason;
    const count = season === 'winter' ? 0 : Math.min(holds, thing.count + Number(bears));
    world.setCell(place, { thing: { ...thing, daysLeft, count } });
  }
}
