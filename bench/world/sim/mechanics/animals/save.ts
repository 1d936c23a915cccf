import { HAY, HOPPER, INCUBATOR, PETS } from '../../../../../harness/contract/protocol/animals.js';
import type { Element } from '../../../saves/format/element.js';
import { readItem } from '../../../saves/format/items.js';
import { keep } from '../../../saves/format/keep.js';
import { filled, type SaveLocation } from '../../../saves/format/locations.js';
import type { Tally } from '../../../saves/format/unmodelled.js';
import { itemOf } from '../../core/bag.js';
import { catalogue } from '../../core/items.js';
import { type Interior, isLand } from '../../core/maps.js';
import { type SaveReading, startItem } from '../../core/saves.js';
import { fixture } from './hay.js';
import { chickIn } from './incubator.js';
import { bowlsAmong, PET_BOWL } from './pets.js';
import { BACK_ROW, interiorOf } from './rooms.js';
import { bounded, numbered, type SimAnimal, type SimBuilding, type SimPet } from './state.js';
import { isSpecies, planOf, roomOf, speciesOf, typeNamed } from './tables.js';

const TILE_PIXELS = 64;
/** The `fullness` from which an animal eats no hay. */
const FULL = 200;

const ANIMALS = keep('', {
  item: keep('', {
    value: keep('', {
      FarmAnimal: keep(
        'name type myID age friendshipTowardFarmer happiness fullness wasPet daysSinceLastLay currentProduce produceQuality',
        { Position: keep('X Y') },
      ),
    }),
  }),
});

/** An animal that was left outside starts the day at home. */
function readAnimal(animal: Element, type: string, name: string, home: Interior): SimAnimal {
  const tileAt = (axis: string): number =>
    Math.floor((animal.int(`Position/${axis}`) ?? 0) / TILE_PIXELS) + 1;
  const saved = { x: tileAt('X'), y: tileAt('Y') };
  const item = catalogue().itemById.get(`(O)${animal.text('currentProduce')}`);
  const carries = item && speciesOf({ type }).taken !== 'floor';
  return bounded({
    ...{ name, type, home: home.name, location: home.name },
    ...(isLand(home.map, saved) ? saved : { x: 2, y: BACK_ROW + 2 }),
    age: animal.int('age') ?? 0,
    friendship: animal.int('friendshipTowardFarmer') ?? 0,
    mood: animal.int('happiness') ?? 0,
    sinceProduce: animal.int('daysSinceLastLay') ?? 0,
    pettedToday: animal.flag('wasPet'),
    full: (animal.int('fullness') ?? 0) >= FULL,
    produce: carries ? itemOf(item, 1, animal.int('produceQuality') ?? 0) : undefined,
  });
}

/** Adds those that it can to `animals`. */
function readHerd(farm: Element, indoors: Element, home: Interior, animals: SimAnimal[], tally: Tally): void {
  const residents = indoors.all('animalsThatLiveHere/long').map(({ content }) => content.trim());
  const outside = farm
    .all('animals/item')
    .filter((item) => residents.includes(item.text('value/FarmAnimal/myID') ?? ''));
  for (const item of [...indoors.all('animals/item'), ...outside]) {
    const animal = item.one('value/FarmAnimal');
    const type = animal?.text('type');
    if (!animal || !type || !isSpecies(type)) continue;
    animals.push(readAnimal(animal, type, numbered(animal.text('name') ?? type, animals), home));
    tally.withdraw('animals');
  }
}

/** As many as have a bowl. Saves from before 1.6 list no bowl. */
function readPets(
  farm: SaveLocation,
  all: readonly SaveLocation[],
  animals: readonly SimAnimal[],
  tally: Tally,
): SimPet[] {
  const bowls = bowlsAmong(farm.buildings);
  const pets: SimPet[] = [];
  for (const pet of all.flatMap(({ element }) => element.all('characters/NPC'))) {
    const type = pet.text('petType') ?? pet.type ?? '';
    const bowl = bowls[pets.length];
    if (!bowl || !PETS.includes(type)) continue;
    const name = numbered(pet.text('name') ?? type, [...animals, ...pets]);
    pets.push({
      name,
      type,
      bowl,
      friendship: pet.int('friendshipTowardFarmer') ?? 0,
      pettedToday: false,
      watered: false,
    });
    tally.withdraw('pets and horses');
    tally.withdraw(`building: ${PET_BOWL}`);
  }
  return pets;
}

export const save: SaveReading = {
  keep: {
    location: keep('piecesOfHay', {
      animals: ANIMALS,
      characters: keep('', { NPC: keep('name petType friendshipTowardFarmer') }),
      buildings: keep('', {
        Building: keep('daysOfConstructionLeft animalDoorOpen', {
          indoors: keep('', { animals: ANIMALS, animalsThatLiveHere: keep('long') }),
        }),
      }),
    }),
  },
  object({ item: { name }, element }, tally) {
    const [held] = name === INCUBATOR ? filled(element, 'heldObject').map(readItem) : [];
    if (!held) return [HOPPER, HAY, INCUBATOR].includes(name) ? fixture(name) : undefined;
    const due = Math.max(0, element.int('minutesUntilReady') ?? 0);
    if (chickIn(held)) return { kind: 'loaded', name, output: startItem(held, tally), due };
    tally.add(`item: ${held.name}`);
    return fixture(name);
  },
  farm({ farm: land, locations }, tally, furnish) {
    const farm = land.element;
    const buildings: SimBuilding[] = [];
    const animals: SimAnimal[] = [];
    const interiors: Interior[] = [];
    for (const element of filled(farm, 'buildings/Building')) {
      const title = element.text('buildingType') ?? '';
      const type = typeNamed(title);
      if (!type || (element.int('daysOfConstructionLeft') ?? 0) > 0) continue;
      const { family } = planOf({ type });
      const house = roomOf({ type });
      const [x, y] = [element.need('tileX').asInt(), element.need('tileY').asInt()];
      const building = {
        name: numbered(family, buildings),
        type,
        x,
        y,
        doorOpen: element.flag('animalDoorOpen'),
      };
      buildings.push(building);
      tally.withdraw(`building: ${title}`);
      if (!house) continue;
      const indoors = element.one('indoors');
      const interior = interiorOf(building, house);
      interiors.push(interior);
      if (!indoors) continue;
      furnish(interior.name, indoors);
      readHerd(farm, indoors, interior, animals, tally);
    }
    const pets = readPets(land, locations, animals, tally);
    return { interiors, ranch: { buildings, animals, pets, hay: Math.max(0, farm.int('piecesOfHay') ?? 0) } };
  },
};
