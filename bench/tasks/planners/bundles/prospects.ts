// What is on its way to the bag, and how long each other thing can still be had.
import { dateOf, isWet, weatherOn } from '../../../world/sim/core/calendar.js';
import { forage } from '../../../world/sim/mechanics/forage/tables.js';
import { orchardRules } from '../../../world/sim/mechanics/orchard/tables.js';
import { almanacOf } from '../routines/almanac.js';
import { tilesWhere } from '../routines/field.js';
import { remembered } from '../routines/memo.js';
import type { Player } from '../routines/planner.js';

const SEASON = 28;
/** About one crop in this many is of gold quality. */
const CROPS_FOR_A_GOLD = 6;

function seasonsOfFruit(name: string): string[] {
  return orchardRules().trees.flatMap(({ fruit, season }) => (fruit === name ? season : []));
}

export function addTo(haul: Map<string, number>, name: string, count: number): void {
  haul.set(name, (haul.get(name) ?? 0) + count);
}

/** The days after today that are left of both the season and the episode. */
export function slackInSeason({ state, daysLeft }: Player): number {
  return Math.min(daysLeft - 1, SEASON - state.world.day);
}

/** The days, with today, that are left of some seasons before the episode ends. */
function daysIn({ state, daysLeft }: Player, seasons: readonly string[]): number {
  const days = Array.from({ length: daysLeft }, (_, ahead) => dateOf(state.world.daysPlayed + ahead));
  return days.filter(({ season }) => seasons.includes(season)).length;
}

export function keyOf({ name, quality }: { name: string; quality: number }): string {
  return quality > 0 ? `fine ${name}` : name;
}

/** What the harvests and the machines will give with no more work, by `keyOf`. */
export function comingIn(player: Player): Map<string, number> {
  const { state } = player;
  const coming = new Map<string, number>();
  for (const [, { crop, thing }] of state.notable('Farm')) {
    if (crop?.dead === false) {
      addTo(coming, crop.name, 1);
      addTo(coming, keyOf({ name: crop.name, quality: 1 }), 1 / CROPS_FOR_A_GOLD);
    }
    if (thing?.machine?.output)
      addTo(coming, thing.machine.output.name.replace(/.* (Wine|Jelly|Honey)$/, '$1'), 1);
  }
  // The trees are picked with each season's harvest.
  for (const at of treesOf(player)) {
    const name = state.tile('Farm', at)?.thing?.fruit?.name ?? '';
    if (daysIn(player, seasonsOfFruit(name)) > 0) addTo(coming, name, orchardRules().holds);
  }
  return coming;
}

const knownTrees = remembered<ReturnType<typeof tilesWhere>>();

export function treesOf({ start }: Player): ReturnType<typeof tilesWhere> {
  return knownTrees(start, 'Farm', () => tilesWhere(start, ({ thing }) => !!thing?.fruit));
}

/** In how many days it will rain, each time, while a fish that bites only then is in season. Today is 0. */
export function rainFor(player: Player, name: string): number[] | undefined {
  const { state, daysLeft, origin } = player;
  const fish = almanacOf(player).fish.find((one) => one.name === name);
  if (fish?.weather !== 'wet') return undefined;
  return Array.from({ length: daysLeft }, (_, ahead) => ahead).filter((ahead) => {
    const day = state.world.daysPlayed + ahead;
    const weather = ahead === 0 ? state.world.weather : weatherOn(origin.seed, day);
    return isWet(weather) && (fish.seasons?.includes(dateOf(day).season) ?? true);
  });
}

const knownSeasons = remembered<string[]>();

/** The days, with today, on which more of an item can be got. */
export function daysToGet(player: Player, name: string): number {
  const rain = rainFor(player, name);
  if (rain) return rain.length;
  const almanac = almanacOf(player);
  const seasons = knownSeasons(almanac, name, () => [
    ...Object.values(forage().maps).flatMap((lists) =>
      Object.entries(lists).flatMap(([season, names]) => (names.includes(name) ? season : [])),
    ),
    ...almanac.fish.flatMap((fish) => (fish.name === name ? (fish.seasons ?? []) : [])),
    ...seasonsOfFruit(name),
  ]);
  if (seasons.length > 0) return daysIn(player, seasons);
  const crop = almanac.crops.find((one) => one.name === name);
  if (!crop) return player.daysLeft;
  // Crops are sown only on the first day of the episode or of a season.
  const isSown = player.notes.sown === player.state.world.season;
  const days = daysIn(
    player,
    crop.seasons.filter((season) => !isSown || season !== player.state.world.season),
  );
  return days > crop.days ? days : 0;
}
