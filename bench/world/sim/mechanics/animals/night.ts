// An animal's night: it eats, grows, and produces by its friendship and mood.
import { TICKS_PER_TEN_MINUTES } from '../../../../../harness/contract/protocol/actions.js';
import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { draw } from '../../../../base/random.js';
import { luckOn, timeAfter } from '../../core/calendar.js';
import { stackOf } from '../../core/edits.js';
import { perkOf } from '../../core/perks.js';
import type { SimWorld } from '../../core/world.js';
import { eatHay, fillTroughs } from './hay.js';
import { herdOf, homeNamed, stallIn } from './rooms.js';
import { bounded, changeAnimal, changeRanch, isAdult, ranchOf, type SimAnimal } from './state.js';
import { animalRules, planOf, speciesOf } from './tables.js';

type Roll = (purpose: string) => number;

function qualityOf({ farmer }: SimWorld, animal: SimAnimal, roll: Roll): number {
  const skill = perkOf(farmer, speciesOf(animal).family === 'Coop' ? 'coopQuality' : 'barnQuality');
  const score = animal.friendship / 1000 - (1 - animal.mood / 225) + skill;
  if (score > 0.95 && roll('iridium') < score / 2) return 4;
  if (roll('gold') < score / 2) return 2;
  return roll('silver') < score ? 1 : 0;
}

function bestProduce(world: SimWorld, animal: SimAnimal, roll: Roll): Item {
  const { produce, deluxe } = speciesOf(animal);
  const { friendship, mood } = animal;
  const cheer = mood > 200 ? mood * 1.5 : Math.min(0, mood - 100);
  const luck = deluxe?.lucky ? luckOn(world.seed, world.daysPlayed) : 0;
  const excels =
    deluxe && friendship >= deluxe.friendship && roll('deluxe') < (friendship + cheer) / deluxe.per + luck;
  return stackOf({ item: excels ? deluxe.item : produce, count: 1, quality: qualityOf(world, animal, roll) });
}

/** Leaves the item on the floor, or on the animal. On a floor with no room it is lost. */
export function bear(world: SimWorld, animal: SimAnimal, item: Item): void {
  if (speciesOf(animal).taken !== 'floor') changeAnimal(world, animal, { produce: item });
  else if (!world.cell(animal).thing) {
    world.setCell(animal, { thing: { kind: 'pickup', item } });
    changeAnimal(world, animal, stallIn(world, animal.home, animal.name));
  }
}

function produce(world: SimWorld, animal: SimAnimal): void {
  const { every, soonerFrom, produce: plain } = speciesOf(animal);
  const { toProduce, toExcel } = animalRules().mood;
  const roll: Roll = (purpose) => draw(world.seed, world.daysPlayed, 'produce', purpose, animal.name);
  // Only a sheep can be sooner.
  const saved =
    soonerFrom === undefined
      ? 0
      : Number(animal.friendship >= soonerFrom) + perkOf(world.farmer, 'woolNightsSaved');
  const nights = every - saved;
  if (!isAdult(animal) || animal.sinceProduce < nights || roll('at all') >= animal.mood / toProduce) return;
  // As in the game, a glum animal's plain produce does not restart its count of nights.
  const isContent = roll('content') < animal.mood / toExcel;
  if (isContent) changeAnimal(world, animal, { sinceProduce: 0 });
  bear(world, animal, isContent ? bestProduce(world, animal, roll) : stackOf({ item: plain, count: 1 }));
}

function passNight(world: SimWorld, animal: SimAnimal): void {
  const home = homeNamed(world, animal.home);
  if (!home) return;
  const { care, mood } = animalRules();
  const { drain } = speciesOf(animal);
  const shutOut = animal.location !== home.name && !home.doorOpen;
  const fed = animal.full || (!shutOut && eatHay(world, home));
  let now = animal;
  const lose = (friendship: number, cheer: number): void => {
    now = bounded({ ...now, friendship: now.friendship - friendship, mood: now.mood - cheer });
  };
  if (shutOut) lose(care.hungry, now.mood / 2);
  if (!animal.pettedToday)
    lose(care.unpetted - Math.floor(now.friendship / care.unpettedEasedEvery), drain * mood.unpetted);
  if (fed) lose(0, -drain * mood.fed);
  else lose(care.hungry, mood.hungry);
  now = {
    ...now,
    ...(!shutOut && stallIn(world, home.name, animal.name)),
    age: animal.age + Number(fed),
    sinceProduce: animal.sinceProduce + 1,
    pettedToday: false,
    full: false,
  };
  changeAnimal(world, animal, now);
  if (fed) produce(world, now);
}

/** A winter evening's warmth, all at once as the farmer goes to sleep. */
export function warmAnimals(world: SimWorld): void {
  if (world.date.season !== 'winter') return;
  const { from, mood } = animalRules().heater;
  let steps = 0;
  while (timeAfter(world.clock - steps * TICKS_PER_TEN_MINUTES) > from) steps++;
  for (const home of ranchOf(world).buildings) {
    const herd = herdOf(world, home).filter((one) => one.location === home.name && one.mood >= mood);
    const heaters = world.placesWhere(
      home.name,
      ({ thing }) => thing?.kind === 'placed' && thing.name === 'Heater',
    );
    for (const animal of heaters.length > 0 ? herd : [])
      changeAnimal(world, animal, { mood: animal.mood + steps * speciesOf(animal).drain });
  }
}

/** The animals eat first, and then a deluxe building refills its troughs from the silos. */
export function passRanchNight(world: SimWorld): void {
  for (const animal of ranchOf(world).animals) passNight(world, animal);
  for (const building of ranchOf(world).buildings) {
    if (!planOf(building).house?.autoFeeds) continue;
    const { hay } = ranchOf(world);
    changeRanch(world, { hay: hay - fillTroughs(world, building, hay) });
  }
}
