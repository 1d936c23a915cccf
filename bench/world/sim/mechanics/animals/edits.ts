import { HOPPER, PETS } from '../../../../../harness/contract/protocol/animals.js';
import { tilesOf } from '../../../../../harness/contract/protocol/geometry.js';
import { GROUND } from '../../../../../harness/contract/protocol/state.js';
import { placeName, refuse, stackOf } from '../../core/edits.js';
import { copyMap, doorTo, FARM, isLand, isThreshold, paint } from '../../core/maps.js';
import type { EditOf, Edits } from '../../core/mechanic.js';
import type { SimWorld } from '../../core/world.js';
import { fillTroughs, fixture } from './hay.js';
import { bear } from './night.js';
import { adoptPet } from './pets.js';
import { BACK_ROW, homeNamed, interiorOf, stallIn } from './rooms.js';
import { changeRanch, hayCapacity, numbered, ranchOf, recordsOf, type SimAnimal } from './state.js';
import { isSpecies, planOf, speciesOf } from './tables.js';

function build(world: SimWorld, { building: type, x, y, hay, doorOpen }: EditOf<'building'>): void {
  const { name: title, family, size, capacity, house } = planOf({ type });
  const ranch = ranchOf(world);
  const farm = copyMap(world.map(FARM));
  const footprint = tilesOf({ from: { x, y }, to: { x: x + size[0] - 1, y: y + size[1] - 1 } });
  const doorstep = house ? [{ x: x + house.doors.human[0], y: y + size[1] }] : [];
  const site = [...footprint, ...doorstep].map((tile) => ({ location: FARM, ...tile }));
  const taken = site.find(
    (at) => !isLand(farm, at) || isThreshold(world.maps, FARM, at) || world.isOccupied(at),
  );
  if (taken) refuse(`A ${title} cannot be built over ${placeName(taken)}.`);
  if (hay > capacity) refuse(`A ${title} has room for ${capacity} hay.`);

  const building = { name: numbered(family, ranch.buildings), type, x, y, doorOpen: doorOpen && !!house };
  for (const at of site) world.wipe(at);
  for (const at of footprint) paint(farm, at, GROUND.wall);
  changeRanch(world, { buildings: [...ranch.buildings, building] });
  if (house) {
    const interior = interiorOf(building, house);
    farm.exits.push(doorTo(interior));
    world.addMap(building.name, interior.map);
    const back = { location: building.name, y: BACK_ROW };
    world.setCell({ ...back, x: house.hopper }, { thing: fixture(HOPPER) });
    if (house.incubator) world.setCell({ ...back, x: house.incubator }, { thing: fixture('Incubator') });
    fillTroughs(world, building, hay);
  } else changeRanch(world, { hay: Math.min(ranch.hay + hay, hayCapacity(ranchOf(world))) });
  world.replaceMap(FARM, farm);
}

function adopt(world: SimWorld, edit: EditOf<'animal'>): void {
  const { name, animal: type, friendship, mood } = edit;
  if (!isSpecies(type)) refuse(`There is no animal of the type ${type}.`);
  const { family, matures, produce } = speciesOf({ type });
  const home = homeNamed(world, edit.home) ?? refuse(`There is no coop or barn named ${edit.home}.`);
  const { animals } = ranchOf(world);
  if (planOf(home).family !== family) refuse(`A ${type} cannot live in ${home.name}.`);
  if (animals.filter((one) => one.home === home.name).length >= planOf(home).capacity)
    refuse(`${home.name} is full.`);
  const animal: SimAnimal = {
    ...{ name, type, home: home.name, friendship, mood },
    ...stallIn(world, home.name, name),
    age: edit.adult ? matures : 0,
    sinceProduce: 0,
    pettedToday: false,
    full: false,
  };
  changeRanch(world, { animals: [...animals, animal] });
  if (edit.ready && edit.adult) bear(world, animal, stackOf({ item: produce, count: 1 }));
}

export const edits: Edits = {
  building: build,
  animal(world, edit) {
    if (Object.hasOwn(recordsOf(world).animals, edit.name))
      refuse(`There is already an animal named ${edit.name}.`);
    (PETS.includes(edit.animal) ? adoptPet : adopt)(world, edit);
  },
};
