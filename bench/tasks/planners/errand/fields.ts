// Work on the land: crops, saplings, and what the Farm and the valley yield.
import { reach } from '../../../../harness/contract/protocol/geometry.js';
import { BROKEN_BRIDGE, FRUIT_TREE } from '../../../../harness/contract/protocol/grounds.js';
import { forage, forageRules } from '../../../world/sim/mechanics/forage/tables.js';
import { almanacOf } from '../routines/almanac.js';
import { journey } from '../routines/clock.js';
import { goTo } from '../routines/moving.js';
import { call, type Play, type Player } from '../routines/planner.js';
import { diggable, FARM, inReach, named, openTile, tilesOn, type Wants, work } from './ground.js';
import { type Done, held, night, SPENT, toGo, until, untilNone } from './pace.js';
import { fetch } from './town.js';

/** What a swing of a starter tool takes. */
const SWING = 2;

export function till(player: Player, count: number): Play {
  return work(player, { tool: 'till', wants: diggable(player, FARM), count, stamina: SWING });
}

/** Puts seeds or fertilizer in soil, and tills more where there is too little. */
export function* putInSoil(player: Player, item: string, count: number): Play {
  yield* fetch(player, item, count);
  const spare = held(player, item) - count;
  const left = (): number => held(player, item) - spare;
  const isFree: Wants = (tile) => tile?.soil && !tile.crop && !tile.thing && !tile.fertilizer;
  yield* untilNone(player, left, function* () {
    const lacking = left() - tilesOn(player.state, FARM, isFree).length;
    yield* lacking > 0
      ? till(player, lacking)
      : work(player, { tool: 'plant', item, wants: isFree, count: left() });
  });
}

export function* plantSaplings(player: Player, item: string, count: number): Play {
  yield* fetch(player, item, count);
  yield* untilNone(player, toGo(player, count, 'planted', item), function* () {
    const trees = tilesOn(player.state, FARM, named(FRUIT_TREE));
    const at = yield* openTile(player, (_, tile) => trees.every((tree) => reach(tree, tile) > 2));
    if (at) yield call('plant', { item, tiles: [at] });
  });
}

/** Waters this many of the dry crops, or as many as the can holds. */
export function* water(player: Player, wants: Wants, count = Number.POSITIVE_INFINITY): Play {
  const isDry: Wants = (tile, at) => tile?.soil === 'dry' && tile.crop && wants(tile, at);
  const dry = tilesOn(player.state, FARM, isDry);
  if (dry.length === 0) return;
  if (player.state.farmer.can?.water === 0) yield call('refill');
  const { can, stamina, location } = player.state.farmer;
  const most = Math.min(count, can?.water ?? 0, Math.floor((stamina - SPENT) / SWING), 40);
  // From the house the tool finds its own way, which saves a call each morning.
  if (location === 'FarmHouse' && most >= dry.length) yield call('water', { tiles: dry });
  else if (most > 0) yield* work(player, { tool: 'water', wants: isDry, count: most });
}

/** Harvests what is ripe, and sows and tends what is still needed. */
export function grow(player: Player, crop: string, left: () => number): Play {
  const seed = almanacOf(player).crops.find(({ name }) => name === crop)?.seedName ?? '';
  const isOurs: Wants = (tile) => tile?.crop?.name === crop && !tile.crop.dead;
  const isRipe: Wants = (tile, at) => isOurs(tile, at) && tile?.crop?.ripe;
  return untilNone(player, left, function* () {
    const lacking = left() - tilesOn(player.state, FARM, isOurs).length;
    if (tilesOn(player.state, FARM, isRipe).length > 0)
      yield* work(player, { tool: 'harvest', wants: isRipe, slots: 3 });
    else if (lacking > 0) yield* putInSoil(player, seed, lacking);
    else yield* water(player, isOurs);
  });
}

export function pickFruit(player: Player, fruit: string, isDone: Done): Play {
  const wants: Wants = (tile) => tile?.thing?.fruit?.name === fruit && tile.thing.fruit.count > 0;
  return until(player, isDone, function* () {
    if (tilesOn(player.state, FARM, wants).length > 0)
      yield* work(player, { tool: 'harvest', wants, slots: 1 });
  });
}

/** By the thing on the Farm, the most stamina that clearing it takes. */
const EFFORT: Readonly<Record<string, number>> = { Tree: 30, 'Large Stump': 20, Grass: 0 };

export function clear(player: Player, things: readonly string[], count?: number): Play {
  const stamina = Math.max(...things.map((thing) => EFFORT[thing] ?? SWING));
  return work(player, { tool: 'clear', wants: named(...things), count, stamina, slots: 3 });
}

/** By item, what to clear for it, and about how many one gives. */
export const CLEARED_FOR: Readonly<Record<string, readonly [thing: string, gives: number]>> = {
  Wood: ['Tree', 12],
  Sap: ['Tree', 5],
  Stone: ['Stone', 1],
  Fiber: ['Weeds', 0.4],
  'Mixed Seeds': ['Weeds', 0.03],
  Hardwood: ['Large Stump', 2],
};

export function clearFor(player: Player, item: string, left: () => number): Play {
  const [thing = '', gives = 1] = CLEARED_FOR[item] ?? [];
  return untilNone(player, left, () => clear(player, [thing], Math.ceil(left() / gives)));
}

/** The maps where it grows wild now. */
export function habitatsOf({ state }: Player, item: string): string[] {
  const { tide, onions } = forageRules();
  return [
    ...Object.entries(forage().maps).flatMap(([map, by]) =>
      by[state.world.season].includes(item) ? map : [],
    ),
    ...(item in tide.finds ? [tide.location] : []),
    ...(item === onions.item ? [onions.location] : []),
  ];
}

function* mendBridge(player: Player): Play {
  const { location } = forageRules().bridge;
  const wants = named(BROKEN_BRIDGE.name);
  yield* until(
    player,
    () => tilesOn(player.state, location, wants).length === 0,
    function* () {
      yield* fetch(player, 'Wood', BROKEN_BRIDGE.wood);
      yield* work(player, { tool: 'clear', wants, location });
    },
  );
}

/** Picks it wherever it lies. A map that is full grows no more, so with none to pick it empties one. */
export function* gatherWild(player: Player, item: string, isDone: Done): Play {
  if (item in forageRules().tide.finds) yield* mendBridge(player);
  const outOfReach = new Set<string>();
  const lying =
    (location: string, wants: Wants): Wants =>
    (tile, at) =>
      tile?.thing?.kind === 'pickup' && wants(tile, at) && !outOfReach.has(`${location} ${at.x},${at.y}`);
  yield* until(player, isDone, function* () {
    const { state } = player;
    const minutesTo = (location: string): number => journey(state, state.farmer, location).minutes;
    const maps = habitatsOf(player, item).sort((a, b) => minutesTo(a) - minutesTo(b));
    const count = (map: string, wants: Wants): number => tilesOn(state, map, lying(map, wants)).length;
    const stocked = maps.find((map) => count(map, named(item)) > 0);
    const location = stocked ?? maps.find((map) => count(map, () => true) >= forage().most - 1);
    if (!location || !(yield* goTo(player, location))) return;
    const wants = lying(location, stocked ? named(item) : () => true);
    if (inReach(player.state, wants, 1).length > 0)
      yield* work(player, { tool: 'harvest', wants, location, slots: stocked ? 1 : 4 });
    else
      for (const { x, y } of tilesOn(player.state, location, wants)) outOfReach.add(`${location} ${x},${y}`);
    if (!stocked) yield* night(player);
  });
}
