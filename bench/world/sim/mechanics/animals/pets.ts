// Cats, dogs and turtles. Each sits by its bowl all day.
import { type Point, samePoint } from '../../../../../harness/contract/protocol/geometry.js';
import type { Building } from '../../../saves/format/locations.js';
import { type Stack, waterIn } from '../../core/bag.js';
import { isWet } from '../../core/calendar.js';
import { refuse } from '../../core/edits.js';
import { FARM } from '../../core/maps.js';
import type { EditOf } from '../../core/mechanic.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { changeRanch, ranchOf, type SimPet, seatOf } from './state.js';
import { animalRules } from './tables.js';

export const PET_BOWL = 'Pet Bowl';

/** The tile of each bowl that is watered: its bottom left, since our maps have a cliff to the right of most. */
export function bowlsAmong(buildings: readonly Building[]): Point[] {
  return buildings
    .filter(({ type }) => type === PET_BOWL)
    .map(({ x, y, height }) => ({ x, y: y + height - 1 }));
}

function changePet(world: SimWorld, pet: SimPet, change: Partial<SimPet>): void {
  const friendship = Math.min(animalRules().care.most, change.friendship ?? pet.friendship);
  const pets = ranchOf(world).pets.map((one) =>
    one.name === pet.name ? { ...one, ...change, friendship } : one,
  );
  changeRanch(world, { pets });
}

export function stroking(world: SimWorld, actor: Actor, place: Place): (() => void) | undefined {
  if (actor !== world.farmer || place.location !== FARM) return undefined;
  const pet = ranchOf(world).pets.find((one) => !one.pettedToday && samePoint(seatOf(one), place));
  if (!pet || world.cell(place).thing?.kind === 'pickup') return undefined;
  return () => {
    changePet(world, pet, { pettedToday: true, friendship: pet.friendship + animalRules().petCare.petted });
    world.count(`petted.${pet.type}`);
  };
}

/** The water itself is spent as on any other tile. */
export function fillBowl(world: SimWorld, can: Stack, place: Place): void {
  const pet = ranchOf(world).pets.find(({ bowl }) => samePoint(bowl, place));
  if (!pet || pet.watered || place.location !== FARM || waterIn(can) <= 0) return;
  changePet(world, pet, { watered: true });
  world.count('bowlsFilled');
}

/** Rain fills a bowl, and a pet gains nothing from its bowl on a rainy morning. */
export function passPetNight(world: SimWorld): void {
  const rains = isWet(world.weather);
  for (const pet of ranchOf(world).pets) {
    const gain = pet.watered && !rains ? animalRules().petCare.watered : 0;
    changePet(world, pet, { pettedToday: false, watered: rains, friendship: pet.friendship + gain });
  }
}

export function adoptPet(world: SimWorld, { animal: type, name, home, friendship }: EditOf<'animal'>): void {
  const { pets, bowls } = ranchOf(world);
  if (home !== FARM) refuse(`A ${type} cannot live in ${home}.`);
  const bowl = bowls[pets.length] ?? refuse('The Farm has no free Pet Bowl.');
  changeRanch(world, {
    pets: [...pets, { name, type, friendship, pettedToday: false, watered: false, bowl }],
  });
}
