import { type Point, parseTileKey } from '../../../harness/contract/protocol/geometry.js';
import type { GameState } from '../../../harness/contract/protocol/mirror.js';
import {
  type Delta,
  FARMER,
  type Item,
  type Player,
  type Tile,
} from '../../../harness/contract/protocol/state.js';
import { formatPoint, formatRect, toRects } from '../../../harness/contract/text/tiles.js';
import { describeTile, formatDate, formatTime } from './labels.js';

/** A night touches hundreds of tiles, and the map shows them. */
const PLACES_NAMED = 8;

type Value = string | number | undefined;

function shifts<T>(before: T, after: T, readers: Record<string, (record: T) => Value>, whose = ''): string[] {
  return Object.entries(readers).flatMap(([label, read]) => {
    const [was, now] = [read(before), read(after)];
    return was === now ? [] : [`${whose}${label}: ${was ?? 'none'} → ${now ?? 'none'}`];
  });
}

function stackShifts(
  label: string,
  before: readonly (Item | null)[],
  after: readonly (Item | null)[],
): string[] {
  const counts = new Map<string, number>();
  for (const item of before) if (item) counts.set(item.name, (counts.get(item.name) ?? 0) - item.count);
  for (const item of after) if (item) counts.set(item.name, (counts.get(item.name) ?? 0) + item.count);
  const parts = [...counts].flatMap(([name, by]) =>
    by ? [`${by > 0 ? '+' : '−'}${Math.abs(by)} ${name}`] : [],
  );
  return parts.length > 0 ? [`${label}: ${parts.join(', ')}`] : [];
}

const PLAYER: Record<string, (player: Player) => Value> = {
  Position: (player) => `${player.location} ${formatPoint(player)}`,
  Money: ({ money }) => `${money}g`,
  Stamina: ({ stamina }) => Math.round(stamina * 10) / 10,
  Health: ({ health }) => health,
  'Water in the can': ({ can }) => can?.water,
  'Letters waiting': ({ mail }) => mail,
  Menu: ({ menu }) => (menu ? `${menu.kind} "${menu.text}"` : undefined),
  'Passed out': ({ passedOut }) => (passedOut ? 'yes' : 'no'),
};

function players(before: GameState, delta: Delta): string[] {
  return Object.entries(delta.players ?? {}).flatMap(([id, now]) => {
    const was = before.players.get(id);
    if (!was || !now) return [`${id} ${now ? 'arrived' : 'left'}`];
    const whose = id === FARMER ? '' : `${id} · `;
    return [...stackShifts(`${whose}Bag`, was.bag, now.bag), ...shifts(was, now, PLAYER, whose)];
  });
}

function tiles(before: GameState, delta: Delta): string[] {
  return Object.entries(delta.tiles ?? {}).flatMap(([location, changed]) => {
    const groups = new Map<string, Point[]>();
    const chests: string[] = [];
    for (const [key, now] of Object.entries(changed)) {
      const was: Tile | undefined = before.tiles(location).get(key);
      const at = parseTileKey(key);
      chests.push(
        ...stackShifts(`Chest at ${formatPoint(at)}`, was?.thing?.items ?? [], now?.thing?.items ?? []),
      );
      const [from, to] = [describeTile(was), describeTile(now)];
      if (from === to) continue;
      const group = groups.get(`${from} → ${to}`) ?? [];
      groups.set(`${from} → ${to}`, group);
      group.push(at);
    }
    const lines = [...groups].map(([change, points]) => {
      const rects = toRects(points);
      const places =
        rects.length > PLACES_NAMED ? `(${points.length} tiles)` : rects.map(formatRect).join(' ');
      return `${location} ${places}: ${change}`;
    });
    return [...lines, ...chests];
  });
}

/** Each part of the state, put in words. Where villagers and monsters wander is left to the map. */
const PARTS: readonly ((before: GameState, delta: Delta) => string[])[] = [
  tiles,
  players,
  (before, { monsters = {} }) =>
    Object.entries(monsters).flatMap(([id, now]) => {
      const was = before.monsters.get(id);
      if (!was) return [];
      const who = `${was.name} at ${was.location} ${formatPoint(was)}`;
      return now ? shifts(was, now, { Health: ({ health }) => health }, `${who} · `) : [`${who} is gone`];
    }),
  (before, { bin }) => (bin ? stackShifts('Shipping bin', before.bin, bin) : []),
  (before, { villagers = {} }) =>
    Object.entries(villagers).flatMap(([name, now]) => {
      const was = before.villagers.get(name);
      return was && now ? shifts(was, now, { Friendship: (one) => one.friendship }, `${name} · `) : [];
    }),
  (before, { recipes = {} }) =>
    Object.entries(recipes).flatMap(([name, now]) =>
      now && !before.recipes.has(name) ? [`Recipe learnt: ${name}`] : [],
    ),
  (before, { counters = {} }) =>
    Object.entries(counters).flatMap(([name, now]) =>
      shifts(before.counters.get(name) ?? 0, now, { [`Count of ${name}`]: (count) => count }),
    ),
  (before, { world = before.world }) =>
    shifts(before.world, world, {
      Date: formatDate,
      Time: ({ time }) => formatTime(time),
      Weather: ({ weather }) => weather,
    }),
];

/** What a read changes, a line for each thing. */
export function describeChange(before: GameState, delta: Delta): string[] {
  return PARTS.flatMap((part) => part(before, delta));
}
