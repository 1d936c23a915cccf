// What a reading can look at.

import type { GameState } from '../../../harness/contract/protocol/mirror.js';
import { type GameMap, GROUND, type Player, type Tile } from '../../../harness/contract/protocol/state.js';
import { isRecord } from '../../../harness/model/json.js';
import { itemsOf } from '../../../harness/tools/farmer/bag.js';
import type { ProbePlayer } from './player.js';
import { cannot, monstersNear } from './stances.js';
import { TARGET } from './yard.js';

export type Tally = Record<string, number>;

function tally(entries: readonly (readonly [string | number, number])[]): Tally {
  const counts: Tally = {};
  for (const [key, count] of entries) counts[key] = (counts[key] ?? 0) + count;
  return counts;
}

export function bagOf(player: Player): Tally {
  return tally(itemsOf(player).map(({ name, count }) => [name, count]));
}

export function targetOf(state: GameState): Tile | undefined {
  return state.tile(TARGET.location, TARGET);
}

export function mapOf(state: GameState, name = state.farmer.location): GameMap {
  return state.maps.get(name) ?? cannot(`There is no map named ${name}.`);
}

/** Tiles, by the name of the thing on them, or as `soil`. */
export function thingsOn(state: GameState, location = state.farmer.location): Tally {
  return tally([...state.tiles(location).values()].map(({ thing }) => [thing?.name ?? 'soil', 1]));
}

/** A map's size, and its tiles by their ground. */
export function groundOf({ rows }: GameMap): Tally {
  const all = rows.join('');
  const counts = Object.entries(GROUND).map(([name, sign]) => [name, all.split(sign).length - 1] as const);
  return { width: rows[0]?.length ?? 0, height: rows.length, ...tally(counts) };
}

/** What these leave out is 0. */
const TALLIES: Record<string, (state: GameState) => Tally> = {
  bag: ({ farmer }) => bagOf(farmer),
  qualities: ({ farmer }) => tally(itemsOf(farmer).map(({ quality, count }) => [quality, count])),
  farm: (state) => thingsOn(state, 'Farm'),
  here: (state) => thingsOn(state),
  counters: ({ counters }) => tally([...counters].map(([key, count]) => [key.replace('.', ' '), count])),
};

const PARTS: Record<string, (probePlayer: ProbePlayer, measured: unknown) => unknown> = {
  measured: (_, measured) => measured,
  ticks: ({ ticks }) => ticks,
  experience: async (probePlayer) => (await probePlayer.peek()).experience,
  world: ({ state }) => state.world,
  farmer: ({ state }) => state.farmer,
  tile: ({ state }) => targetOf(state),
  slots: ({ state }) => state.farmer.bag.map((item) => item && `${item.count} ${item.name}`),
  offers: ({ state }) =>
    Object.fromEntries(state.farmer.menu?.offers?.map(({ name, price }) => [name, price]) ?? []),
  players: ({ state }) => Object.fromEntries(state.players),
  bags: ({ state }) => Object.fromEntries([...state.players].map(([id, player]) => [id, bagOf(player)])),
  /** On the farmer's map, by name. */
  monsters: ({ state }) => Object.fromEntries(monstersNear(state).map((one) => [one.name, one])),
  animals: ({ state }) => Object.fromEntries(state.animals),
  buildings: ({ state }) => Object.fromEntries(state.buildings),
  blueprints: ({ state }) => Object.fromEntries(state.blueprints),
  breeds: ({ state }) => Object.fromEntries(state.breeds),
  bundles: ({ state }) => Object.fromEntries(state.bundles),
  bin: ({ state }) => state.bin,
  recipes: ({ state }) => Object.fromEntries(state.recipes),
  villagers: ({ state }) => Object.fromEntries(state.villagers),
};

/** The game keeps stamina and luck as floats. */
function rounded(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value), (_key, inner: unknown) =>
    typeof inner === 'number' ? Math.round(inner * 100) / 100 + 0 : inner,
  );
}

export async function look(path: string, probePlayer: ProbePlayer, measured: unknown): Promise<unknown> {
  const [part = '', ...keys] = path.split('.');
  const [count, show] = [TALLIES[part], PARTS[part]];
  if (!count && !show) throw new Error(`A probe reads ${path}, and there is no ${part} to read.`);
  const value = keys.reduce(
    (inner, key) => (Array.isArray(inner) ? inner[Number(key)] : isRecord(inner) ? inner[key] : undefined),
    count ? count(probePlayer.state) : await show?.(probePlayer, measured),
  );
  return rounded(value ?? (count ? 0 : null));
}
