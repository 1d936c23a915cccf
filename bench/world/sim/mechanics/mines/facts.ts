import { BOTTOM_FLOOR } from '../../../../../harness/contract/protocol/mines.js';
import { exactPercent, percent } from '../../../../base/format.js';
import { type Fact, fact, general, joined } from '../../core/facts.js';
import { type Drop, mines, monsterRules, nodeRules, weaponRules } from './tables.js';

type Floors = readonly [number, number];

/** Rarer drops would only lengthen the answer. */
const NOTABLE = 0.05;

function notable(drops: readonly Drop[]): Drop[] {
  return drops.filter(({ chance }) => chance >= NOTABLE);
}

function floorsOfBand(index: number): Floors {
  const { bands } = mines();
  return [bands[index]?.from ?? 1, (bands[index + 1]?.from ?? BOTTOM_FLOOR + 1) - 1];
}

/** The topics of the bands that reach into these floors. */
function bandsOver([first, last]: Floors): string[] {
  const all = mines().bands.map((_, index) => floorsOfBand(index));
  return all.flatMap(([from, to]) => (first <= to && last >= from ? `floors ${from}-${to}` : []));
}

function eachFloor([first, last]: Floors): string[] {
  return Array.from({ length: last - first + 1 }, (_, index) => `floor ${first + index}`);
}

export function facts(): Fact[] {
  const { opensOnDay, bands, ladder, knockOut, chests, infested, pickups, dirt, swingTicks } = mines();
  const topics = ['mines', 'mining', 'ladders'];
  return [
    general(
      topics,
      `The mines open on day ${opensOnDay} of the first year. A broken stone hides the ladder with a chance of ${exactPercent(ladder.base)} + 1/(stones left), and ${exactPercent(ladder.noMonsters)} more with no monster left; a kill drops it ${exactPercent(ladder.perKill)} of the time. An infested floor (${exactPercent(infested.chance)} of some) opens only when all its monsters fall. The lift stops at every fifth floor reached.`,
    ),
    fact(
      [...topics, 'health'],
      `At 0 health you lose up to ${exactPercent(knockOut.mostShare)} of your money, up to ${knockOut.items} items, and all but ${knockOut.stamina} stamina.`,
    ),
    fact(
      topics,
      `Chests by floor: ${joined(Object.entries(chests).map(([floor, item]) => `${floor} ${item}`))}`,
    ),
    ...bands.flatMap(({ health, ore, geode, crystal }, index) => {
      const floors = floorsOfBand(index);
      const text = `Floors ${floors.join('-')}: ${ore}, ${geode}, ${crystal}; a stone has ${health} health, and a pickaxe takes off 1 + its tier`;
      return general([...bandsOver(floors), ...eachFloor(floors), ...topics, ore, geode, crystal], text);
    }),
    ...nodeRules().map(({ name, floors, chance, health, drops }) =>
      fact(
        [name, ...drops.map(({ item }) => item), ...bandsOver(floors)],
        `${name}: ${exactPercent(chance)} of the stones on floors ${floors.join('-')}, health ${health}`,
      ),
    ),
    ...monsterRules().map(({ name, floors, health, damage, defence, drops }) =>
      general(
        ['monsters', name, ...bandsOver(floors), ...eachFloor(floors)],
        `${name}: floors ${floors.join('-')}, health ${health}, damage ${damage}`,
        defence && `defence ${defence}`,
        notable(drops).length > 0 &&
          `drops ${joined(
            notable(drops).map(({ item, chance }) => `${item} ${percent(chance)}`),
            '/',
          )}`,
      ),
    ),
    ...monsterRules().flatMap(({ name, floors, drops }) =>
      notable(drops).map(({ item, chance }) =>
        fact([item], `${name} (floors ${floors.join('-')}) drops ${item} ${percent(chance)} of the time`),
      ),
    ),
    ...pickups.others.map(({ item, floors }) =>
      fact([item], `${item} lies on some floors of the mines${floors ? `, ${floors.join('-')}` : ''}`),
    ),
    ...dirt.finds.map(({ item, floors }) =>
      fact(
        [item],
        `${item} is sometimes found by tilling dirt in the mines${floors ? `, ${floors.join('-')}` : ''}`,
      ),
    ),
    general(
      ['weapons', 'combat', 'monsters'],
      `A swing takes ${swingTicks.sword} ticks with a sword, ${swingTicks.club} with a club and ${swingTicks.dagger} with a dagger, less ${swingTicks.perSpeed} for each point of speed. Monsters move and strike while you eat or mine. Ask for a weapon by name.`,
    ),
    ...Object.entries(weaponRules()).map(([name, { type, speed }]) =>
      fact([name], `${name} is a ${type} of speed ${speed}`),
    ),
  ];
}
