// The view's lines on money, storage, crafting and people. Each is left out when it has nothing to say.
import { sum } from '../base/collections.js';
import { byReadingOrder, distance, type Point } from '../contract/protocol/geometry.js';
import { type GameState, thingsOn } from '../contract/protocol/mirror.js';
import type { Item, Player, Recipe, Villager } from '../contract/protocol/state.js';
import type { Placed } from '../contract/protocol/tile-groups.js';
import { type Briefing, goalOf, isLong } from '../contract/session/session.js';
import { ALL, namesShown } from '../contract/session/show.js';
import { matchName } from '../contract/text/nearest.js';
import { formatPoint } from '../contract/text/tiles.js';
import { itemsOf } from '../tools/farmer/bag.js';
import { describeEveryone, describeStanding } from '../tools/farmer/people.js';
import { listStacks } from '../tools/farmer/stacks.js';
import { talk } from '../tools/farmer/talk.js';
import { termsOf } from '../tools/paths/doors.js';
import { describeOrders } from './orders.js';

/** Keeps a late-game farm from flooding the prompt. The nearest are the ones kept. */
const MOST = { chests: 6, pickups: 24, villagers: 12, townsfolk: 36, recipes: 16, characters: 240 };

function line(title: string, parts: readonly string[], separator = ', '): string[] {
  return parts.length > 0 ? [`${title}: ${parts.join(separator)}`] : [];
}

function contents(items: readonly Item[]): string {
  const list = listStacks(items);
  return list.length > MOST.characters
    ? `${list.slice(0, list.lastIndexOf(',', MOST.characters))}, and more`
    : list;
}

function worthOf(items: readonly Item[]): number {
  return sum(items, ({ price = 0, count }) => price * count);
}

/** `Leek 60g`, or `Leek 60-75g` when the bag holds it at several qualities. */
function perItem(farmer: Player, key: 'price' | 'energy', unit: string): string[] {
  const ranges = new Map<string, { low: number; high: number }>();
  for (const item of itemsOf(farmer)) {
    const value = item[key];
    if (value === undefined) continue;
    const range = ranges.get(item.name);
    ranges.set(item.name, {
      low: Math.min(value, range?.low ?? value),
      high: Math.max(value, range?.high ?? value),
    });
  }
  const parts: string[] = [];
  for (const [name, { low, high }] of ranges)
    parts.push(`${name} ${low === high ? low : `${low}${low < 0 ? ' to ' : '-'}${high}`}${unit}`);
  return parts;
}

/** `Chest = 50 Wood`, or `Bait x5 = 1 Bug Meat` for one that makes several. */
export function formatRecipe([recipe, { needs, count: made }]: [string, Recipe]): string {
  const ingredients = needs.map(({ name, count }) => `${count} ${name}`).join(' + ');
  return `${recipe}${made > 1 ? ` x${made}` : ''} = ${ingredients}`;
}

function describeRecipes(state: GameState, briefing: Briefing): string[] {
  const names = namesShown('recipes', briefing.show, goalOf(briefing));
  if (names.length === 0) return [];
  const recipes = new Map([...state.recipes].filter(([, { cooked }]) => !cooked));
  const named = [...recipes].filter(([name, { makes }]) => matchName(name, names) || matchName(makes, names));
  const shown = [...new Map([...named, ...(matchName(ALL, names) ? recipes : [])])].slice(0, MOST.recipes);
  const parts = shown.map(formatRecipe);
  if (shown.length === MOST.recipes && recipes.size > MOST.recipes) parts.push('and more');
  return line('You can craft', parts, '; ');
}

/** What the farmer owns, knows and is owed. */
export function describeBelongings(state: GameState, briefing: Briefing): string[] {
  const { farmer, bin } = state;
  const levels = Object.entries(farmer.levels)
    .filter(([, level]) => level > 0)
    .map(([skill, level]) => `${skill} ${level}`);
  return [
    ...line('Each sells for', perItem(farmer, 'price', 'g')),
    ...line('Stamina from eating one', perItem(farmer, 'energy', '')),
    ...line('Levels', levels),
    ...(farmer.mail > 0 ? [`Letters waiting: ${farmer.mail}`] : []),
    ...(bin.length > 0 ? [`In the bin: ${contents(bin)}; tonight it pays about ${worthOf(bin)}g`] : []),
    ...describeOrders(state),
    ...describeRecipes(state, briefing),
  ];
}

const nameOf = ({ tile }: Placed): string | undefined => tile.thing?.name;
const heldIn = ({ tile }: Placed): readonly Item[] => tile.thing?.items ?? [];

function nearest<T extends Point>(all: readonly T[], { farmer }: GameState, most: number): T[] {
  return all
    .toSorted((a, b) => distance(a, farmer) - distance(b, farmer) || byReadingOrder(a, b))
    .slice(0, most);
}

function describePickups(state: GameState): string[] {
  const all = thingsOn(state, state.farmer.location, 'pickup');
  if (all.length === 0) return [];
  const pickups = nearest(all, state, MOST.pickups);
  const lines = [...new Set(pickups.map(nameOf))].map((name) => {
    const places = pickups.filter((pickup) => nameOf(pickup) === name).map(formatPoint);
    return `- pickup ${name}: ${places.join(' ')}`;
  });
  return all.length > MOST.pickups ? [...lines, `And ${all.length - MOST.pickups} more pickups.`] : lines;
}

function describeChests(state: GameState): string[] {
  const { location } = state.farmer;
  const chests = thingsOn(state, location, 'chest');
  const here = nearest(chests, state, MOST.chests).map(
    (chest) => `- chest with ${contents(heldIn(chest))}: ${formatPoint(chest)}`,
  );
  if (chests.length > MOST.chests) here.push(`And ${chests.length - MOST.chests} more chests.`);
  const elsewhere: string[] = [];
  for (const map of state.maps.keys()) {
    const others = map === location ? [] : thingsOn(state, map, 'chest');
    if (others.length > 0) elsewhere.push(`In chests on ${map}: ${contents(others.flatMap(heldIn))}`);
  }
  return [...here, ...elsewhere.slice(0, MOST.chests)];
}

function describeVillagers(state: GameState, briefing: Briefing): string[] {
  const names = namesShown('villagers', briefing.show, goalOf(briefing));
  // Over hundreds of calls, passers-by whom no tool can address are only noise.
  if (isLong(briefing) && names.length === 0 && !briefing.tools.some(({ name }) => name === talk.name))
    return [];
  const { location } = state.farmer;
  const all: (Villager & { name: string })[] = [];
  for (const [name, villager] of state.villagers) {
    if (names.length > 0 || villager.location === location) all.push({ name, ...villager });
  }
  if (all.length === 0) return [];
  const here = all.filter((villager) => villager.location === location);
  const named = all.filter(({ name }) => matchName(name, names));
  const near = nearest(here, state, MOST.villagers);
  const wantsAll = matchName(ALL, names);
  // Where the whole town counts for many days, asking after it each morning would only use up calls.
  if (wantsAll && isLong(briefing)) return describeEveryone(state);
  const listed = [...new Set(wantsAll ? [...named, ...near, ...all] : named)].slice(0, MOST.townsfolk);
  const unlisted = (wantsAll ? all : named).length - listed.length;
  return [
    ...near.map((one) => `- villager ${one.name}: ${formatPoint(one)}`),
    ...listed.map((one) => describeStanding(one.name, one, state)),
    ...(unlisted > 0 ? [`To find the ${unlisted} other villagers, inspect a villager, or all.`] : []),
  ];
}

/** The doors, forage, chests and people of the farmer's map, and those elsewhere that matter. */
export function describePointsOfInterest(state: GameState, briefing: Briefing): string[] {
  const doors = new Set<string>();
  for (const exit of state.maps.get(state.farmer.location)?.exits ?? []) {
    if (exit.hours && state.maps.has(exit.to)) doors.add(`${exit.to} ${termsOf(exit, state)}`);
  }
  return [
    ...line('Door hours', [...doors]),
    ...describePickups(state),
    ...describeChests(state),
    ...describeVillagers(state, briefing),
  ];
}
