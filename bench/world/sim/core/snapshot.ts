// A world between commands as plain JSON. The land is left out, and only what differs from it is kept.

import { BridgeError } from '../../../../harness/contract/protocol/messages.js';
import type { GameMap } from '../../../../harness/contract/protocol/state.js';
import { Layer, type LayerChanges } from './layer.js';
import { type Actor, SimWorld } from './world.js';

export interface SimSnapshot
  extends Readonly<
    Pick<
      SimWorld,
      | 'seed'
      | 'now'
      | 'clock'
      | 'elapsed'
      | 'daysPlayed'
      | 'weather'
      | 'forecast'
      | 'valley'
      | 'glut'
      | 'states'
    >
  > {
  readonly farmer: Actor;
  readonly companions: readonly Actor[];
  readonly counters: readonly (readonly [string, number])[];
  /** The maps that play has added to the land, or built on. */
  readonly maps: readonly (readonly [string, GameMap])[];
  /** The maps of the land that play has removed. */
  readonly removed: readonly string[];
  /** By map. */
  readonly tiles: Readonly<Record<string, LayerChanges | undefined>>;
}

/** Through text, so that a copy is exactly what a caller who stores it would get back. */
function copyOf(snapshot: SimSnapshot): SimSnapshot {
  return JSON.parse(JSON.stringify(snapshot));
}

export function saveWorld(world: SimWorld): SimSnapshot {
  for (const { name, motion } of world.actors.values()) {
    if (motion?.finish)
      throw new BridgeError(
        'busy',
        `${name} is in the middle of a ${motion.kind}, which cannot be saved. Let it settle first.`,
      );
  }
  const {
    seed,
    now,
    clock,
    elapsed,
    daysPlayed,
    weather,
    forecast,
    valley,
    glut,
    states,
    farmer,
    companions,
  } = world;
  return copyOf({
    ...{ seed, now, clock, elapsed, daysPlayed, weather, forecast, valley, glut, states, farmer, companions },
    counters: [...world.counters],
    maps: [...world.maps].filter(([name, map]) => world.land.maps.get(name) !== map),
    removed: [...world.land.maps.keys()].filter((name) => !world.maps.has(name)),
    tiles: Object.fromEntries([...world.cells].map(([name, layer]) => [name, layer.changes()])),
  });
}

/** A new world, on the land and by the rules of `like`. The snapshot is left as it is, to be used again. */
export function restoreWorld(like: SimWorld, snapshot: SimSnapshot): SimWorld {
  const { seed, farmer, companions, counters, maps, removed, tiles, ...rest } = copyOf(snapshot);
  if (seed !== like.seed)
    throw new BridgeError(
      'bad_request',
      `The snapshot is of a world with the seed ${seed}, not ${like.seed}.`,
    );
  const world = Object.assign(new SimWorld(like.rulebook, seed, like.land, farmer), rest);
  for (const actor of companions) world.actors.set(actor.name, actor);
  for (const [name, count] of counters) world.counters.set(name, count);
  for (const [name, map] of maps) world[world.maps.has(name) ? 'replaceMap' : 'addMap'](name, map);
  for (const name of removed) world.removeMap(name);
  for (const name in tiles) world.cells.set(name, new Layer(like.land.cells.get(name), tiles[name]));
  return world;
}
