// The machines that work by the night: bee houses and tappers, which fill by themselves, and crab pots.
import { floorOf, GROUND } from '../../../../../harness/contract/protocol/state.js';
import { itemNamed, type Stack, spend } from '../../core/bag.js';
import type { ThingKinds } from '../../core/cell.js';
import { placeName, refuse, replaceThing } from '../../core/edits.js';
import { catalogue } from '../../core/items.js';
import { groundAt } from '../../core/maps.js';
import { type EditOf, PASS } from '../../core/mechanic.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { MATURE } from '../clearing/things.js';
import { placed, placeItem } from '../placing/placed.js';
import { fill, isEmptyMachine, minutesOf } from './batches.js';
import { honeyAt } from './outputs.js';
import { BEE_HOUSE, CRAB_POT, machineRules, TAPPER } from './tables.js';

export function tap(world: SimWorld, place: Place, tree: ThingKinds['tree']): void {
  const { output, nights } = machineRules().tapper[tree.species ?? 'oak'];
  fill(world, place, { name: TAPPER, output: itemNamed(output, 1), tree }, minutesOf(world, nights));
}

/** Sets the bees to work, if an empty bee house is on the tile and they can. */
export function startBees(world: SimWorld, place: Place): void {
  const { thing } = world.cell(place);
  const { nights, restsIn } = machineRules().beeHouse;
  if (!isEmptyMachine(thing) || thing.name !== BEE_HOUSE) return;
  if (world.date.season === restsIn || !world.map(place.location).outdoors) return;
  fill(world, place, { name: BEE_HOUSE, output: honeyAt(world, place) }, minutesOf(world, nights));
}

/** Winter empties the bee houses, and spring starts them again. */
export function turnSeason(world: SimWorld): void {
  const resting = world.date.season === machineRules().beeHouse.restsIn;
  for (const location of world.maps.keys()) {
    const hives = world.placesWhere(
      location,
      ({ thing }) => thing && 'name' in thing && thing.name === BEE_HOUSE,
    );
    for (const hive of hives) {
      if (resting) world.setCell(hive, { ...world.cell(hive), thing: placed(BEE_HOUSE) });
      else startBees(world, hive);
    }
  }
}

/** A pot floats where there is water on two opposite sides of it, outside the mines. */
function floats(world: SimWorld, { location, x, y }: Place): boolean {
  const wet = (dx: number, dy: number): boolean =>
    groundAt(world.map(location), { x: x + dx, y: y + dy }) === GROUND.water;
  return floorOf(location) === 0 && wet(0, 0) && ((wet(-1, 0) && wet(1, 0)) || (wet(0, -1) && wet(0, 1)));
}

/** Answers for these three machines alone, whether or not the tile takes one. */
export function setDown(world: SimWorld, actor: Actor, item: Stack, place: Place): 'used' | undefined {
  const { thing } = world.cell(place);
  if (item.name === TAPPER) {
    if (thing?.kind !== 'tree' || thing.stage < MATURE || !thing.species) return 'used';
    tap(world, place, thing);
    spend(actor.bag, item);
  } else if (item.name === CRAB_POT) {
    if (thing || !floats(world, place)) return 'used';
    world.setCell(place, { thing: placed(CRAB_POT) });
    spend(actor.bag, item);
  } else if (item.name === BEE_HOUSE) {
    placeItem(world, actor, item, place);
    startBees(world, place);
  } else return undefined;
  return 'used';
}

/** The `object` edit, for these three machines. */
export function putDown(world: SimWorld, edit: EditOf<'object'>): typeof PASS | undefined {
  const name = catalogue().itemById.get(edit.item)?.name;
  if (edit.holds.length > 0) return PASS;
  if (name === CRAB_POT) {
    if (!floats(world, edit))
      refuse(`A Crab Pot needs water on ${placeName(edit)}, and on two opposite sides.`);
    world.setCell(edit, { thing: placed(name) });
  } else if (name === TAPPER) {
    const oak = { kind: 'tree', stage: MATURE, species: 'oak' } as const;
    replaceThing(world, edit, oak);
    tap(world, edit, oak);
  } else if (name === BEE_HOUSE) {
    replaceThing(world, edit, placed(name));
    startBees(world, edit);
  } else return PASS;
  return undefined;
}
