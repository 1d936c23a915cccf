import { TICKS_PER_SECOND } from '../../../../../harness/contract/protocol/actions.js';
import { GROUND } from '../../../../../harness/contract/protocol/state.js';
import { draw } from '../../../../base/random.js';
import { itemNamed, stow } from '../../core/bag.js';
import { isWet, timeAfter } from '../../core/calendar.js';
import type { Roll } from '../../core/draws.js';
import { groundAt } from '../../core/maps.js';
import { defineState, type Mechanic } from '../../core/mechanic.js';
import { type ActionOf, blocked, DONE, face, move, type Script } from '../../core/script.js';
import { gainExperience, levelOf, spendStamina } from '../../core/skills.js';
import { type Actor, type SimWorld, samePlace } from '../../core/world.js';
import { type FishRule, fishing } from './tables.js';

/** How many casts have been made, by day, player and map. */
const stateOf = defineState<{ casts: Record<string, number> }>('fishing', () => ({ casts: {} }));

function isAbout(world: SimWorld, location: string, { maps, seasons, hours, weather }: FishRule): boolean {
  const time = timeAfter(world.clock);
  if (!maps.includes(location) || (seasons && !seasons.includes(world.date.season))) return false;
  if (hours && (time < hours[0] || time >= hours[1])) return false;
  return !weather || (weather === 'wet') === isWet(world.weather);
}

/** Undefined for trash. */
function biter(world: SimWorld, actor: Actor, roll: Roll): FishRule | undefined {
  const { fish, biteChance } = fishing();
  const bonus = biteChance.perLevel * levelOf(actor, 'fishing');
  return fish
    .filter((rule) => isAbout(world, actor.location, rule))
    .sort((a, b) => roll('order', a.name) - roll('order', b.name))
    .find(({ name, chance }) => roll('bite', name) < Math.min(biteChance.most, chance + bonus));
}

function ticksToBite(level: number, roll: Roll): number {
  const { least, most, perLevel, first, floor } = fishing().biteMs;
  const ms = Math.max(floor, first * (least + roll('wait') * (most - perLevel * level - least)));
  return Math.round((ms * TICKS_PER_SECOND) / 1000);
}

function land(world: SimWorld, actor: Actor, hooked: FishRule | undefined, roll: Roll): void {
  const { missChance, catchExperience, trash } = fishing();
  const difficulty = hooked?.difficulty ?? 0;
  if (roll('miss') < missChance.perDifficulty * difficulty - missChance.perLevel * levelOf(actor, 'fishing'))
    return;
  const name = hooked?.name ?? trash[Math.floor(roll('trash') * trash.length)] ?? 'Trash';
  world.count(`caught.${name}`, stow(actor.bag, itemNamed(name, 1)));
  gainExperience(
    actor,
    'fishing',
    catchExperience.base + Math.floor(difficulty / catchExperience.difficultyPerPoint),
  );
}

/** A player's nth cast of a day on a map has the same luck from any tile, whatever else was done. */
function nextCast(world: SimWorld, { name, location }: Actor): Roll {
  const key = `${world.daysPlayed} ${name} ${location}`;
  const { casts } = stateOf(world);
  const cast = (casts[key] ?? 0) + 1;
  casts[key] = cast;
  return (...more) => draw(world.seed, 'cast', key, cast, ...more);
}

/** A command that ends early leaves no line in the water, and has spent its stamina. */
function* fish(world: SimWorld, actor: Actor, action: ActionOf<'fish'>): Script {
  const { castStamina, tooTiredToCast, fishingTicks } = fishing();
  const water = face(actor, action);
  if (!water || groundAt(world.map(water.location), water) !== GROUND.water) return blocked('out_of_reach');
  if (actor.bag[action.slot]?.kind !== 'rod') return blocked('no_item');
  if (actor.stamina <= (actor === world.farmer ? tooTiredToCast : 0)) return blocked('exhausted');
  const stand = { location: actor.location, x: actor.x, y: actor.y };
  const roll = nextCast(world, actor);
  spendStamina(actor, 'fishing', castStamina);
  yield* move(world, actor, 'swing', fishingTicks.cast);
  yield ticksToBite(levelOf(actor, 'fishing'), roll);
  const hooked = biter(world, actor, roll);
  yield hooked ? fishingTicks.reel : fishingTicks.lift;
  // An edit may have moved the player.
  if (!samePlace(actor, stand)) return blocked('out_of_reach');
  land(world, actor, hooked, roll);
  return DONE;
}

/** Casting a rod, and what bites. */
export const mechanic: Mechanic = {
  yields: () =>
    [...fishing().fish.map(({ name }) => name), ...fishing().trash].map((item) => ({
      item,
      from: ['Bamboo Pole'],
    })),
  actions: { fish },
  endDay(world) {
    stateOf(world).casts = {};
  },
};
