import { TICKS_PER_SECOND } from '../../../../../harness/contract/protocol/actions.js';
import {
  longestCast,
  SHORTEST_CAST,
  TRASH,
  zoneAt,
} from '../../../../../harness/contract/protocol/angling.js';
import { GROUND } from '../../../../../harness/contract/protocol/state.js';
import { draw } from '../../../../base/random.js';
import type { Roll } from '../../core/draws.js';
import { groundAt } from '../../core/maps.js';
import type { Mechanic } from '../../core/mechanic.js';
import { type ActionOf, blocked, DONE, face, move, type Script } from '../../core/script.js';
import { levelOf, spendStamina } from '../../core/skills.js';
import { type Actor, type Place, type SimWorld, samePlace } from '../../core/world.js';
import { biter, land, stateOf } from './catches.js';
import { facts } from './facts.js';
import { waitMs } from './odds.js';
import { attach, wear } from './rods.js';
import { save } from './save.js';
import { fishing } from './tables.js';

/** A player's nth cast of a day on a map has the same luck from any tile, whatever else was done. */
function nextCast(world: SimWorld, { name, location }: Actor): Roll {
  const key = `${world.daysPlayed} ${name} ${location}`;
  const { casts } = stateOf(world);
  const cast = (casts[key] ?? 0) + 1;
  casts[key] = cast;
  return (...more) => draw(world.seed, 'cast', key, cast, ...more);
}

/** Where the bobber comes down, and how long the throw takes. */
function throwOver(actor: Actor, water: Place, distance = 0): { bobber: Place; ticks: number } {
  const { cast, windUp } = fishing().fishingTicks;
  const step = { x: water.x - actor.x, y: water.y - actor.y };
  const longest = longestCast(levelOf(actor, 'fishing'), step);
  const tiles = Math.max(SHORTEST_CAST, Math.min(distance, longest));
  return {
    bobber: { location: actor.location, x: actor.x + tiles * step.x, y: actor.y + tiles * step.y },
    ticks: cast + (tiles > SHORTEST_CAST ? Math.round((windUp * tiles) / longest) : 0),
  };
}

/** A command that ends early leaves no line in the water, and has spent its stamina. */
function* fish(world: SimWorld, actor: Actor, action: ActionOf<'fish'>): Script {
  const { castStamina, tooTiredToCast, fishingTicks } = fishing();
  const water = face(actor, action);
  const map = world.map(actor.location);
  if (!water || groundAt(map, water) !== GROUND.water) return blocked('out_of_reach');
  const rod = actor.bag[action.slot];
  if (rod?.kind !== 'rod') return blocked('no_item');
  const isFarmer = actor === world.farmer;
  if (actor.stamina <= (isFarmer ? tooTiredToCast : 0)) return blocked('exhausted');
  const stand = { location: actor.location, x: actor.x, y: actor.y };
  const { bobber, ticks } = throwOver(actor, water, isFarmer ? action.distance : undefined);
  // A bobber that flies past the water is taken to lie at its edge.
  const angler = { level: levelOf(actor, 'fishing'), rod: { ...rod }, zone: zoneAt(map.rows, bobber) ?? 0 };
  const roll = nextCast(world, actor);
  spendStamina(actor, 'fishing', castStamina);
  yield* move(world, actor, 'swing', ticks);
  yield Math.round((waitMs(angler, roll('wait')) * TICKS_PER_SECOND) / 1000);
  const hooked = biter(world, angler, bobber, roll);
  wear(rod, 'bait');
  if (hooked?.difficulty) {
    wear(rod, 'tackle');
    yield* move(world, actor, 'reel', fishingTicks.reel);
  }
  yield fishingTicks.lift;
  // An edit may have moved the player.
  if (!samePlace(actor, stand)) return blocked('out_of_reach');
  land(world, actor, hooked, angler, roll);
  return DONE;
}

/** Casting a rod, what bites, and the bait and tackle on it. */
export const mechanic: Mechanic = {
  facts,
  yields: () =>
    [...fishing().fish.map(({ name }) => name), ...TRASH].flatMap((item) =>
      Object.keys(fishing().rods).map((rod) => ({ item, from: [rod] })),
    ),
  start(world, { legends = [] }) {
    stateOf(world).legends = [...legends];
  },
  save,
  actions: { fish, attach },
  farmerOnly: ['attach'],
  endDay(world) {
    stateOf(world).casts = {};
  },
};
