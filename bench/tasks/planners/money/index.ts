// The money planner. Each piece of work is done if it earns more than its calls, minutes and stamina would elsewhere.

import { professionsOf } from '../../../../harness/contract/protocol/professions.js';
import { sum } from '../../../base/collections.js';
import { HOUSE } from '../../../world/sim/core/maps.js';
import { spotOf } from '../routines/clock.js';
import { tilesWhere } from '../routines/field.js';
import { call, type Planner, type Play } from '../routines/planner.js';
import { fishUntil, gearInHand } from './angling.js';
import { planErrands, runErrands } from './errands.js';
import { harvest, minutesLeft, minutesToWater, sow, thirstyCrops, water } from './fieldwork.js';
import { gatherUntil } from './gathering.js';
import { forSale, freeSlots, ship, worthOf } from './goods.js';
import { keepBooks } from './market.js';
import { type Outlook, outlookOf, Terms } from './outlook.js';
import { noteGrazing, sellAnimals, tendAnimals } from './ranch.js';
import { guardCrops } from './scarecrows.js';
import { type Sowing, SowingPlanner } from './sowing-plan.js';
import { rateWith } from './waters.js';
import { emptyMachines, loadMachines } from './workshop.js';

function* morning(outlook: Outlook): Play {
  const { player } = outlook;
  const gift = tilesWhere(player.state, ({ thing }) => thing?.kind === 'pickup', HOUSE);
  if (
    player.may('crops') &&
    gift.length > 0 &&
    player.state.farmer.location === HOUSE &&
    player.day === 1 &&
    player.daysLeft > 5 &&
    player.state.world.season === 'spring'
  )
    yield call('harvest', { tiles: gift });
  if (player.may('crops')) yield* harvest(outlook);
  // This brings the farmer outdoors, and takes the minutes in which the animals come out.
  yield* emptyMachines(outlook);
  yield* tendAnimals(outlook);
  yield* emptyMachines(outlook);
  yield* loadMachines(outlook);
  yield* sellAnimals(outlook);
}

function sowingsInHand(outlook: Outlook): Sowing[] {
  const { player } = outlook;
  const hasSeeds = player.may('crops') && player.state.farmer.bag.some((item) => item?.kind === 'seed');
  return hasSeeds ? new SowingPlanner(outlook).plan(minutesLeft(outlook)) : [];
}

/** Those that raise prices or yields. */
const PROFESSIONS = ['Tiller', 'Artisan', 'Fisher', 'Angler', 'Gatherer', 'Botanist'];
/** With fewer free slots than this, the bag is emptied before a day's fishing. */
const SLOTS_FOR_FISH = 11;
/** From the bin to the bed, with something to spare. */
const MINUTES_TO_RETIRE = 20;

export const money: Planner<Terms> = {
  terms: Terms,
  activities: ['fishing', 'crops', 'forage'],
  effort: 150,
  *day(player, terms) {
    keepBooks(player);
    const outlook = outlookOf(player, terms);
    const gear = gearInHand(outlook);
    outlook.perMinute = gear
      ? rateWith(outlook, gear) * player.choose('price of a minute', [1, 0.7, 1.4])
      : 0.3;
    yield* morning(outlook);

    const errands = planErrands(outlook);
    const isLaden = gear && forSale(outlook).length > 2 && freeSlots(outlook) < SLOTS_FOR_FISH;
    if (isLaden && !errands.some(({ forSeeds }) => forSeeds)) yield* ship(outlook);
    yield* runErrands(outlook, errands);

    // The field is worked last, when the fish are worth least and the day's seeds have been bought.
    const sowings = sowingsInHand(outlook);
    const thirsty = player.may('crops') ? thirstyCrops(outlook).length : 0;
    const work = sum(sowings, ({ minutes }) => minutes) + minutesToWater(outlook, thirsty);
    const bin = spotOf(player.state, 'bin') ?? player.state.farmer;
    const due = outlook.bedtime - MINUTES_TO_RETIRE - (work > 0 ? work + 15 : 0);
    yield* fishUntil(outlook, bin, due);
    yield* gatherUntil(outlook, bin, due);
    yield* sow(outlook, sowings);
    if (player.may('crops')) yield* water(outlook);
    yield* guardCrops(outlook);
    if (minutesLeft(outlook) > 60) {
      yield* emptyMachines(outlook);
      yield* loadMachines(outlook);
    }
    noteGrazing(outlook);
    const goods = forSale(outlook);
    const isNeeded = player.daysLeft === 1 || outlook.isPressed;
    const canWait = !gear && player.state.farmer.money > 10_000;
    if (worthOf(goods) > (isNeeded ? 0 : canWait ? 30 : 2) * outlook.perCall || freeSlots(outlook) < 8)
      yield* ship(outlook, goods);
    const profession = professionsOf(player.state, false).filter((name) => PROFESSIONS.includes(name));
    if (profession.length > 0) yield call('sleep', { profession: profession.join(', ') });
  },
};
