// Animal doors. At each step of the clock, animals go out through an open one to graze, or come home.
import { TICKS_PER_TEN_MINUTES } from '../../../../../harness/contract/protocol/actions.js';
import { parseTileKey, samePoint } from '../../../../../harness/contract/protocol/geometry.js';
import { draw } from '../../../../base/random.js';
import { isWet, timeAfter } from '../../core/calendar.js';
import { FARM, stepsFrom } from '../../core/maps.js';
import type { Place, SimWorld } from '../../core/world.js';
import { isVacant, stallIn } from './rooms.js';
import {
  animalDoorOf,
  changeAnimal,
  changeRanch,
  isAdult,
  ranchOf,
  type SimAnimal,
  type SimBuilding,
} from './state.js';
import { animalRules, planOf, speciesOf } from './tables.js';

export function movingDoor(world: SimWorld, place: Place): (() => void) | undefined {
  if (place.location !== FARM) return undefined;
  const isHere = (building: SimBuilding): boolean => {
    const door = animalDoorOf(building);
    return door !== undefined && samePoint(door, place);
  };
  const { buildings } = ranchOf(world);
  const building = buildings.find(isHere);
  if (!building) return undefined;
  return () => {
    if (building.doorOpen) world.count(`doorsClosed.${planOf(building).name}`);
    changeRanch(world, {
      buildings: buildings.map((one) => (isHere(one) ? { ...one, doorOpen: !one.doorOpen } : one)),
    });
  };
}

/** The tiles that can be walked to from the animal door, nearest first. */
function pastureOf(world: SimWorld, building: SimBuilding): Place[] {
  const door = animalDoorOf(building) ?? building;
  const start = { location: FARM, x: door.x, y: door.y + 1 };
  if (!world.isFree(start)) return [];
  const reached = stepsFrom(start, ({ x, y }) => world.isFree({ location: FARM, x, y }));
  return [...reached.keys()].map((key) => ({ location: FARM, ...parseTileKey(key) }));
}

function digTruffles(world: SimWorld, pig: SimAnimal, pasture: readonly Place[]): void {
  const { produce: item } = pig;
  if (!item || !isAdult(pig) || speciesOf(pig).taken !== 'dug') return;
  // Only on tiles that stand apart, so that truffles close no way.
  const sites = pasture.filter((at) => at.x % 2 === 0 && at.y % 2 === 0);
  const again = pig.friendship / animalRules().truffleFriendship;
  for (let dug = 0; ; dug++) {
    const site = sites.find((at) => !world.cell(at).thing && !world.cell(at).soil && isVacant(world, at));
    if (!site) return;
    world.setCell(site, { thing: { kind: 'pickup', item } });
    changeAnimal(world, pig, { produce: undefined });
    if (draw(world.seed, world.daysPlayed, 'truffle', pig.name, dug) >= again) return;
  }
}

function letOut(world: SimWorld, building: SimBuilding, herd: readonly SimAnimal[]): void {
  const { care, mood, tufts } = animalRules();
  const pasture = pastureOf(world, building);
  let tuftsLeft = 0;
  for (const animal of herd) {
    const appetite = animal.full ? 0 : tufts[speciesOf(animal).family];
    const grass =
      tuftsLeft < appetite ? pasture.find((at) => world.cell(at).thing?.kind === 'grass') : undefined;
    if (grass) {
      world.setCell(grass, { ...world.cell(grass), thing: undefined });
      tuftsLeft += tufts.tile;
    }
    const stand = grass && isVacant(world, grass) ? grass : pasture.find((at) => isVacant(world, at));
    if (stand) changeAnimal(world, animal, stand);
    if (appetite > 0 && tuftsLeft >= appetite) {
      tuftsLeft -= appetite;
      changeAnimal(world, animal, {
        full: true,
        mood: mood.most,
        friendship: animal.friendship + care.grazed,
      });
    }
    digTruffles(world, animal, pasture);
  }
}

/** Those that would go through an open door now. */
function movers(world: SimWorld, building: SimBuilding): SimAnimal[] {
  if (!building.doorOpen) return [];
  const isFair = !isWet(world.weather) && world.date.season !== 'winter';
  const from = isFair && timeAfter(world.clock) < animalRules().animalHours.home ? building.name : FARM;
  return ranchOf(world).animals.filter(({ home, location }) => home === building.name && location === from);
}

export function ticksToNextStep(world: SimWorld): number {
  const anyOpen = ranchOf(world).buildings.some(({ doorOpen }) => doorOpen);
  return anyOpen ? TICKS_PER_TEN_MINUTES - (world.clock % TICKS_PER_TEN_MINUTES) : Number.POSITIVE_INFINITY;
}

export function moveAnimals(world: SimWorld): void {
  if (world.isNight || world.clock === 0 || world.clock % TICKS_PER_TEN_MINUTES !== 0) return;
  for (const building of ranchOf(world).buildings) {
    const herd = movers(world, building);
    if (herd[0]?.location === building.name) letOut(world, building, herd);
    else for (const animal of herd) changeAnimal(world, animal, stallIn(world, building.name, animal.name));
  }
}
