// The buildings, the animals and the hay. Each change replaces the whole `Ranch`, so a read can tell at a glance that there was none.
import {
  type Animal,
  type BuildingType,
  type FarmBuilding,
  PRODUCE_TOOLS,
} from '../../../../../harness/contract/protocol/animals.js';
import type { Point } from '../../../../../harness/contract/protocol/geometry.js';
import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { FARM } from '../../core/maps.js';
import { defineState } from '../../core/mechanic.js';
import type { Place, SimWorld } from '../../core/world.js';
import { animalRules, planOf, speciesOf } from './tables.js';

export interface SimBuilding extends Point {
  /** `Coop`, `Coop2`, `Silo`: its family, numbered from the second on. */
  readonly name: string;
  readonly type: BuildingType;
  readonly doorOpen: boolean;
}

export interface SimAnimal extends Readonly<Omit<Animal, 'adult' | 'produce' | 'bowl'>> {
  readonly name: string;
  readonly mood: number;
  /** Nights on which it was fed. */
  readonly age: number;
  readonly sinceProduce: number;
  /** Waits to be milked, shorn or dug up. */
  readonly produce?: Item | undefined;
}

export interface SimPet extends Readonly<Pick<Animal, 'type' | 'friendship' | 'pettedToday'>> {
  readonly name: string;
  readonly bowl: Point;
  readonly watered: boolean;
}

export interface Ranch {
  /** The first pet has the first bowl, and so on. */
  readonly pets: readonly SimPet[];
  readonly bowls: readonly Point[];
  readonly buildings: readonly SimBuilding[];
  readonly animals: readonly SimAnimal[];
  readonly hay: number;
}

declare module '../../core/start.js' {
  interface SaveStart {
    readonly ranch?: Omit<Ranch, 'bowls'>;
  }
}

const stateOf = defineState<{ ranch: Ranch }>('animals', () => ({
  ranch: { buildings: [], animals: [], pets: [], bowls: [], hay: 0 },
}));

export function ranchOf(world: SimWorld): Ranch {
  return stateOf(world).ranch;
}

export function changeRanch(world: SimWorld, change: Partial<Ranch>): void {
  stateOf(world).ranch = { ...ranchOf(world), ...change };
}

/** Keeps friendship and mood within their bounds. */
export function bounded(animal: SimAnimal): SimAnimal {
  const { care, mood } = animalRules();
  const within = (value: number, most: number): number => Math.max(0, Math.min(most, Math.floor(value)));
  return {
    ...animal,
    friendship: within(animal.friendship, care.most),
    mood: within(animal.mood, mood.most),
  };
}

export function changeAnimal(world: SimWorld, { name }: SimAnimal, change: Partial<SimAnimal>): void {
  const animals = ranchOf(world).animals.map((one) =>
    one.name === name ? bounded({ ...one, ...change }) : one,
  );
  changeRanch(world, { animals });
}

/** The name, or with the first number from 2 that makes it differ from the others'. */
export function numbered(name: string, others: readonly { readonly name: string }[]): string {
  const taken = new Set(others.map((other) => other.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name}${number}`;
  return free;
}

export function isAdult(animal: SimAnimal): boolean {
  return animal.age >= speciesOf(animal).matures;
}

export function animalDoorOf(building: SimBuilding): Point | undefined {
  const offset = planOf(building).house?.doors.animal;
  return offset && { x: building.x + offset[0], y: building.y + offset[1] };
}

export function hayCapacity({ buildings }: Ranch): number {
  return buildings.reduce(
    (sum, building) => sum + (planOf(building).house ? 0 : planOf(building).capacity),
    0,
  );
}

export function priceOf(animal: SimAnimal): number {
  const { breeds, resale, care } = animalRules();
  const price = breeds[speciesOf(animal).breed]?.price ?? 0;
  return Math.floor((price * (animal.friendship + resale * care.most)) / care.most);
}

function animalRecord(animal: SimAnimal): Animal {
  const { type, home, location, x, y, friendship, mood, pettedToday, full, produce } = animal;
  const record = {
    type,
    home,
    location,
    x,
    y,
    adult: isAdult(animal),
    friendship,
    mood,
    pettedToday,
    full,
    price: priceOf(animal),
  };
  const tool = speciesOf(animal).taken;
  return produce && PRODUCE_TOOLS.includes(tool)
    ? { ...record, produce: { name: produce.name, tool } }
    : record;
}

export function seatOf({ bowl }: SimPet): Place {
  return { location: FARM, x: bowl.x - 1, y: bowl.y };
}

function petRecord(pet: SimPet): Animal {
  const { type, friendship, pettedToday, bowl, watered } = pet;
  return {
    type,
    home: FARM,
    ...seatOf(pet),
    adult: true,
    friendship,
    pettedToday,
    full: true,
    bowl: { ...bowl, watered },
  };
}

interface Records {
  readonly animals: Record<string, Animal>;
  readonly buildings: Record<string, FarmBuilding>;
}

const published = new WeakMap<Ranch, Records>();

export function recordsOf(world: SimWorld): Records {
  const ranch = ranchOf(world);
  const known = published.get(ranch);
  if (known) return known;
  let hayLeft = ranch.hay;
  const buildings = ranch.buildings.map((building): [string, FarmBuilding] => {
    const { name, type, x, y, doorOpen } = building;
    const { capacity } = planOf(building);
    const door = animalDoorOf(building);
    if (door) return [name, { type, x, y, capacity, animalDoor: { ...door, open: doorOpen } }];
    if (type !== 'silo') return [name, { type, x, y, capacity }];
    const hay = Math.min(hayLeft, capacity);
    hayLeft -= hay;
    return [name, { type, x, y, capacity, hay }];
  });
  const records = {
    animals: Object.fromEntries([
      ...ranch.animals.map((animal) => [animal.name, animalRecord(animal)] as const),
      ...ranch.pets.map((pet) => [pet.name, petRecord(pet)] as const),
    ]),
    buildings: Object.fromEntries(buildings),
  };
  published.set(ranch, records);
  return records;
}
