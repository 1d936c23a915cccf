import { sum } from '../../../../../harness/base/collections.js';
import type { Thing } from '../../../../../harness/contract/protocol/state.js';
import {
  emptyBag,
  experienceFor,
  measure,
  ranges,
  repeat,
  spread,
  survey,
} from '../../../conformance/measures.js';
import { around, extremes, likely, type Range } from '../../../conformance/odds.js';
import type { ProbePlayer } from '../../../conformance/player.js';
import type { Probe } from '../../../conformance/probe.js';
import { monstersNear } from '../../../conformance/stances.js';
import {
  date,
  edit,
  give,
  lacking,
  level,
  NIGHT,
  REFRESH,
  read,
  SETTLE,
  sampleDay,
  stock,
  TIERS,
  TO_MINES,
  times,
} from '../../../conformance/steps.js';
import { groundOf, mapOf, type Tally, thingsOn } from '../../../conformance/view.js';
import { foundOn, mines, monsterRules, nodeRules } from './tables.js';

const RULES = mines();
const { cave, rocks, ladder, monstersPerFloor, geodeChance } = RULES;
const COPPER = nodeRules().find(({ name }) => name === 'Copper Node') ?? lacking('Copper Node');
const [copperFromFloor] = COPPER.floors;
const DAYS = 18;
/** The top floors are never infested, and all have the same monsters. */
const DEPTHS = 5;
const monsters = foundOn(DEPTHS, monsterRules());
const NODES = 40;
/** Each floor is stocked with `STOCKED` stones, of which `BROKEN` are broken. */
const [STOCKED, BROKEN] = [20, 5];
const STONES = 1000;

interface Floor {
  readonly depth: number;
  readonly ground: Tally;
  readonly stones: readonly Thing[];
  readonly monsters: readonly string[];
}

async function visit(player: ProbePlayer, depth: number): Promise<Floor> {
  await player.do(edit({ type: 'floor', floor: depth }));
  const { state } = player;
  const { location } = state.farmer;
  return {
    depth,
    ground: groundOf(mapOf(state)),
    stones: [...state.tiles(location).values()].flatMap(({ thing }) =>
      thing?.kind === 'stone' ? thing : [],
    ),
    monsters: monstersNear(state).map(({ name }) => name),
  };
}

/** The top floors, on each of so many days. A night makes them anew. */
async function visitDaily(player: ProbePlayer, days: number, depths: number): Promise<Floor[]> {
  const visits = await repeat(days, async () => {
    await player.do(...NIGHT);
    return repeat(depths, (above) => visit(player, above + 1));
  });
  return visits.flat();
}

function percent<T>(all: readonly T[], counts: (one: T) => boolean): number {
  return (100 * all.filter(counts).length) / all.length;
}

function summarize(floors: readonly Floor[]): unknown {
  const mean = (value: (floor: Floor) => number | undefined): number =>
    spread(floors.map((floor) => value(floor) ?? 0)).mean;
  const deep = floors.flatMap(({ depth, stones }) => (depth >= copperFromFloor ? stones : []));
  const plain = floors.flatMap(({ stones }) => stones.filter(({ name }) => name === 'Stone'));
  const met = floors.flatMap((floor) => floor.monsters);
  return {
    cave: { width: mean(({ ground }) => ground.width), height: mean(({ ground }) => ground.height) },
    open: mean(({ ground }) => (ground.firm ?? 0) + (ground.diggable ?? 0)),
    rocks: spread(floors.map(({ stones }) => stones.length)),
    percentCopper: percent(deep, ({ name }) => name === 'Copper Node'),
    percentTough: percent(plain, ({ health }) => health !== undefined),
    toughest: Math.max(...plain.map(({ health }) => health ?? 1)),
    monsters: spread(floors.map((floor) => floor.monsters.length)),
    percentOf: Object.fromEntries(monsters.map(({ name }) => [name, percent(met, (one) => one === name)])),
  };
}

/** Of at least so many things. */
function percentLikely(chance: number, things: number): Range {
  const [least, most] = likely(chance, things);
  return [Math.floor((100 * least) / things), Math.ceil((100 * most) / things)];
}

const FEWEST_ROCKS = DAYS * (DEPTHS - 1) * rocks.least;
const ROCKS = extremes([rocks.least, rocks.most], DAYS * DEPTHS);
const WEIGHT = sum(monsters, ({ weight }) => weight);

/** Counts ladders against what each stone's own odds add up to, since those follow luck and the stones left. */
async function breakStones(player: ProbePlayer): Promise<unknown> {
  let [broken, ladders, odds] = [0, 0, 0];
  for (let day = 0; broken < STONES; day++) {
    await player.do(sampleDay(day), ...REFRESH, level('mining', 0), stock({ stones: STOCKED }));
    const { luck } = await player.peek();
    for (let left = STOCKED - 1; left >= STOCKED - BROKEN && broken < STONES; left--) {
      await player.do({ beside: 'Stone' }, { use: 'Pickaxe' });
      broken += 1;
      odds += ladder.base + ladder.noMonsters + 1 / left + luck * ladder.perLuck;
      if (!thingsOn(player.state).Ladder) continue;
      ladders += 1;
      break;
    }
    await emptyBag(player, 'Pickaxe', 'Geode');
  }
  return { laddersOverDue: ladders - odds };
}

async function breakNode(
  player: ProbePlayer,
  pickaxe: string,
): Promise<{ hits: number; ore: number; experience: number }> {
  await player.do(...REFRESH, stock({ copper: 1 }), give(pickaxe), { beside: 'Copper Node' });
  let hits = 0;
  const experience = await experienceFor(player, 'mining', async () => {
    for (; hits < 20 && thingsOn(player.state)['Copper Node']; hits++) await player.do({ use: pickaxe });
  });
  return { hits, experience, ore: (await emptyBag(player))['Copper Ore'] ?? 0 };
}

const LADDER_CHANCE = ladder.base + ladder.noMonsters + 1 / (STOCKED - BROKEN);

export const PROBES: readonly Probe[] = [
  {
    name: 'mine-entrance',
    rules: ['opensOnDay', 'firstWeapon'],
    steps: [
      date('spring', RULES.opensOnDay),
      edit({ type: 'place', location: 'Mountain', x: 54, y: 5 }),
      SETTLE,
      { act: { type: 'walk', path: [[54, 4]] }, anyEnding: true },
      SETTLE,
      ...read('farmer.location', `bag.${RULES.firstWeapon}`),
    ],
  },
  {
    name: 'first-floor',
    rules: ['nodes.floors'],
    steps: [
      date('spring', RULES.opensOnDay),
      measure('look for copper on the top floors', async (player) => {
        const floors = await visitDaily(player, 6, copperFromFloor);
        const rich = floors.filter(({ stones }) => stones.some(({ name }) => name === 'Copper Node'));
        return Math.min(...rich.map(({ depth }) => depth));
      }),
      ...read('measured'),
    ],
  },
  {
    name: 'copper',
    rules: ['nodes.health', 'nodes.experience', 'nodes.drops', 'ladder'],
    steps: [
      ...TO_MINES,
      stock({ copper: 1 }),
      { beside: 'Copper Node' },
      ...times(3, { use: 'Pickaxe' }, ...read('counters.cleared Copper Node')),
      { read: 'bag.Copper Ore', between: [1, 3] },
      { beside: 'Ladder', interact: true },
      SETTLE,
      ...read('farmer.location', 'counters.deepest'),
    ],
  },
  {
    name: 'pickaxes',
    rules: ['nodes.health', 'nodes.experience', 'nodes.drops', 'items.tier'],
    steps: [
      ...TO_MINES,
      ...survey(
        'break a node with each pickaxe',
        TIERS.map((tier) => ({ name: `${tier}Pickaxe` })),
        async (player, { name }) => {
          const { hits, experience } = await breakNode(player, name);
          return { hits, experience };
        },
      ),
      measure(`break ${NODES} nodes`, async (player) => {
        const ores = await repeat(NODES, async (day) => {
          await player.do(sampleDay(day), level('mining', 0));
          return (await breakNode(player, 'Iridium Pickaxe')).ore;
        });
        return spread(ores);
      }),
      ...read('measured.least', 'measured.most'),
    ],
  },
  {
    name: 'mine-stones',
    rules: ['geodeChance', 'ladder'],
    long: true,
    steps: [
      ...TO_MINES,
      measure(`break ${STONES} stones`, breakStones),
      { read: 'bag.Geode', between: likely(geodeChance, STONES) },
      ...ranges({
        laddersOverDue: around(0, Math.sqrt(STONES * LADDER_CHANCE * (1 - LADDER_CHANCE))),
      }),
    ],
  },
  {
    name: 'floors',
    rules: ['cave', 'rocks', 'monstersPerFloor', 'monsters.weight', 'toughRock', 'nodes.chance'],
    long: true,
    expected: "The simulator's floors are its own.",
    steps: [
      date('spring', RULES.opensOnDay),
      measure(`visit ${DEPTHS} floors on ${DAYS} days`, async (player) =>
        summarize(await visitDaily(player, DAYS, DEPTHS)),
      ),
      ...read('measured.cave', 'measured.toughest'),
      { read: 'measured.open', within: cave.pillar ** 2 },
      ...ranges({
        'rocks.least': ROCKS.least,
        'rocks.most': ROCKS.most,
        percentCopper: percentLikely(COPPER.chance, FEWEST_ROCKS),
        percentTough: percentLikely(rocks.toughChance, FEWEST_ROCKS),
        'monsters.least': [monstersPerFloor[0], monstersPerFloor[0]],
        'monsters.most': [monstersPerFloor[1], monstersPerFloor[1]],
        ...Object.fromEntries(
          monsters.map(({ name, weight }) => [
            `percentOf.${name}`,
            percentLikely(weight / WEIGHT, DAYS * DEPTHS * monstersPerFloor[0]),
          ]),
        ),
      }),
    ],
  },
];
