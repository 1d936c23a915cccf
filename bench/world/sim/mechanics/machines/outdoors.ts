// The machines that work by the night: bee houses, worm bins, mushroom logs and tappers, which fill by themselves, and crab pots.
import { byReadingOrder } from '../../../../../harness/contract/protocol/geometry.js';
import { floorOf, GROUND } from '../../../../../harness/contract/protocol/state.js';
import { draw } from '../../../../base/random.js';
import { itemNamed, type Stack, spend } from '../../core/bag.js';
import type { ThingKinds } from '../../core/cell.js';
import { placeName, refuse, replaceThing } from '../../core/edits.js';
import { catalogue } from '../../core/items.js';
import { FARM, groundAt } from '../../core/maps.js';
import { type EditOf, PASS } from '../../core/mechanic.js';
import { perkOf } from '../../core/perks.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { MATURE } from '../clearing/things.js';
import { placed, placeItem } from '../placing/placed.js';
import { fill, isEmptyMachine, minutesOf } from './batches.js';
import { mushroomsAt } from './mushrooms.js';
import { countOf, honeyAt } from './outputs.js';
import { BEE_HOUSE, CRAB_POT, LIGHTNING_ROD, MUSHROOM_LOG, machineRules, TAPPER } from './tables.js';

export function tap(world: SimWorld, place: Place, tree: ThingKinds['tree']): void {
  const { output, nights } = machineRules().tapper[tree.species ?? 'oak'];
  fill(world, place, { name: TAPPER, output: itemNamed(output, 1), tree }, minutesOf(world, nights));
}

/** Sets an empty machine on the tile to work, if it needs nothing put in. */
export function startByItself(world: SimWorld, place: Place): void {
  const { thing } = world.cell(place);
  if (!isEmptyMachine(thing)) return;
  const { name } = thing;
  const { beeHouse, wormBins, mushroomLog } = machineRules();
  const worms = wormBins[name];
  if (worms) {
    const output = itemNamed(worms.output, countOf(worms, world.draw('worms', place)));
    fill(world, place, { name, output }, minutesOf(world, 1));
  } else if (name === MUSHROOM_LOG) {
    fill(world, place, { name, output: mushroomsAt(world, place) }, minutesOf(world, mushroomLog.nights));
  } else if (name === CRAB_POT && perkOf(world.farmer, 'baitSpared')) {
    fill(world, place, { name, output: itemNamed('Bait', 1), baited: true }, minutesOf(world, 1));
  } else if (
    name === BEE_HOUSE &&
    world.date.season !== beeHouse.restsIn &&
    world.map(place.location).outdoors
  ) {
    fill(world, place, { name, output: honeyAt(world, place) }, minutesOf(world, beeHouse.nights));
  }
}

function machinesNamed(
  world: SimWorld,
  name: string,
  locations: Iterable<string> = world.maps.keys(),
): Place[] {
  return [...locations].flatMap((location) =>
    world.placesWhere(location, ({ thing }) => thing && 'name' in thing && thing.name === name),
  );
}

/** For the pots that stood empty when the farmer became a Luremaster. */
export function startPots(world: SimWorld): void {
  if (perkOf(world.farmer, 'baitSpared'))
    for (const pot of machinesNamed(world, CRAB_POT)) startByItself(world, pot);
}

/** The day's lightning, all at once as it ends. */
export function chargeRods(world: SimWorld): void {
  if (world.weather !== 'storm') return;
  const { output, bolts } = machineRules().lightningRod;
  // Sorted, so that the order in which they were placed makes no difference.
  const rods = machinesNamed(world, LIGHTNING_ROD, [FARM]).sort(byReadingOrder);
  const empty = rods.filter((rod) => isEmptyMachine(world.cell(rod).thing));
  for (let bolt = 0; bolt < bolts; bolt++) {
    const missed = draw(world.seed, world.daysPlayed, 'bolt', bolt) < (1 - empty.length / rods.length) ** 2;
    const rod = missed ? undefined : empty.shift();
    if (rod) fill(world, rod, { name: LIGHTNING_ROD, output: itemNamed(output, 1) }, minutesOf(world, 1));
  }
}

/** Winter empties the bee houses, and spring starts them again. */
export function turnSeason(world: SimWorld): void {
  const resting = world.date.season === machineRules().beeHouse.restsIn;
  for (const hive of machinesNamed(world, BEE_HOUSE)) {
    if (resting) world.setCell(hive, { ...world.cell(hive), thing: placed(BEE_HOUSE) });
    else startByItself(world, hive);
  }
}

/** A pot floats where there is water on two opposite sides of it, outside the mines. */
function floats(world: SimWorld, { location, x, y }: Place): boolean {
  const wet = (dx: number, dy: number): boolean =>
    groundAt(world.map(location), { x: x + dx, y: y + dy }) === GROUND.water;
  return floorOf(location) === 0 && wet(0, 0) && ((wet(-1, 0) && wet(1, 0)) || (wet(0, -1) && wet(0, 1)));
}

function fillsItself(name: string): boolean {
  return name === BEE_HOUSE || name === MUSHROOM_LOG || name in machineRules().wormBins;
}

/** Answers for these machines alone, whether or not the tile takes one. */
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
  } else if (fillsItself(item.name)) placeItem(world, actor, item, place);
  else return undefined;
  startByItself(world, place);
  return 'used';
}

/** The `object` edit, for these machines. */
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
  } else if (name && fillsItself(name)) replaceThing(world, edit, placed(name));
  else return PASS;
  startByItself(world, edit);
  return undefined;
}
