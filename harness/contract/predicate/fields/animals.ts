import { type Animal, PETS } from '../../protocol/animals.js';
import { hayInSilos, hungryIn } from '../../protocol/ranch.js';

import { deedsBy, deedTotal, type Field, ITEM, number, oneOf, type WorldFields, withTool } from './table.js';

const TYPES = [
  'White Chicken',
  'Brown Chicken',
  'Duck',
  'Rabbit',
  'White Cow',
  'Brown Cow',
  'Goat',
  'Sheep',
  'Pig',
  ...PETS,
];

function animalCount(wanted: (animal: Animal) => boolean): Field<unknown> {
  return number(({ animals }) => [...animals.values()].filter(wanted).length);
}

export const ANIMALS: WorldFields = withTool('tend', {
  fields: {
    animals: animalCount(() => true),
    unpettedAnimals: animalCount(({ pettedToday }) => !pettedToday),
    animalsOutside: animalCount(({ type, home, location }) => !PETS.includes(type) && location !== home),
    fullPetBowls: animalCount(({ bowl }) => bowl?.watered === true),
    hungryAnimals: number((state) =>
      [...state.buildings.keys()].reduce((sum, home) => sum + hungryIn(state, home), 0),
    ),
    openAnimalDoors: number(
      ({ buildings }) => [...buildings.values()].filter(({ animalDoor }) => animalDoor?.open).length,
    ),
    siloHay: number(hayInSilos),
    hayCut: number(({ counters }) => counters.get('hayCut') ?? 0),
    hayPlaced: number(({ counters }) => counters.get('hayPlaced') ?? 0),
    petted: deedTotal('petted'),
    produce: deedTotal('produce'),
  },
  families: {
    petted: deedsBy('petted', oneOf('animal', TYPES)),
    produce: deedsBy('produce', ITEM),
  },
});
