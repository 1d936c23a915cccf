// Hay, from the grass to the silo, the hopper and the troughs.
import { HAY, HOPPER } from '../../../../../harness/contract/protocol/animals.js';
import { samePoint } from '../../../../../harness/contract/protocol/geometry.js';
import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { itemNamed, type Stack, spend, stow } from '../../core/bag.js';
import { BARE, type SimThing } from '../../core/cell.js';
import { blocked, DONE, type Outcome } from '../../core/script.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { homeNamed, troughsOf } from './rooms.js';
import { changeRanch, hayCapacity, ranchOf, type SimBuilding } from './state.js';
import { animalRules } from './tables.js';

/** What no tool moves: a hopper, or the hay on a trough. */
export function fixture(name: string): SimThing {
  return { kind: 'other', name, blocked: true };
}

function holds(world: SimWorld, place: Place, name: string): boolean {
  const { thing } = world.cell(place);
  return thing?.kind === 'other' && thing.name === name;
}

function emptyTroughs(world: SimWorld, building: SimBuilding): Place[] {
  return troughsOf(building).filter((place) => !world.cell(place).thing);
}

/** Returns how many it filled. */
export function fillTroughs(world: SimWorld, building: SimBuilding, most: number): number {
  const troughs = emptyTroughs(world, building).slice(0, most);
  for (const place of troughs) world.setCell(place, { thing: fixture(HAY) });
  return troughs.length;
}

/** Whether there was any. */
export function eatHay(world: SimWorld, building: SimBuilding): boolean {
  const trough = troughsOf(building).find((place) => holds(world, place, HAY));
  if (trough) world.setCell(trough, BARE);
  return trough !== undefined;
}

export function storeMownGrass(world: SimWorld, blade: Item, place: Place): void {
  const ranch = ranchOf(world);
  if (ranch.hay >= hayCapacity(ranch)) return;
  const { hayChance, winterHay } = animalRules();
  const chance = (hayChance[blade.name] ?? 0) * (world.date.season === 'winter' ? winterHay : 1);
  if (world.draw('hay', place) >= chance) return;
  changeRanch(world, { hay: ranch.hay + 1 });
  world.count('hayCut');
}

/** A hopper gives a piece for each animal that lives there, but no more than the troughs have room for. */
export function drawingHay(world: SimWorld, actor: Actor, place: Place): (() => void) | undefined {
  const home = holds(world, place, HOPPER) ? homeNamed(world, place.location) : undefined;
  if (!home) return undefined;
  return () => {
    const { animals, hay } = ranchOf(world);
    const mouths = Math.max(1, animals.filter((animal) => animal.home === home.name).length);
    const count = Math.min(mouths, hay, emptyTroughs(world, home).length);
    changeRanch(world, { hay: hay - stow(actor.bag, itemNamed(HAY, count)) });
  };
}

export function putInTrough(world: SimWorld, actor: Actor, place: Place, stack: Stack): Outcome | undefined {
  if (!world.map(place.location).troughs?.some((trough) => samePoint(trough, place))) return undefined;
  if (stack.name !== HAY) return blocked('no_item');
  if (actor !== world.farmer) return blocked('farmer_only');
  if (world.cell(place).thing) return DONE;
  spend(actor.bag, stack);
  world.setCell(place, { thing: fixture(HAY) });
  world.count('hayPlaced');
  return DONE;
}
