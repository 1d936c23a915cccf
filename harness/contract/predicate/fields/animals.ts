import { sum } from '../../../base/collections.js';
import { type Animal, PETS } from '../../protocol/animals.js';
import { hayInSilos, hungryIn, troughsIn } from '../../protocol/ranch.js';
import { foldName } from '../../text/nearest.js';
import {
  deedsBy,
  deedTotal,
  type Family,
  type Field,
  ITEM,
  number,
  oneOf,
  type WorldFields,
  withTool,
} from './table.js';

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

/** The colour of a chicken or a cow is left to chance, so a goal can name either alone. */
const KIND = oneOf('animal', [...TYPES, 'Chicken', 'Cow']);

function isOfKind(type: string, kind: string): boolean {
  return [type, type.split(' ').at(-1) ?? ''].some((name) => foldName(name) === foldName(kind));
}

function byKind(deed: string): Family<undefined> {
  return {
    members: KIND,
    read: ({ counters }, kind) =>
      [...counters].reduce(
        (sum, [name, count]) =>
          name.startsWith(`${deed}.`) && isOfKind(name.slice(deed.length + 1), kind) ? sum + count : sum,
        0,
      ),
  };
}

function animalCount(wanted: (animal: Animal) => boolean): Field<unknown> {
  return number(({ animals }) => [...animals.values()].filter(wanted).length);
}

export const ANIMALS: WorldFields = withTool('tend', {
  fields: {
    animals: animalCount(() => true),
    unpettedAnimals: animalCount(({ pettedToday }) => !pettedToday),
    animalsOutside: animalCount(({ type, home, location }) => !PETS.includes(type) && location !== home),
    fullPetBowls: animalCount(({ bowl }) => bowl?.watered === true),
    hungryAnimals: number((state) => sum([...state.buildings.keys()], (home) => hungryIn(state, home))),
    openAnimalDoors: number(
      ({ buildings }) => [...buildings.values()].filter(({ animalDoor }) => animalDoor?.open).length,
    ),
    siloHay: number(hayInSilos),
    hayCut: number(({ counters }) => counters.get('hayCut') ?? 0),
    hayPlaced: number(({ counters }) => counters.get('hayPlaced') ?? 0),
    petted: deedTotal('petted'),
    produce: deedTotal('produce'),
    hatched: deedTotal('hatched'),
  },
  families: {
    petted: byKind('petted'),
    produce: deedsBy('produce', ITEM),
    hatched: byKind('hatched'),
    animals: {
      members: KIND,
      read: ({ animals }, kind) => [...animals.values()].filter(({ type }) => isOfKind(type, kind)).length,
    },
  },
});

/** The most that a mood can be. */
const DELIGHTED = 255;

/** A director is told of none of these, so that its requests do not grow. */
export const HUSBANDRY: WorldFields = withTool(null, {
  fields: {
    delightedAnimals: animalCount(({ mood }) => mood === DELIGHTED),
    bowlsFilled: number(({ counters }) => counters.get('bowlsFilled') ?? 0),
    fullBenches: number(
      (state) =>
        [...state.buildings.keys()]
          .map((home) => troughsIn(state, home))
          .filter(({ full, empty }) => full.length > 0 && empty.length === 0).length,
    ),
  },
  families: {
    fondness: {
      members: KIND,
      read: ({ animals }, kind) =>
        Math.max(0, ...[...animals.values()].map((one) => (isOfKind(one.type, kind) ? one.friendship : 0))),
    },
  },
});

export const LIVESTOCK: WorldFields = withTool('livestock', {
  fields: { animalsBought: deedTotal('animalsBought'), animalsSold: deedTotal('animalsSold') },
  families: { animalsBought: byKind('animalsBought'), animalsSold: byKind('animalsSold') },
});
