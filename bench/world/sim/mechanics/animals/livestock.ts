// How animals come and go: bought from Marnie, born in a barn, and sold.
import { RANCHER } from '../../../../../harness/contract/protocol/carpentry.js';
import { distance } from '../../../../../harness/contract/protocol/geometry.js';
import { draw } from '../../../../base/random.js';
import { timeAfter } from '../../core/calendar.js';
import { rules } from '../../core/rules.js';
import { type ActionOf, blocked, DONE, type Script } from '../../core/script.js';
import type { Actor, SimWorld } from '../../core/world.js';
import { hasVacancy, herdOf, homeNamed, stallIn } from './rooms.js';
import { changeRanch, isAdult, numbered, priceOf, ranchOf, type SimAnimal } from './state.js';
import { animalRules, isAtLeast, planOf, speciesOf } from './tables.js';

/** Why an animal of the type cannot move into the building, if it cannot. */
export function unfitHome(world: SimWorld, type: string, name: string): string | undefined {
  const home = homeNamed(world, name);
  if (!home) return `There is no coop or barn named ${name}.`;
  if (planOf(home).family !== speciesOf({ type }).family) return `A ${type} cannot live in ${name}.`;
  return hasVacancy(world, home) ? undefined : `${name} is full.`;
}

/** Adds a baby that has eaten and is named for its breed, but for what `traits` says. */
export function moveIn(world: SimWorld, type: string, home: string, traits?: Partial<SimAnimal>): SimAnimal {
  const { animals, pets } = ranchOf(world);
  const name = traits?.name ?? numbered(speciesOf({ type }).breed, [...animals, ...pets]);
  const animal: SimAnimal = {
    ...{ name, type, home, friendship: 0, mood: animalRules().mood.most },
    ...stallIn(world, home, name),
    ...{ age: 0, sinceProduce: 0, pettedToday: false, full: true },
    ...traits,
  };
  changeRanch(world, { animals: [...animals, animal] });
  return animal;
}

export function* buyAnimal(world: SimWorld, actor: Actor, { breed, home }: ActionOf<'adopt'>): Script {
  if (actor.menu?.kind !== 'shop' || actor.location !== RANCHER) return blocked('no_choice');
  yield rules().actionTicks.menu;
  const { breeds, species } = animalRules();
  // A chicken's or a cow's colour is left to chance.
  const types = Object.keys(species).filter((type) => speciesOf({ type }).breed === breed);
  const { animals, buildings } = ranchOf(world);
  const type = types[Math.floor(draw(world.seed, world.daysPlayed, 'colour', animals.length) * types.length)];
  const offer = breeds[breed];
  if (!type || !offer) return blocked('no_choice', `Marnie sells no ${breed}.`);
  if (!buildings.some((building) => isAtLeast(building.type, offer.requires)))
    return blocked(
      'no_choice',
      `Marnie sells a ${breed} only to a farm with a ${planOf({ type: offer.requires }).name}.`,
    );
  const unfit = unfitHome(world, type, home);
  if (unfit) return blocked('no_choice', unfit);
  if (actor.money < offer.price) return blocked('no_item', `A ${breed} costs ${offer.price}g.`);
  actor.money -= offer.price;
  moveIn(world, type, home);
  world.count(`animalsBought.${type}`);
  return DONE;
}

export function* sellAnimal(world: SimWorld, actor: Actor, { animal: name }: ActionOf<'rehome'>): Script {
  yield rules().actionTicks.menu;
  const { animals } = ranchOf(world);
  const animal = animals.find((one) => one.name === name);
  if (!animal) return blocked('no_choice');
  if (animal.location !== actor.location || distance(animal, actor) > 1) return blocked('out_of_reach');
  if (timeAfter(world.clock) >= animalRules().animalHours.asleep) return blocked('closed', 'It is asleep.');
  changeRanch(world, { animals: animals.filter((one) => one !== animal) });
  actor.money += priceOf(animal);
  world.count(`animalsSold.${animal.type}`);
  return DONE;
}

/** At most one baby is born in a night. */
export function giveBirth(world: SimWorld): void {
  for (const barn of ranchOf(world).buildings) {
    if (!isAtLeast(barn.type, 'big_barn') || !hasVacancy(world, barn)) continue;
    const roll = draw(world.seed, world.daysPlayed, 'birth', barn.name);
    const mother = herdOf(world, barn)[Math.floor(roll / animalRules().birthChance)];
    if (!mother || !isAdult(mother)) continue;
    moveIn(world, mother.type, barn.name);
    return;
  }
}
