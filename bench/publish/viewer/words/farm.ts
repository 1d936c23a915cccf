// What changed of the farm's buildings and animals.
import type { Animal, FarmBuilding } from '../../../../harness/contract/protocol/animals.js';
import { formatPoint } from '../../../../harness/contract/text/tiles.js';
import { nameOfBuilding } from '../../../../harness/observe/picture/buildings.js';
import { describeWait } from './labels.js';
import { type Readers, records, shifts, yesOrNo } from './shifts.js';

const BUILDING: Readers<FarmBuilding> = {
  Place: formatPoint,
  Hay: ({ hay = 0 }) => hay,
  'Animal door': ({ animalDoor }) => (animalDoor?.open ? 'open' : 'shut'),
};

export const buildings = records('buildings', {
  added: (_, now, { world }) =>
    now.work
      ? `Robin began to build the ${nameOfBuilding(now.type)} at ${formatPoint(now)}, ${describeWait(now.work.due, world)}`
      : `The ${nameOfBuilding(now.type)} was built at ${formatPoint(now)}`,
  changed: (key, was, now, { world }) => [
    now.work &&
      !was.work &&
      `Robin began to upgrade ${key} to the ${nameOfBuilding(now.work.becomes)}, ${describeWait(now.work.due, world)}`,
    was.work && !now.work && `Robin finished the ${nameOfBuilding(now.type)} at ${formatPoint(now)}`,
    ...shifts(was, now, BUILDING, key),
  ],
  removed: (_, was) => `The ${nameOfBuilding(was.type)} at ${formatPoint(was)} was taken down`,
});

/** Mood and hunger change every day, and are left out. */
const ANIMAL: Readers<Animal> = {
  Friendship: ({ friendship }) => friendship,
  Produce: ({ produce }) => produce?.name,
  Home: ({ home }) => home,
  Grown: ({ adult }) => yesOrNo(adult),
  Bowl: ({ bowl }) => bowl && (bowl.watered ? 'full' : 'empty'),
};

export const animals = records('animals', {
  added: (name, { type, home }) => `${name} (${type}) came to live in ${home}`,
  changed: (name, was, now) => shifts(was, now, ANIMAL, `${name} (${now.type})`),
  removed: (name, { type }) => `${name} (${type}) left the farm`,
});
