import { INCUBATOR, PETS } from '../../../../../harness/contract/protocol/animals.js';
import { refuse, stackOf } from '../../core/edits.js';
import { type EditOf, type Edits, PASS } from '../../core/mechanic.js';
import type { SimWorld } from '../../core/world.js';
import { fill } from '../machines/batches.js';
import { chickIn, isIncubator } from './incubator.js';
import { moveIn, unfitHome } from './livestock.js';
import { bear } from './night.js';
import { adoptPet } from './pets.js';
import { homeNamed } from './rooms.js';
import { recordsOf } from './state.js';
import { isSpecies, speciesOf } from './tables.js';

function adopt(world: SimWorld, edit: EditOf<'animal'>): void {
  const { name, animal: type, home, friendship, mood } = edit;
  if (!isSpecies(type)) refuse(`There is no animal of the type ${type}.`);
  const unfit = unfitHome(world, type, home);
  if (unfit) refuse(unfit);
  const { matures, produce } = speciesOf({ type });
  const animal = moveIn(world, type, home, {
    name,
    friendship,
    mood,
    age: edit.adult ? matures : 0,
    full: false,
  });
  if (edit.ready && edit.adult) bear(world, animal, stackOf({ item: produce, count: 1 }));
}

export const edits: Edits = {
  machine(world, edit) {
    const cell = world.cell(edit);
    if (!cell.thing && homeNamed(world, edit.location) && chickIn({ id: edit.item }))
      refuse(`${edit.location} has no incubator there. Only a Big or Deluxe Coop has one.`);
    if (!isIncubator(cell)) return PASS;
    const output = stackOf(edit);
    if (!chickIn(output)) refuse(`Nothing hatches from ${output.name}.`);
    return fill(world, edit, { name: INCUBATOR, output }, edit.minutes);
  },
  animal(world, edit) {
    if (Object.hasOwn(recordsOf(world).animals, edit.name))
      refuse(`There is already an animal named ${edit.name}.`);
    (PETS.includes(edit.animal) ? adoptPet : adopt)(world, edit);
  },
};
