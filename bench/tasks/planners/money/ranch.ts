// Animals: their daily care, and which to buy and sell.

import { groupBy, sum } from '../../../../harness/base/collections.js';
import { type Animal, HAY } from '../../../../harness/contract/protocol/animals.js';
import { hayInSilos, hungryIn, troughsIn } from '../../../../harness/contract/protocol/ranch.js';
import { countOf } from '../../../../harness/tools/farmer/bag.js';
import { FARM } from '../../../world/sim/core/maps.js';
import { animalRules, planOf, type Species, speciesOf } from '../../../world/sim/mechanics/animals/tables.js';
import { hoursOf } from '../routines/almanac.js';
import { minutesBetween, now, waitUntil } from '../routines/clock.js';
import { inRows } from '../routines/field.js';
import { goTo } from '../routines/moving.js';
import { call, type Play } from '../routines/planner.js';
import { pickupsOn } from './gathering.js';
import { freeSlots, refresh, ship } from './goods.js';
import { breedPriceOf, herdOf, isMoneyIdle, newcomerFor, WET_SHARE, worthToTheEnd, yieldOf } from './herd.js';
import { type Outlook, spendable } from './outlook.js';
import { bestPriceOf } from './recipes.js';
import { sellersOf, type Wish } from './wishes.js';

/** An animal's mood falls each day without petting, and below this its produce suffers. */
const GLUM = 215;
/** With this much money, more can wait. */
export const AMPLE = 100_000;
const CHORES = { 'Milk Pail': 'milk', Shears: 'shear' };

/** Those on the farmer's map that a chore is for, in an order that makes a short walk. */
function dueFor(outlook: Outlook, work: unknown): string[] {
  const isDue = ({ pettedToday, produce }: Animal): boolean =>
    work === 'pet'
      ? !pettedToday
      : Object.entries(CHORES).some(([tool, its]) => its === work && tool === produce?.tool);
  const { location } = outlook.player.state.farmer;
  return inRows(herdOf(outlook).filter((one) => one.location === location && isDue(one))).map(
    ({ name }) => name,
  );
}

/** `herd` are the animals that are on the map, or are about to come out onto it. */
function* tendOn(outlook: Outlook, location: string, herd: readonly Animal[]): Play {
  const { player, perCall } = outlook;
  const { state } = player;
  const daily = (animals: readonly Animal[]): number =>
    sum(animals, (one) => yieldOf(outlook, speciesOf(one)));
  const chores: { gain: number; play: () => Play }[] = [];
  const add = (gain: number, tool: string, args: Record<string, unknown>, stamina = 0): void => {
    function* play(): Play {
      if (state.farmer.stamina <= stamina) yield* refresh(outlook, stamina + 100);
      if (tool !== 'feed' && args.work !== 'pet' && freeSlots(outlook) < 4) {
        yield* ship(outlook);
        yield* goTo(player, location);
      }
      const animals = tool === 'tend' ? dueFor(outlook, args.work) : undefined;
      yield call(tool, { ...args, ...(animals?.length && { animals }) });
    }
    if (gain > perCall) chores.push({ gain: gain - perCall, play });
  };
  const fondness = Math.min(20, player.daysLeft - 1) / 100;
  const unpetted = herd.filter(({ pettedToday }) => !pettedToday);
  const glum = unpetted.filter(({ mood = 0 }) => mood < GLUM && player.daysLeft > 1);
  const cool = unpetted.filter(({ friendship }) => friendship < 950);
  const { care } = animalRules();
  const resale = (sum(cool, (one) => breedPriceOf(speciesOf(one))) * care.petted) / care.most;
  add(fondness * daily(cool) + 0.25 * daily(glum) + (player.offers('livestock') ? resale : 0), 'tend', {
    work: 'pet',
  });
  for (const [tool, work] of Object.entries(CHORES)) {
    const due = herd.filter(({ produce }) => produce?.tool === tool && countOf(state.farmer, tool) > 0);
    add(
      sum(due, ({ produce }) => bestPriceOf(outlook, produce?.name ?? '')),
      'tend',
      { work },
      due.length * animalRules().produceStamina,
    );
  }
  // What lies on the floor keeps, so it waits until there is plenty.
  const { tiles, worth } = pickupsOn(outlook, location);
  // Truffles go into no machine, so only a short purse hurries them.
  const haste = location === FARM && player.state.farmer.money > AMPLE ? 0.06 : 0.8;
  add(player.daysLeft <= 2 ? 2 * worth : haste * worth, 'harvest', { tiles });
  const residents = herdOf(outlook).filter(({ home }) => home === location);
  const hay = countOf(state.farmer, HAY) + hayInSilos(state);
  const hungry =
    herd.length + Number(now(player) > 6 * 60) > 0 && residents.length > 0 && player.daysLeft > 1
      ? Math.min(hay, hungryIn(state, location))
      : 0;
  if (hungry > 0)
    add((2 * daily(residents) * hungry) / residents.length, 'feed', {
      count: Math.min(hay, troughsIn(state, location).empty.length),
    });

  const fare =
    (Number(state.farmer.location !== location) + Number(location === FARM && now(player) === 6 * 60)) *
    perCall;
  if (sum(chores, ({ gain }) => gain) <= fare || !(yield* goTo(player, location))) return;
  if (location === FARM && herdOf(outlook).filter((one) => one.location === FARM).length < herd.length)
    yield* waitUntil(player, now(player) + 10);
  for (const { play } of chores) yield* play();
}

export function* tendAnimals(outlook: Outlook): Play {
  const { player, wet } = outlook;
  const { state } = player;
  const homes = [...groupBy(herdOf(outlook), ({ home }) => home).keys()];
  if (homes.length === 0) return;
  const isFair = !wet && state.world.season !== 'winter';
  const shut = homes.filter((home) => state.buildings.get(home)?.animalDoor?.open === false);
  if (isFair && shut.length > 0 && player.daysLeft > 3) {
    yield* goTo(player, FARM);
    for (const building of shut) yield call('animal_door', { building, open: true });
  }
  // They come out at the next step of the clock, and are then all tended in one place.
  const placeOf = ({ home, location }: Animal): string =>
    isFair && now(player) === 6 * 60 && state.buildings.get(home)?.animalDoor?.open ? FARM : location;
  for (const location of [FARM, ...homes])
    yield* tendOn(
      outlook,
      location,
      herdOf(outlook).filter((one) => placeOf(one) === location),
    );
}

/** Remembers how many found no grass, which tells how much hay will be needed. */
export function noteGrazing(outlook: Outlook): void {
  const { player, wet } = outlook;
  if (!wet && now(player) > 6 * 60)
    player.notes.ungrazed = herdOf(outlook).filter(({ full }) => !full).length;
}

const POOR = 3000;

/** On the last day each animal is worth only its price. On the first, that price may buy seeds that earn more. */
export function* sellAnimals(outlook: Outlook): Play {
  const { player, perCall } = outlook;
  if (!player.offers('livestock')) return;
  const isPoor = player.day === 1 && player.state.farmer.money < POOR && herdOf(outlook).length > 0;
  if (player.daysLeft > 1 && !(isPoor && player.choose('herd sold for seeds', [false, true]))) return;
  const dearest = herdOf(outlook).sort((a, b) => (b.price ?? 0) - (a.price ?? 0));
  for (const { name, price = 0 } of [...groupBy(dearest, (one) => one.location).values()].flat())
    if ((isPoor || price > perCall) && player.callsLeft > 3) yield* sell(outlook, name);
}

/** Follows an animal that goes through its door while the farmer walks to it. */
function* sell({ player }: Outlook, animal: string): Play {
  for (let tried: string | undefined; ; ) {
    const location = player.state.animals.get(animal)?.location;
    if (!location || location === tried || !(yield* goTo(player, location))) return;
    yield call('livestock', { work: 'sell', animal });
    tried = location;
  }
}

/** Hay is bought when it would run out within this many days. */
const DAYS_OF_HAY = 4;

export function ranchWishes(outlook: Outlook, money: number): Wish[] {
  const { player } = outlook;
  const { state, daysLeft } = player;
  const [seller] = sellersOf(outlook, HAY);
  if (!seller || !player.offers('tend') || !player.may('animals')) return [];
  const { shop, price: hayPrice } = seller;
  const herd = herdOf(outlook);
  const wishes: Wish[] = [];
  const hay = countOf(state.farmer, HAY) + hayInSilos(state);
  const ungrazed = Number(player.notes.ungrazed ?? 0);
  const mouths = ungrazed + WET_SHARE * (herd.length - ungrazed);
  if (hay < mouths * Math.min(DAYS_OF_HAY, daysLeft - 1)) {
    const count = Math.min(
      Math.ceil((ungrazed > 0 ? herd.length : 1.5 * mouths) * Math.min(14, daysLeft - 1)) - hay,
      Math.floor(money / hayPrice),
    );
    const each =
      (sum(herd, (one) => yieldOf(outlook, speciesOf(one))) - outlook.perCall * outlook.premium) /
      herd.length;
    if (count > 0)
      wishes.push({
        shop,
        calls: [call('buy', { item: HAY, count })],
        cost: count * hayPrice,
        gain: count * (each - hayPrice),
      });
  }
  const budget = budgetOf(outlook, money);
  for (const [home, { type, capacity }] of player.offers('livestock') ? state.buildings : []) {
    const best = newcomerFor(outlook, type, budget);
    if (!best || !planOf({ type }).house) continue;
    // The first few bear the calls of the daily round.
    const upkeep = daysLeft * (0.6 * hayPrice + (herd.length < 4 ? 0.5 * outlook.perCall : 0));
    const kept =
      type === 'deluxe_barn' && best.kind.taken !== 'dug' && daysLeft > 30
        ? player.choose('places kept for pigs', [0, 4, 8])
        : 0;
    const vacancies = capacity - kept - herd.filter((one) => one.home === home).length;
    for (let count = Math.min(vacancies, Math.floor(budget / best.cost)); count > 0; count--)
      wishes.push({
        shop,
        calls: [call('livestock', { work: 'buy', animal: best.kind.breed, home })],
        cost: best.cost,
        gain: best.gain - upkeep - outlook.perCall,
      });
  }
  return wishes;
}

/** In a season's last two days, this much is held back for the next one's seeds. */
const SEED_MONEY = 50_000;

function budgetOf(outlook: Outlook, money: number): number {
  const { player } = outlook;
  const isSeasonOver = player.state.world.day > 26;
  if (isSeasonOver && player.daysLeft > 25) return Math.max(0, money - SEED_MONEY);
  if (!isSeasonOver && isMoneyIdle(outlook)) return money;
  return money * player.choose('share for animals', [0.7, 1, 0.4, 0.2]);
}

/** The calls that a barn's milking or shearing takes in a day, with the round of the machines. */
const CALLS_OF_DAIRY = 2;

/** Sells the animals whose places would earn more from those that can be bought today. */
export function* makeRoom(outlook: Outlook): Play {
  const { player, perCall, today, wet } = outlook;
  const { state, daysLeft } = player;
  const [seller] = sellersOf(outlook, HAY);
  const hours = seller && hoursOf(seller.shop, today, wet);
  if (!hours || !player.offers('livestock') || herdOf(outlook).length === 0 || !isMoneyIdle(outlook)) return;
  if (now(player) + minutesBetween(state, state.farmer, seller.shop.post) + 60 > hours[1]) return;
  let budget = budgetOf(outlook, spendable(outlook));
  for (const [home, residents] of groupBy(herdOf(outlook), (one) => one.home)) {
    const building = state.buildings.get(home);
    const best = building && newcomerFor(outlook, building.type, budget);
    if (!best) continue;
    const chores = ({ taken }: Species): number =>
      taken in CHORES ? (CALLS_OF_DAIRY * perCall * daysLeft) / building.capacity : 0;
    const lossOf = (one: Animal): number =>
      worthToTheEnd(outlook, speciesOf(one), one.friendship, 1) - chores(speciesOf(one)) - (one.price ?? 0);
    const places = Math.floor(budget / best.cost) - (building.capacity - residents.length);
    const sold = residents
      .filter((one) => speciesOf(one).breed !== best.kind.breed)
      .filter((one) => best.gain - chores(best.kind) - lossOf(one) > 3 * perCall)
      .sort((a, b) => lossOf(a) - lossOf(b))
      .slice(0, Math.max(0, places));
    budget -= sold.length * best.cost;
    for (const { name } of sold) yield* sell(outlook, name);
  }
}
