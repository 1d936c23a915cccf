// What the farmer does to an animal: petting, milking and shearing, and picking up what it has laid.
import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { fits, stow } from '../../core/bag.js';
import { timeAfter } from '../../core/calendar.js';
import { perkOf } from '../../core/perks.js';
import { gainExperience, spendStamina } from '../../core/skills.js';
import { type Actor, type Place, type SimWorld, samePlace } from '../../core/world.js';
import { homeNamed } from './rooms.js';
import { changeAnimal, ranchOf } from './state.js';
import { animalRules, speciesOf } from './tables.js';

export function petting(world: SimWorld, actor: Actor, place: Place): (() => void) | undefined {
  const { care, mood, animalHours, produceExperience } = animalRules();
  const animal = ranchOf(world).animals.find((one) => !one.pettedToday && samePlace(one, place));
  // As in the game, an egg on the same tile is picked up first.
  if (world.cell(place).thing?.kind === 'pickup') return undefined;
  if (!animal || actor !== world.farmer || timeAfter(world.clock) >= animalHours.asleep) return undefined;
  const { family, drain } = speciesOf(animal);
  const times = 1 + perkOf(actor, family === 'Coop' ? 'coopCare' : 'barnCare');
  return () => {
    changeAnimal(world, animal, {
      pettedToday: true,
      friendship: animal.friendship + times * care.petted,
      mood: animal.mood + times * (mood.petted - drain),
    });
    gainExperience(actor, 'farming', produceExperience);
    world.count(`petted.${animal.type}`);
  };
}

function receiveProduce(world: SimWorld, actor: Actor, item: Item): void {
  world.count(`produce.${item.name}`, stow(actor.bag, item));
  gainExperience(actor, 'farming', animalRules().produceExperience);
}

/** The stamina is spent whether or not there is anything to take. */
export function milkOrShear(world: SimWorld, actor: Actor, tool: Item, place: Place): void {
  const { care, produceStamina } = animalRules();
  spendStamina(actor, 'farming', { base: produceStamina, perLevel: 0 });
  const animal = ranchOf(world).animals.find(
    (one) => one.produce && speciesOf(one).taken === tool.name && samePlace(one, place),
  );
  if (!animal?.produce || !fits(actor.bag, animal.produce)) return;
  receiveProduce(world, actor, animal.produce);
  changeAnimal(world, animal, { produce: undefined, friendship: animal.friendship + care.harvested });
}

/** What lies in a coop or barn is produce, and keeps its quality. */
export function pickingUp(world: SimWorld, actor: Actor, place: Place): (() => void) | undefined {
  const cell = world.cell(place);
  const { thing } = cell;
  if (thing?.kind !== 'pickup' || !homeNamed(world, place.location) || !fits(actor.bag, thing.item))
    return undefined;
  return () => {
    receiveProduce(world, actor, thing.item);
    world.setCell(place, { ...cell, thing: undefined });
  };
}
