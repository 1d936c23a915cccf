// The money planner. Each piece of work is done if it earns more than its calls, minutes and stamina would elsewhere.

import { sum } from '../../../../harness/base/collections.js';
import { professionsOf } from '../../../../harness/contract/protocol/professions.js';
import { FARM, HOUSE } from '../../../world/sim/core/maps.js';
import { now, spotOf } from '../routines/clock.js';
import { tilesWhere } from '../routines/field.js';
import { call, type Planner, type Play } from '../routines/planner.js';
import { fishUntil, gearInHand } from './angling.js';
import { minutesFor, minutesToWater } from './crops.js';
import { type Errand, foresee, planErrands, runErrands } from './errands.js';
import { breakGround, harvest, minutesLeft, sow, thirstyCrops, water } from './fieldwork.js';
import { gatherUntil } from './gathering.js';
import { forSale, freeSlots, ship, worthOf } from './goods.js';
import { keepBooks } from './market.js';
import { forecastOf, type Outlook, outlookOf, Terms, weighMoney } from './outlook.js';
import { isReady, vacantPlots } from './plots.js';
import { AMPLE, makeRoom, noteGrazing, sellAnimals, tendAnimals } from './ranch.js';
import { guardCrops } from './scarecrows.js';
import { type Sowing, sowingsInHand } from './sowing-plan.js';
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
  if (player.daysLeft > 1) yield* sellAnimals(outlook);
  foresee(outlook);
  // This brings the farmer outdoors, and takes the minutes in which the animals come out.
  yield* emptyMachines(outlook);
  yield* tendAnimals(outlook);
  yield* makeRoom(outlook);
  yield* emptyMachines(outlook);
  yield* loadMachines(outlook);
  if (player.daysLeft === 1) yield* sellAnimals(outlook);
}

/** With more watering than this, the day would be too short if it all waited until after the shops. */
const LONG_WATERING = 200;
/** The same for so many seeds. */
const LARGE_SOWING = 300;

/** The hours before the shops shut go to a large field, and to forage while its money buys more seeds. */
function* beforeErrands(outlook: Outlook, errands: readonly Errand[]): Play {
  const [first] = errands;
  if (!first) return;
  const due = Math.min(...errands.map(({ hours }) => hours[1] - 60), Math.max(first.hours[0], 14 * 60));
  const { player } = outlook;
  const spare = (): number => Math.max(0, due - now(player) - 60);
  if (minutesToWater(outlook, thirstyCrops(outlook).length) > LONG_WATERING) yield* water(outlook, spare());
  const seeds = first.forSeeds ? (forecastOf(player)?.seeds ?? 0) : 0;
  if (seeds > LARGE_SOWING && first.hours[0] - now(player) > 120) {
    const rough = vacantPlots(player)
      .slice(0, seeds)
      .filter(({ at }) => !isReady(player.state.tile(FARM, at)));
    yield* breakGround(outlook, rough.slice(0, (first.hours[0] - now(player)) / minutesFor('swing')));
  }
  if (first.forSeeds && outlook.premium > 1.2) yield* gatherUntil(outlook, first.shop.post, due);
}

function* tendField(outlook: Outlook, sowings: readonly Sowing[]): Play {
  const { player } = outlook;
  yield* sow(outlook, sowings);
  const { callsLeft } = player;
  yield* water(outlook);
  if (!outlook.wet && sowings.length === 0) player.notes.fieldCalls = callsLeft - player.callsLeft;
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
    weighMoney(outlook);
    yield* morning(outlook);

    const errands = planErrands(outlook);
    const isLaden = gear && forSale(outlook).length > 2 && freeSlots(outlook) < SLOTS_FOR_FISH;
    if (isLaden && !errands.some(({ forSeeds }) => forSeeds)) yield* ship(outlook);
    if (!gear) yield* beforeErrands(outlook, errands);
    yield* runErrands(outlook, errands);
    weighMoney(outlook);

    // A farmer who fishes works the field last, when the fish are worth least and the day's catch can be eaten.
    const sowings = sowingsInHand(outlook);
    const thirsty = thirstyCrops(outlook).length;
    const work = sum(sowings, ({ minutes }) => minutes) + minutesToWater(outlook, thirsty);
    const bin = spotOf(player.state, 'bin') ?? player.state.farmer;
    const due = outlook.bedtime - MINUTES_TO_RETIRE - (work > 0 ? 1.15 * work + 15 : 0);
    if (!gear) yield* tendField(outlook, sowings);
    yield* fishUntil(outlook, bin, due);
    yield* gatherUntil(outlook, bin, gear ? due : outlook.bedtime - MINUTES_TO_RETIRE);
    if (gear) yield* tendField(outlook, sowings);
    yield* guardCrops(outlook);
    if (minutesLeft(outlook) > 60) {
      yield* emptyMachines(outlook);
      yield* loadMachines(outlook);
    }
    noteGrazing(outlook);
    const goods = forSale(outlook);
    const isNeeded = player.daysLeft === 1 || outlook.isPressed;
    const canWait = !gear && player.state.farmer.money > 10_000;
    // With a season still to come, money buys animals that repay it.
    const patience = player.daysLeft > 28 && player.state.farmer.money < AMPLE ? 8 : 30;
    if (worthOf(goods) > (isNeeded ? 0 : canWait ? patience : 2) * outlook.perCall || freeSlots(outlook) < 8)
      yield* ship(outlook, goods);
    const profession = professionsOf(player.state, false).filter((name) => PROFESSIONS.includes(name));
    if (profession.length > 0) yield call('sleep', { profession: profession.join(', ') });
  },
};
