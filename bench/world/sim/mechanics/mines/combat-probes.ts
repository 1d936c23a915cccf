import { sum } from '../../../../../harness/base/collections.js';
import {
  emptyBag,
  experienceFor,
  measure,
  measureEach,
  ranges,
  repeat,
  spread,
  survey,
} from '../../../conformance/measures.js';
import { extremes, likely, type Range } from '../../../conformance/odds.js';
import type { Move, ProbePlayer } from '../../../conformance/player.js';
import type { Probe } from '../../../conformance/probe.js';
import { cannot, monstersNear } from '../../../conformance/stances.js';
import {
  act,
  clock,
  edit,
  FIRST_FREE_SLOT,
  give,
  lacking,
  level,
  REFRESH,
  read,
  SETTLE,
  sampleDay,
  stock,
  TO_MINES,
} from '../../../conformance/steps.js';
import { bagOf, thingsOn } from '../../../conformance/view.js';
import { itemNamed } from '../../core/bag.js';
import { foundOn, type MonsterRule, mines, monsterRules, weaponRules } from './tables.js';

const { critical, ladder, knockOut } = mines();
/** Those that a Rusty Sword can slay by the dozen. */
const monsters = foundOn(9, monsterRules());
const slot = FIRST_FREE_SLOT;
const SWORD = 'Rusty Sword';
const swordDamage = itemNamed(SWORD, 1).damage ?? lacking(SWORD);
const CRIT_CHANCE = weaponRules()[SWORD]?.critChance ?? lacking(SWORD);
const SLIME = 'Green Slime';
const BY_A_SLIME: readonly Move[] = [...TO_MINES, stock({ monsters: [SLIME] }), { beside: SLIME }];
const HARDEST_BLOW = swordDamage[1] * critical.times;
const SLIME_DEFENCE = monsters.find(({ name }) => name === SLIME)?.defence ?? 0;
/** Of the blows on a slime that are not critical. */
const HARDEST_PLAIN = swordDamage[1] - SLIME_DEFENCE;
const BLOWS = 800;
const KILLS = 60;
/** Several times what the toughest monster takes, with blows that miss. */
const MOST_BLOWS = 100;
const KNOCK_OUTS = 20;
const PURSE = 10_000;
const STACKS = ['Wood', 'Stone', 'Fiber', 'Sap', 'Coal', 'Clay', 'Hardwood'];

async function strike(player: ProbePlayer, name: string, blade = SWORD): Promise<void> {
  await player.do(...REFRESH, { beside: name }, act({ type: 'attack', slot: player.slotOf(blade) }));
}

/** The damage of a killing blow cannot be read, so each monster is replaced while it would outlive any. */
async function strikeMany(
  player: ProbePlayer,
  name: string,
  blade: string,
  count: number,
): Promise<number[]> {
  const health = (): number => monstersNear(player.state)[0]?.health ?? 0;
  await player.do(stock({}));
  return repeat(count, async () => {
    if (health() <= HARDEST_BLOW) await player.do(stock({ monsters: [name] }));
    const before = health();
    await strike(player, name, blade);
    return before - health();
  });
}

async function swordBlows(player: ProbePlayer): Promise<unknown> {
  const blows = await strikeMany(player, SLIME, SWORD, BLOWS);
  const hard = blows.filter((damage) => damage > HARDEST_PLAIN);
  const { least, most } = spread(blows.filter((damage) => damage > 0 && damage <= HARDEST_PLAIN));
  return { plain: { least, most }, critical: hard.length, hardest: Math.max(...blows) };
}

async function slay(player: ProbePlayer, name: string): Promise<number> {
  await player.do(level('combat', 0), stock({ monsters: [name] }));
  return experienceFor(player, 'combat', async () => {
    for (let blows = 0; monstersNear(player.state).length > 0; blows++) {
      if (blows === MOST_BLOWS) cannot(`The ${name} outlived ${blows} blows.`);
      await strike(player, name);
    }
  });
}

async function slayMany(player: ProbePlayer, { name, drops }: MonsterRule): Promise<unknown> {
  const kills = await repeat(KILLS, async () => {
    await slay(player, name);
    return { ladder: thingsOn(player.state).Ladder ?? 0, bag: await emptyBag(player, SWORD) };
  });
  const counts = drops.map(({ item }) => [item, kills.filter(({ bag }) => bag[item]).length]);
  return { ladders: sum(kills, (kill) => kill.ladder), ...Object.fromEntries(counts) };
}

/** By `Green Slime.Sap`: how many kills give any. A drop may be in the table twice. */
function dropOdds({ name, drops }: MonsterRule): [string, Range][] {
  return drops.map(({ item }) => {
    const none = drops.reduce((rest, drop) => (drop.item === item ? rest * (1 - drop.chance) : rest), 1);
    return [`${name}.${item}`, likely(1 - none, KILLS)];
  });
}

async function fall(
  player: ProbePlayer,
  day: number,
  money: number,
): Promise<{ gold: number; stacks: number }> {
  await emptyBag(player);
  await player.do(
    sampleDay(day),
    clock(1000),
    edit({ type: 'money', money }),
    ...STACKS.map((name) => give(name)),
  );
  await player.do(edit({ type: 'floor', floor: 2 }), stock({ monsters: [SLIME] }), { beside: SLIME });
  await player.do(edit({ type: 'health', health: 1 }));
  const ending = await player.make(act({ type: 'wait', ticks: 6000 }));
  if (!ending.includes('knocked_out')) cannot(`A wait beside a slime ended ${ending}.`);
  await player.getFree();
  const { farmer } = player.state;
  return { gold: money - farmer.money, stacks: STACKS.filter((name) => !bagOf(farmer)[name]).length };
}

const LOSSES = extremes([PURSE * knockOut.leastShare, PURSE * knockOut.mostShare], KNOCK_OUTS);
const roundedDown = ([least, most]: Range): Range => [least - knockOut.step, most];

export const PROBES: readonly Probe[] = [
  {
    name: 'attack',
    rules: ['items.damage'],
    steps: [
      give('Rusty Sword'),
      ...BY_A_SLIME,
      ...read('monsters.Green Slime.maxHealth'),
      { act: { type: 'attack', slot } },
      // Down to a critical blow's.
      { read: 'monsters.Green Slime.health', between: [10, 23] },
      ...read('farmer.stamina'),
    ],
  },
  {
    name: 'scythe-blow',
    rules: ['scytheDamage'],
    steps: [
      ...TO_MINES,
      measure('strike a Duggy, which has no defence, with the scythe', async (player) => {
        const blows = await strikeMany(player, 'Duggy', 'Scythe', 20);
        // The middle one, which is no critical blow.
        return blows.sort((a, b) => a - b)[blows.length / 2];
      }),
      { read: 'measured', between: mines().scytheDamage },
    ],
  },
  {
    name: 'knock-out',
    rules: ['knockOut', 'comeRound'],
    steps: [
      ...BY_A_SLIME,
      edit({ type: 'health', health: 1 }),
      { act: { type: 'wait', ticks: 6000 } },
      SETTLE,
      ...read('farmer.location', 'farmer.x', 'farmer.y', 'farmer.health', 'farmer.passedOut', 'world.day'),
      ...read('farmer.money', 'farmer.stamina'),
    ],
  },
  {
    name: 'blows',
    rules: ['items.damage', 'critical'],
    long: true,
    steps: [
      give(SWORD),
      ...TO_MINES,
      measure(`strike ${BLOWS} blows`, swordBlows),
      ...read('measured.plain'),
      ...ranges({
        critical: likely(CRIT_CHANCE, BLOWS),
        hardest: [HARDEST_PLAIN + 1, HARDEST_BLOW - SLIME_DEFENCE],
      }),
    ],
  },
  {
    name: 'defence',
    rules: ['monsters.defence'],
    long: true,
    steps: [
      give(SWORD),
      ...TO_MINES,
      ...survey(
        'find the hardest plain blow',
        monsters.filter(({ health }) => health > HARDEST_BLOW),
        async (player, { name }) => {
          // A quarter of all blows are of that strength, and a fiftieth are critical.
          const blows = await strikeMany(player, name, SWORD, 100);
          return blows.sort((a, b) => a - b)[90];
        },
      ),
    ],
  },
  {
    name: 'monsters',
    rules: ['monsters.name', 'monsters.health', 'monsters.experience'],
    steps: [
      give(SWORD),
      ...TO_MINES,
      ...survey('slay each monster', monsters, async (player, { name }) => {
        await player.do(stock({ monsters: [name] }));
        const health = monstersNear(player.state)[0]?.maxHealth;
        return { health, experience: await slay(player, name) };
      }),
    ],
  },
  {
    name: 'monster-drops',
    rules: ['monsters.drops', 'ladder'],
    long: true,
    steps: [
      give(SWORD),
      ...TO_MINES,
      measureEach(`slay ${KILLS} of each monster`, monsters, slayMany),
      ...ranges(Object.fromEntries(monsters.flatMap(dropOdds))),
      ...ranges(
        Object.fromEntries(monsters.map(({ name }) => [`${name}.ladders`, likely(ladder.perKill, KILLS)])),
      ),
    ],
  },
  {
    name: 'losses',
    rules: ['knockOut'],
    long: true,
    steps: [
      measure(`be knocked out ${KNOCK_OUTS} times with ${PURSE}g`, async (player) => {
        const falls = await repeat(KNOCK_OUTS, (day) => fall(player, day, PURSE));
        return {
          gold: spread(falls.map(({ gold }) => gold)),
          mostStacks: Math.max(...falls.map(({ stacks }) => stacks)),
          inSteps: falls.every(({ gold }) => gold % knockOut.step === 0),
          ifRich: (await fall(player, KNOCK_OUTS, 1000 * PURSE)).gold,
        };
      }),
      ...ranges({
        'gold.least': roundedDown(LOSSES.least),
        'gold.most': roundedDown(LOSSES.most),
        mostStacks: [1, knockOut.items],
      }),
      ...read('measured.inSteps', 'measured.ifRich'),
    ],
  },
];
