// The planner for bundles. Calls are what it lacks, so it takes up each job that earns enough for its calls.
import { heldFor } from '../../../../harness/contract/protocol/community.js';
import { floorOf } from '../../../../harness/contract/protocol/state.js';
import { lotsOf } from '../routines/bag.js';
import { ripeBeds } from '../routines/beds.js';
import { spareCalls } from '../routines/budget.js';
import { now } from '../routines/clock.js';
import { tilesWhere, workField } from '../routines/field.js';
import { call, type Planner, type Play, type Player } from '../routines/planner.js';
import { counterOn, enterShop, takenAt } from '../routines/shopping.js';
import {
  cropsGrowing,
  goldInSight,
  isFruit,
  junkOf,
  sowSeason,
  surplusOf,
  vaultFor,
  worthOf,
} from './farmstead.js';
import { homesteadJobs, readyMachines, ripeTrees } from './homestead.js';
import { fishingJobs, forageJobs, timberJobs } from './outdoors.js';
import { rainFor, slackInSeason } from './prospects.js';
import { cavernJobs, diggingJobs, miningJobs, smeltingJobs } from './underground.js';
import { type Job, needsOf, Terms, type Want, wantsOf } from './wants.js';

const HARVEST_SLOTS = 13;

function freeSlots({ state }: Player): number {
  return state.farmer.bag.filter((slot) => !slot).length;
}

function* offerAll(player: Player): Play {
  const met = needsOf(player).filter((need) => heldFor(need, player.state.farmer.bag) >= need.count);
  if (met.length > 0) yield call('offer', { items: [...new Set(met.map(({ name }) => name))] });
}

function* shipSurplus(player: Player): Play {
  // Some fruit is kept for the keg and the jar.
  const goods = surplusOf(player).filter(
    (item) => !isFruit(item) || (item.price ?? 0) > 200 || player.daysLeft < 9,
  );
  if (goods.length > 0) yield call('ship', { item: lotsOf(goods) });
}

function* discardJunk(player: Player): Play {
  const junk = junkOf(player);
  if (junk.length > 0) yield call('discard', { item: lotsOf(junk) });
}

/** Ships, hands in or throws away, whichever empties most slots, until there is room for a day's haul. */
function* makeRoom(player: Player, slots: number, canLeave = true): Play {
  const { state } = player;
  const steps = [
    { step: discardJunk, frees: () => junkOf(player).length },
    // The bin pays too late on the last day.
    ...(player.daysLeft > 1 ? [{ step: shipSurplus, frees: () => surplusOf(player).length }] : []),
    // Each bundle that is finished puts its reward in the bag.
    {
      step: offerAll,
      frees: () =>
        0.7 * needsOf(player).filter((need) => heldFor(need, state.farmer.bag) >= need.count).length,
    },
  ].slice(0, canLeave ? undefined : 1);
  while (freeSlots(player) < slots) {
    const next = steps.sort((a, b) => a.frees() - b.frees()).pop();
    if (!next) return;
    yield* next.step(player);
  }
}

/** What a shop sells that a bundle takes. */
function shoppingJobs(player: Player, wants: readonly Want[]): Job[] {
  const spare = player.state.farmer.money;
  return ['ScienceHouse', 'AnimalShop'].flatMap((location) => {
    const counter = slackInSeason(player) === player.daysLeft - 1 && counterOn(player, location);
    return wants.flatMap(({ need: { name }, short, points }): Job[] => {
      if (!counter || short * (counter.prices.get(name) ?? Number.POSITIVE_INFINITY) > spare) return [];
      const calls = 1 + Number(player.state.farmer.location !== location);
      return [
        {
          name: `buy ${name}`,
          points,
          calls,
          slack: Math.max(0, player.daysLeft - 4),
          *play() {
            if (yield* enterShop(player, counter)) yield call('buy', { item: name, count: short });
          },
        },
      ];
    });
  });
}

/** What the other jobs will bring in by the way, so that gold is fished for only once that has fallen short. */
function chanceGold(player: Player): number {
  return player.choose('gold by the way', [0, 250, 450]) * Math.max(0, player.daysLeft - 5);
}

function jobsOf(player: Player, terms: Terms): Job[] {
  const wants = wantsOf(player, terms);
  const { paid, lacking } = vaultFor(player, goldInSight(player) + chanceGold(player));
  const unpaid = [...player.state.bundles.values()].filter(({ gold, missing }) => gold && missing > 0);
  const prize = 1 + terms.bonus + (paid.length + 1 === unpaid.length ? terms.room : 0);
  const perGold = player.daysLeft > 1 && player.may('gold') ? prize / Math.max(2500, lacking) : 0;
  return [
    ...(player.may('forage') ? [...forageJobs(player, wants), ...timberJobs(player, wants)] : []),
    ...(player.may('fishing') ? [...fishingJobs(player, wants, perGold), ...cavernJobs(player, wants)] : []),
    ...(player.may('crops') ? homesteadJobs(player, wants) : []),
    ...(player.may('mining')
      ? [...miningJobs(player, wants), ...diggingJobs(player, wants), ...smeltingJobs(player, wants)]
      : []),
    ...(player.may('gold') ? shoppingJobs(player, wants) : []),
  ];
}

/** The last rain that a wanted fish bites in has its calls kept for it. */
function callsForRain(player: Player, terms: Terms): number {
  if (!player.may('fishing')) return 0;
  const waiting = wantsOf(player, terms).filter(({ need }) => rainFor(player, need.name)?.at(-1));
  const isToday = waiting.some(({ need }) => rainFor(player, need.name)?.[0] === 0);
  return isToday || waiting.length === 0
    ? 0
    : Math.min(2 + 2 * waiting.length, player.choose('calls for rain', [7, 0, 4]));
}

/** The calls that are spoken for: the next season's sowing, a harvest with room for it, and the last day's handing in. */
function callsKept(player: Player): number {
  const { state, daysLeft } = player;
  const hasSeasonAhead = slackInSeason(player) < daysLeft - 1 && player.may('crops');
  const furnaces = tilesWhere(state, ({ thing }) => !!thing?.machine?.output).length;
  // Until the last days, gold may yet be found for every bundle of the vault.
  const vault = vaultFor(player, daysLeft > 2 ? Number.POSITIVE_INFINITY : goldInSight(player)).paid.length;
  const selling = vault > vaultFor(player, state.farmer.money).paid.length ? 2 : 0;
  return (
    1 +
    vault +
    selling +
    Math.min(1, furnaces) +
    Math.min(1, cropsGrowing(player).length) * (hasSeasonAhead || freeSlots(player) < HARVEST_SLOTS ? 2 : 1) +
    (hasSeasonAhead ? 14 + player.choose('calls for the next season', [4, 0, 8, 13]) : 0)
  );
}

/** These are over by the time that Pierre opens, so they save the call that waiting for him would take. */
const SHORT_JOBS = /^(forage|pick|cut Wood)/;

function* doJobs(player: Player, terms: Terms, isEarly = false): Play {
  const { day, daysLeft, state } = player;
  const price = player.choose('points for a call', [0.9, 1.5, 1.8, 2.1, 2.5]);
  const patience = player.choose('patience', [0.04, 0.07, 0.1, 0.15]);
  const tried = new Set<string>();
  while (isEarly ? now(player) < 8 * 60 : daysLeft > 1 || now(player) < 14 * 60) {
    const spare = spareCalls(player) - callsKept(player) - callsForRain(player, terms);
    if (spare < 1 || (isEarly && spare < 4)) return;
    // Calls that are left at the end are worth nothing.
    const bar = Math.min(price, (5 * daysLeft) / spare);
    const marginOf = ({ points, calls, slack }: Job): number =>
      points / calls - bar * (1 + patience * Math.max(0, slack));
    const job = jobsOf(player, terms)
      .filter(
        (one) => Math.floor(one.calls) <= spare && marginOf(one) > (isEarly ? -1 : 0) && !tried.has(one.name),
      )
      .filter(({ name, points }) => !isEarly || (SHORT_JOBS.test(name) && points > 0))
      // A farmer who collapses on the last day hands nothing in.
      .filter(({ name }) => daysLeft > 1 || !/^(mine|cut) /.test(name))
      .sort((a, b) => marginOf(b) - marginOf(a))
      .find(({ name }) => player.choose(`${name} on day ${day}`, [true, false]));
    if (!job) return;
    // Each quality of each fish takes a slot.
    const catchSlots = (): number =>
      now(player) > 14 * 60 ? 5 : player.choose('slots for a catch', [11, 8]);
    const slots = job.name.startsWith('fish') ? catchSlots() : job.name.startsWith('mine') ? 6 : 2;
    if (freeSlots(player) < slots) {
      const isShort = spare < job.calls + 1 || tried.has('room');
      const canLeave = floorOf(state.farmer.location) === 0 && now(player) <= 14 * 60;
      if (isShort || (!canLeave && freeSlots(player) + junkOf(player).length < slots)) return;
      tried.add('room');
      yield* makeRoom(player, slots, canLeave);
      continue;
    }
    tried.add(job.name);
    yield* job.play();
  }
}

/** The last harvest is sold over the counter, since the bin would pay only after the end. */
function* sellHarvest(player: Player): Play {
  const { state } = player;
  const goods = takenAt(player, 'SeedShop', surplusOf(player));
  const payable = (gold: number): string[] => vaultFor(player, state.farmer.money + gold).paid;
  const counter = payable(worthOf(goods)).length > payable(0).length && counterOn(player, 'SeedShop');
  if (counter && (yield* enterShop(player, counter))) yield call('sell', { item: lotsOf(goods) });
}

export const bundles: Planner<Terms> = {
  terms: Terms,
  activities: ['crops', 'fishing', 'forage', 'mining'],
  effort: 320,
  backwards: 0.3,
  *day(player, terms) {
    const { state, day, daysLeft } = player;
    const ripe = slackInSeason(player) === 0 ? [...ripeTrees(player), ...ripeBeds(player)] : [];
    if (ripe.length > 0) {
      yield* makeRoom(player, HARVEST_SLOTS);
      yield* workField(player, 'harvest', ripe);
      if (daysLeft > 1) {
        // The harvest brings the fruit, and little time is left for wine.
        for (const job of homesteadJobs(player, wantsOf(player, terms)))
          if (job.name.startsWith('make') && job.points > 0) yield* job.play();
        yield* shipSurplus(player);
      }
    }
    if (player.may('crops') && (day === 1 || state.world.day === 1)) {
      if (player.choose('work before sowing', [false, true])) yield* doJobs(player, terms, true);
      yield* makeRoom(player, 3);
      yield* sowSeason(player, wantsOf(player, terms));
    }
    if (daysLeft === 1) {
      yield* workField(player, 'collect', readyMachines(player));
      yield* sellHarvest(player);
    }
    yield* doJobs(player, terms);
    if (daysLeft === 2 && freeSlots(player) < HARVEST_SLOTS) yield* makeRoom(player, HARVEST_SLOTS);
    else if (daysLeft === 2 && spareCalls(player) > callsKept(player)) {
      const gold = goldInSight(player);
      const without = vaultFor(player, gold - worthOf(surplusOf(player))).paid;
      if (vaultFor(player, gold).paid.length > without.length) yield* shipSurplus(player);
    }
    if (daysLeft > 1) return;
    yield* offerAll(player);
    for (const bundle of vaultFor(player, state.farmer.money).paid) yield call('offer', { bundle });
  },
};
