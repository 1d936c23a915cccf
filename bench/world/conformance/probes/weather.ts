// Probes of what a morning brings: the weather, luck and forage.

import { sum } from '../../../../harness/base/collections.js';
import { parseTileKey } from '../../../../harness/contract/protocol/geometry.js';
import { SEASONS, type Season, type World } from '../../../../harness/contract/protocol/state.js';
import { weekdayOf } from '../../../../harness/contract/text/clock.js';
import { groundAt, isFloor } from '../../../../harness/tools/paths/ground.js';
import { dateOf, fixedWeatherOn, type GameDate, isWet } from '../../sim/core/calendar.js';
import { rules } from '../../sim/core/rules.js';
import { forage } from '../../sim/mechanics/forage/tables.js';
import { measure, ranges, repeat, spread } from '../measures.js';
import { extremes, likely, type Range } from '../odds.js';
import type { ProbePlayer } from '../player.js';
import type { Probe } from '../probe.js';
import { date, NIGHT, read, times } from '../steps.js';

const RULES = rules();
const { rainChance, snowChance } = RULES;
const { tries, most, maps: wild } = forage();
/** All of two years. */
const NIGHTS = 223;

/** These come by rules of their own, and so do the berries on bushes, whose tiles are no floor. */
const NOT_FORAGE = ['Spring Onion', 'Coral', 'Sea Urchin', 'Seaweed'];

interface Morning {
  readonly world: World;
  readonly luck: number;
  /** By map: the name of each thing that can be picked up. */
  readonly lying: Readonly<Record<string, readonly string[]>>;
}

async function nextMorning(player: ProbePlayer): Promise<Morning> {
  await player.do(...NIGHT);
  const { state } = player;
  const lyingOn = (map: string): string[] =>
    [...state.notable(map)]
      .filter(([key]) => isFloor(groundAt(state, map, parseTileKey(key))))
      .flatMap(([, { thing }]) => (thing?.kind === 'pickup' ? thing.name : []))
      .filter((name) => !NOT_FORAGE.includes(name));
  return {
    world: state.world,
    luck: (await player.peek()).luck,
    lying: Object.fromEntries(Object.keys(wild).map((map) => [map, lyingOn(map)])),
  };
}

function bySeason<T>(value: (season: Season) => T): Record<string, T> {
  return Object.fromEntries(SEASONS.map((season) => [season, value(season)]));
}

const OPEN_DAYS = Array.from({ length: NIGHTS }, (_, night) => night + 2).filter(
  (day) => !fixedWeatherOn(day),
);

/** Counted on the days whose weather is not fixed. */
function daysLikely(chanceOn: (date: GameDate) => number, season?: Season): Range {
  const dates = OPEN_DAYS.map(dateOf).filter((one) => !season || one.season === season);
  return likely(sum(dates, chanceOn) / dates.length, dates.length);
}

function rainOn({ season, day }: GameDate): number {
  return rainChance[season].base + rainChance[season].perDay * day;
}

function summarize(mornings: readonly Morning[]): unknown {
  const open = mornings.map(({ world }) => world).filter(({ daysPlayed }) => OPEN_DAYS.includes(daysPlayed));
  const wet = open.filter(({ weather }) => isWet(weather));
  const counts = (some: readonly Morning[]): number[] =>
    some.flatMap(({ lying }) => Object.values(lying).map((names) => names.length));
  const kinds = (map: string, season: Season): string[] => {
    const names = mornings.flatMap(({ world, lying }) => (world.season === season ? (lying[map] ?? []) : []));
    return [...new Set(names)].sort();
  };
  return {
    wet: { all: wet.length, ...bySeason((season) => wet.filter((day) => day.season === season).length) },
    snowy: open.filter(({ weather }) => weather === 'snow').length,
    luck: spread(mornings.map(({ luck }) => luck)),
    forage: {
      most: Math.max(...counts(mornings)),
      // All that was left lying has gone by then.
      onSundays: spread(counts(mornings.filter(({ world }) => weekdayOf(world.day) === 'Sunday'))).mean,
      kinds: Object.fromEntries(
        Object.keys(wild).map((map) => [map, bySeason((season) => kinds(map, season))]),
      ),
    },
  };
}

const LUCK = extremes([-rules().dailyLuck, rules().dailyLuck], NIGHTS);

export const WEATHER: readonly Probe[] = [
  {
    name: 'first-days',
    rules: ['firstDays'],
    setup: [],
    steps: [
      ...read('world.weather'),
      ...times(RULES.firstDays.length - 1, ...NIGHT, ...read('world.weather')),
    ],
  },
  {
    name: 'fixed-weather',
    rules: ['fixedWeather'],
    setup: [],
    steps: RULES.fixedWeather
      .filter(({ season, day }) => season !== 'spring' || day > 1)
      .flatMap(({ season, day }) => [
        day > 1
          ? date(season, day - 1)
          : date(season === 'summer' ? 'spring' : season === 'fall' ? 'summer' : 'fall', 28),
        ...NIGHT,
        ...read('world.day', 'world.weather'),
      ]),
  },
  {
    name: 'two-years',
    rules: ['rainChance', 'snowChance', 'dailyLuck', 'forage.maps', 'forage.tries', 'forage.most'],
    long: true,
    // Nothing on the Farm is read, and its growth would take most of each night.
    setup: [{ type: 'clear', location: 'Farm', x: 0, y: 0, width: 80, height: 65 }],
    steps: [
      measure(`sleep ${NIGHTS} nights`, async (player) =>
        summarize(await repeat(NIGHTS, () => nextMorning(player))),
      ),
      ...ranges({
        'wet.all': daysLikely(rainOn),
        ...Object.fromEntries(SEASONS.map((season) => [`wet.${season}`, daysLikely(rainOn, season)])),
        snowy: daysLikely(() => snowChance, 'winter'),
        'luck.least': LUCK.least,
        'luck.most': LUCK.most,
        'forage.most': [most, most],
        // A try fails on a tile that is taken or hemmed in.
        'forage.onSundays': [tries / 2, tries],
      }),
      ...read('measured.forage.kinds'),
    ],
  },
];
