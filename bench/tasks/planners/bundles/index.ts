// The planner for bundles. Calls are what it lacks, so it takes up each job that earns enough for its calls.
import { heldFor } from '../../../../harness/contract/protocol/community.js';
import { floorOf } from '../../../../harness/contract/protocol/state.js';
import { lotsOf } from '../routines/bag.js';
import { ripeBeds } from '../routines/beds.js';
import { spareCalls } from '../routines/budget.js';
import { now } from '../routines/clock.js';
import { tilesWhere, workField } from '../routines/field.js';
import { call, type Planner, type Play, type Player } from '../routines/planner.js';
import { counterOn, shopAt, waitFor } from '../routines/shopping.js';
import { cropsGrowing, goldInSight, sowSeason, surplusOf, vaultFor, worthOf } from './farmstead.js';
import { fishingJobs, forageJobs, timberJobs } from './outdoors.js';
import { diggingJobs, miningJobs, smeltingJobs } from './underground.js';
import { type Job, needsOf, slackInSeason, Terms, type Want, wantsOf } from './wants.js';

const HARVEST_SLOTS = 9;

function freeSlots({ state }: Player): number {
  return state.farmer.bag.filter((slot) => !slot).length;
}

function* offerAll(player: Player): Play {
  const met = needsOf(player).filter((need) => heldFor(need, player.state.farmer.bag) >= need.count);
  if (met.length > 0) yield call('offer', { items: [...new Set(met.map(({ name }) => name))] });
}

function* shipSurplus(player: Player): Play {
  const goods = surplusOf(player);
  if (goods.length > 0) yield call('ship', { item: lotsOf(goods) });
}

/** Ships or hands in, whichever empties more slots, until there is room for a day's haul. */
function* makeRoom(player: Player, slots: number): Play {
  const { farmer } = player.state;
  if (freeSlots(player) >= slots) return;
  const spare = surplusOf(player).length;
  const met = needsOf(player).filter((need) => heldFor(need, farmer.bag) >= need.count).length;
  for (const step of spare >= met ? [shipSurplus, offerAll] : [offerAll, shipSurplus])
    if (freeSlots(player) < slots) yield* step(player);
}

/** What a shop sells that a bundle takes. Only gold that the vault has no use for is spent on it. */
function shoppingJobs(player: Player, wants: readonly Want[]): Job[] {
  const spare = Math.min(player.state.farmer.money, vaultFor(player, goldInSight(player)).left);
  return ['ScienceHouse', 'AnimalShop'].flatMap((location) => {
    const counter = player.daysLeft <= 4 && counterOn(player, location);
    return wants.flatMap(({ need: { name }, short, points }): Job[] => {
      if (!counter || short * (counter.prices.get(name) ?? Number.POSITIVE_INFINITY) > spare) return [];
      const calls = 1 + Number(player.state.farmer.location !== location) + Number(now(player) < 8 * 60);
      return [
        {
          name: `buy ${name}`,
          points,
          calls,
          slack: 0,
          play: () => shopAt(player, counter, [[name, short]]),
        },
      ];
    });
  });
}

function jobsOf(player: Player, terms: Terms): Job[] {
  const wants = wantsOf(player, terms);
  const { lacking } = vaultFor(player, goldInSight(player));
  const isInReach =
    player.daysLeft > 1 &&
    player.may('gold') &&
    lacking < player.choose('gold to fish for', [6000, 0, 12000]);
  const perGold = isInReach ? (1 + terms.bonus) / Math.max(2500, lacking) : 0;
  return [
    ...(player.may('forage') ? [...forageJobs(player, wants), ...timberJobs(player, wants)] : []),
    ...(player.may('fishing') ? fishingJobs(player, wants, perGold) : []),
    ...(player.may('mining')
      ? [...miningJobs(player, wants), ...diggingJobs(player, wants), ...smeltingJobs(player, wants)]
      : []),
    ...(player.may('gold') ? shoppingJobs(player, wants) : []),
  ];
}

/** The calls that are spoken for: the next season's sowing, a harvest with room for it, and the last day's handing in. */
function callsKept(player: Player): number {
  const { state, daysLeft } = player;
  const hasSeasonAhead = slackInSeason(player) < daysLeft - 1 && player.may('crops');
  const furnaces = tilesWhere(state, ({ thing }) => !!thing?.machine?.output).length;
  const vault = vaultFor(player, goldInSight(player)).paid.length;
  const selling = vault > vaultFor(player, state.farmer.money).paid.length ? 3 : 0;
  return (
    1 +
    vault +
    selling +
    Math.min(1, furnaces) +
    Math.min(1, cropsGrowing(player).length) * (freeSlots(player) < HARVEST_SLOTS ? 2 : 1) +
    (hasSeasonAhead ? 12 : 0)
  );
}

function priceOfCall(player: Player): number {
  return player.choose(`points for a call in ${player.state.world.season}`, [0.85, 0.4, 0.55, 0.7, 1, 1.2]);
}

function* doJobs(player: Player, terms: Terms): Play {
  const { day, daysLeft, state } = player;
  const price = priceOfCall(player);
  const patience = player.choose('patience', [0.04, 0, 0.08, 0.15]);
  const tried = new Set<string>();
  while (daysLeft > 1 || now(player) < 14 * 60) {
    const spare = spareCalls(player) - callsKept(player);
    if (spare < 1) return;
    // Calls that are left at the end are worth nothing.
    const bar = Math.min(price, (2.5 * daysLeft) / Math.max(1, spare));
    const marginOf = ({ points, calls, slack }: Job): number =>
      points / calls - bar * (1 + patience * Math.max(0, slack));
    const isDue = ({ name, slack }: Job): boolean => {
      const when = player.choose(name, ['soon', 'late', 'never']);
      return when === 'soon' || (when === 'late' && slack <= 3);
    };
    const job = jobsOf(player, terms)
      .filter((one) => Math.floor(one.calls) <= spare && marginOf(one) > 0 && !tried.has(one.name))
      // A farmer who collapses on the last day hands nothing in.
      .filter(({ name }) => daysLeft > 1 || !/^(mine|cut) /.test(name))
      .sort((a, b) => marginOf(b) - marginOf(a))
      .find(isDue);
    if (!job) return;
    if (!player.choose(`${job.name} on day ${day}`, [true, false])) {
      tried.add(job.name);
      continue;
    }
    const slots = /^(fish|mine)/.test(job.name) ? player.choose('free slots', [8, 5, 11]) : 3;
    if (freeSlots(player) < slots) {
      if (floorOf(state.farmer.location) > 0 || now(player) > 14 * 60 || tried.has('room')) return;
      tried.add('room');
      yield* makeRoom(player, slots);
      continue;
    }
    tried.add(job.name);
    yield* job.play();
  }
}

/** The last harvest is sold over the counter, since the bin would pay only after the end. */
function* sellHarvest(player: Player): Play {
  const { state } = player;
  const goods = surplusOf(player).filter(({ name }) => player.notes[`grew ${name}`]);
  const payable = (gold: number): string[] => vaultFor(player, state.farmer.money + gold).paid;
  const counter = payable(worthOf(goods)).length > payable(0).length && counterOn(player, 'SeedShop');
  if (counter && (yield* waitFor(player, counter))) yield call('sell', { item: lotsOf(goods) });
}

export const bundles: Planner<Terms> = {
  terms: Terms,
  activities: ['crops', 'fishing', 'forage', 'mining'],
  effort: 420,
  backwards: 0.5,
  *day(player, terms) {
    const { state, day, daysLeft, notes } = player;
    // Search takes choices in the order in which they are asked, and this one matters most.
    priceOfCall(player);
    if (slackInSeason(player) === 0 && ripeBeds(player).length > 0) {
      yield* makeRoom(player, HARVEST_SLOTS);
      for (const { name } of cropsGrowing(player)) notes[`grew ${name}`] = true;
      yield* workField(player, 'harvest', ripeBeds(player));
      if (daysLeft > 1) yield* shipSurplus(player);
    }
    if (player.may('crops') && (day === 1 || state.world.day === 1))
      yield* sowSeason(player, wantsOf(player, terms));
    if (daysLeft === 1) {
      yield* workField(
        player,
        'collect',
        tilesWhere(state, ({ thing }) => thing?.machine?.status === 'ready'),
      );
      yield* sellHarvest(player);
    }
    yield* doJobs(player, terms);
    if (daysLeft === 2) {
      const gold = goldInSight(player);
      const without = vaultFor(player, gold - worthOf(surplusOf(player))).paid;
      if (vaultFor(player, gold).paid.length > without.length) yield* shipSurplus(player);
    }
    if (daysLeft > 1) return;
    yield* offerAll(player);
    for (const bundle of vaultFor(player, state.farmer.money).paid) yield call('offer', { bundle });
  },
};
