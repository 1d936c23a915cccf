import { sum } from '../../../../../harness/base/collections.js';
import { TICKS_PER_SECOND } from '../../../../../harness/contract/protocol/actions.js';
import { TRASH } from '../../../../../harness/contract/protocol/angling.js';
import type { Point } from '../../../../../harness/contract/protocol/geometry.js';
import { SEASONS, type Season } from '../../../../../harness/contract/protocol/state.js';
import { itemsOf } from '../../../../../harness/tools/farmer/bag.js';
import { emptyBag, experienceFor, measure, ranges, repeat, spread } from '../../../conformance/measures.js';
import { extremes, likely, type Range } from '../../../conformance/odds.js';
import type { ProbePlayer } from '../../../conformance/player.js';
import type { Probe, Step } from '../../../conformance/probe.js';
import {
  act,
  clock,
  date,
  edit,
  FIRST_FREE_SLOT,
  give,
  level,
  place,
  read,
  stamina,
  standAt,
  TICKS_APART,
} from '../../../conformance/steps.js';
import { BANK, POND } from '../../../conformance/yard.js';
import { biteChance, isAbout, reelingOdds } from './odds.js';
import { type FishRule, fishing } from './tables.js';

const { fish, biteMs, fishingTicks, tooTiredToCast } = fishing();
const slot = FIRST_FREE_SLOT;
const ROD = 'Bamboo Pole';
const POND_CASTS = 80;
const CASTS_A_SPOT = 20;
const SEA_CASTS = 100;
/** Where each map is entered, and a bank of its main water: the game's fountain and pond hold other fish. */
const WATERS = {
  Town: { water: 'town', arrival: { x: 0, y: 54 }, bank: { x: 69, y: 59 } },
  Forest: { water: 'river', arrival: { x: 68, y: 0 }, bank: { x: 70, y: 50 } },
  Mountain: { water: 'lake', arrival: { x: 15, y: 40 }, bank: { x: 60, y: 37 } },
  Beach: { water: 'sea', arrival: { x: 38, y: 0 }, bank: { x: 53, y: 24 } },
} as const;
/** The game counts a tick as this many whole milliseconds. */
const GAME_TICK_MS = 16;

interface Outing {
  readonly map: keyof typeof WATERS;
  readonly season: Season;
  readonly time: number;
  readonly weather: 'sun' | 'rain';
  readonly level: number;
}

interface Cast {
  readonly caught: string | undefined;
  readonly ticks: number;
  readonly stamina: number;
  readonly experience: number;
}

async function cast(player: ProbePlayer, near: Point, time: number, skill: number): Promise<Cast> {
  await emptyBag(player, ROD);
  await player.do(clock(time), stamina(100), level('fishing', skill));
  const experience = await experienceFor(player, 'fishing', () => player.do({ cast: ROD, near }));
  const { farmer } = player.state;
  const caught = itemsOf(farmer).find(({ name }) => name !== ROD)?.name;
  return { caught, ticks: player.ticks, stamina: 100 - farmer.stamina, experience };
}

async function goFishing(player: ProbePlayer, outing: Outing, casts: number): Promise<Cast[]> {
  const { map, season, time, weather } = outing;
  await player.do(
    date(season, 2),
    edit({ type: 'weather', weather }),
    clock(time),
    place(map, WATERS[map].arrival),
  );
  return repeat(casts, () => cast(player, WATERS[map].bank, time, outing.level));
}

function isDue(one: FishRule, { map, season, time, weather }: Outing): boolean {
  return isAbout(one, { water: WATERS[map].water, season, time, wet: weather === 'rain' });
}

/** Even steps through the random order, at each of which a fish's turn may come. */
const TURNS = Array.from({ length: 50 }, (_, step) => (step + 0.5) / 50);

/** That the shortest cast, which lies in zone 1, lands this fish: none before it bites, and it does. */
function catchChance(wanted: FishRule, outing: Outing): number {
  if (!isDue(wanted, outing)) return 0;
  const angler = { level: outing.level, rod: { name: ROD }, zone: 1 };
  const rivals = fish
    .filter((one) => one !== wanted && isDue(one, outing))
    .map((one) => biteChance(one, angler));
  const first =
    sum(TURNS, (turn) => rivals.reduce((none, bites) => none * (1 - turn * bites), 1)) / TURNS.length;
  const landed = wanted.difficulty ? reelingOdds(wanted.difficulty, angler).landed : 1;
  return first * biteChance(wanted, angler) * landed;
}

/** How often each fish was landed where the table has it, and where it does not. */
function catches(what: string, outings: readonly Outing[], casts: number): Step[] {
  const odds = fish.flatMap((one): [string, Range][] => {
    const chances = outings.map((outing) => catchChance(one, outing)).filter((chance) => chance > 0);
    const due = likely(chances.length > 0 ? spread(chances).mean : 0, chances.length * casts);
    return [
      [`${one.name}.inPlace`, due],
      [`${one.name}.elsewhere`, [0, 0]],
    ];
  });
  return [
    measure(what, async (player) => {
      const counts = new Map(fish.map((one) => [one, { inPlace: 0, elsewhere: 0 }]));
      for (const outing of outings) {
        const made = await goFishing(player, outing, casts);
        for (const [one, count] of counts)
          count[isDue(one, outing) ? 'inPlace' : 'elsewhere'] += made.filter(
            ({ caught }) => caught === one.name,
          ).length;
      }
      return Object.fromEntries([...counts].map(([{ name }, count]) => [name, count]));
    }),
    ...ranges(Object.fromEntries(odds)),
  ];
}

const AT_SEA: Outing = { map: 'Beach', season: 'spring', time: 1200, weather: 'sun', level: 0 };

/** A dry noon and a wet evening, on each map in each season. */
const OUTINGS = (['Town', 'Forest', 'Mountain', 'Beach'] as const).flatMap((map) =>
  SEASONS.flatMap((season): Outing[] => [
    { map, season, time: 1200, weather: 'sun', level: 10 },
    { map, season, time: 2000, weather: 'rain', level: 10 },
  ]),
);

/** From the cast until trash is put away, at level 10. */
function ticksOfCast(tickMs: number): Range {
  const ticks = (ms: number): number =>
    fishingTicks.cast + fishingTicks.lift + Math.max(biteMs.floor, biteMs.first * ms) / tickMs;
  return [Math.floor(ticks(biteMs.least)), Math.ceil(ticks(biteMs.most - 10 * biteMs.perLevel))];
}

/** Wide enough for either backend's tick. */
function waitOf(which: 'least' | 'most'): Range {
  const [from] = extremes(ticksOfCast(1000 / TICKS_PER_SECOND), POND_CASTS)[which];
  const [, to] = extremes(ticksOfCast(GAME_TICK_MS), POND_CASTS)[which];
  return [from - TICKS_APART, to + TICKS_APART];
}

/** Until a farmer has landed a fish, the game gives a Sunfish in place of trash, even in the farm's pond. */
const AT_POND: readonly Step[] = [
  give(ROD),
  ...standAt(BANK),
  measure('land a first catch', async (player) => {
    await repeat(3, () => cast(player, BANK, 1200, 10));
    await emptyBag(player, ROD);
  }),
];

export const PROBES: readonly Probe[] = [
  {
    name: 'fish',
    rules: ['castStamina', 'biteMs', 'fishingTicks'],
    steps: [
      ...AT_POND,
      level('fishing', 0),
      { cast: ROD, near: BANK },
      { read: 'ticks', between: [100, 1600] },
      { read: 'farmer.bag.0.name', oneOf: TRASH },
      ...read('farmer.stamina', 'farmer.free'),
    ],
  },
  {
    name: 'bait-and-tackle',
    rules: ['rods', 'baits', 'tackleUses'],
    steps: [
      give('Iridium Rod'),
      give('Bait', 3),
      give('Spinner'),
      act({ type: 'attach', slot: slot + 1, rod: slot }),
      act({ type: 'attach', slot: slot + 2, rod: slot }),
      ...read('farmer.bag'),
      ...standAt(BANK),
      { cast: 'Iridium Rod', near: BANK },
      ...read(`farmer.bag.${slot}.bait`),
    ],
  },
  {
    name: 'tired-cast',
    rules: ['tooTiredToCast'],
    steps: [
      give(ROD),
      ...standAt(BANK),
      ...[tooTiredToCast, tooTiredToCast + 0.5].flatMap((left) => [
        stamina(left),
        act({ type: 'fish', slot, ...POND }),
      ]),
      ...read('farmer.stamina'),
    ],
  },
  {
    name: 'pond',
    rules: ['castStamina', 'biteMs', 'fishingTicks', 'catchExperience'],
    long: true,
    steps: [
      ...AT_POND,
      measure(`cast ${POND_CASTS} times at level 10`, async (player) => {
        const casts = await repeat(POND_CASTS, () => cast(player, BANK, 1200, 10));
        return {
          caught: [...new Set(casts.map(({ caught }) => caught))].sort(),
          ticks: spread(casts.map(({ ticks }) => ticks)),
          stamina: casts[0]?.stamina,
          experience: casts[0]?.experience,
        };
      }),
      ...read('measured.caught', 'measured.stamina', 'measured.experience'),
      ...ranges({ 'ticks.least': waitOf('least'), 'ticks.most': waitOf('most') }),
    ],
  },
  {
    name: 'sea-fish',
    rules: ['fish.chance', 'fish.difficulty', 'reeling', 'barPixels', 'catchExperience'],
    long: true,
    steps: [
      give(ROD),
      ...catches(`cast ${SEA_CASTS} times at level 0`, [AT_SEA], SEA_CASTS),
      measure('land a sardine', async (player) => {
        const sardines = (await goFishing(player, AT_SEA, 30)).filter(({ caught }) => caught === 'Sardine');
        return spread(sardines.map(({ experience }) => experience)).least;
      }),
      ...read('measured'),
    ],
  },
  {
    name: 'fish-table',
    rules: [
      'fish.name',
      'fish.waters',
      'waters',
      'fish.seasons',
      'fish.hours',
      'fish.weather',
      'fish.chance',
      'biteChance',
    ],
    long: true,
    steps: [
      give(ROD),
      ...catches(`cast ${CASTS_A_SPOT} times on each of ${OUTINGS.length} outings`, OUTINGS, CASTS_A_SPOT),
    ],
  },
];
