import {
  DIRECTIONS,
  distance,
  type Point,
  tileKey,
  tilesOf,
} from '../../../../../harness/contract/protocol/geometry.js';
import type { GameMap } from '../../../../../harness/contract/protocol/state.js';
import { RAIN_TOTEM, TOTEMS, WARP_TOTEMS } from '../../../../../harness/contract/protocol/totems.js';
import { type Stack, spend } from '../../core/bag.js';
import { dateOf, fixedWeatherOn } from '../../core/calendar.js';
import { fact, general, withTool } from '../../core/facts.js';
import { FARM, isLand, stepsFrom } from '../../core/maps.js';
import type { Mechanic } from '../../core/mechanic.js';
import { rules } from '../../core/rules.js';
import { type ActionOf, blocked, face, move, type Script } from '../../core/script.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { festivals } from '../shops/tables.js';
import { totemRules } from './tables.js';

/** Whether the land leads from the tile to an exit, as it does not from a nook behind a building. */
function leadsOut(map: GameMap, from: Point): boolean {
  const reached = stepsFrom(from, (tile) => isLand(map, tile));
  return map.exits.some(({ x, y }) =>
    DIRECTIONS.some((step) => reached.has(tileKey({ x: x + step.x, y: y + step.y }))),
  );
}

/** The game sets the farmer down on whatever is at the statue. Here nobody stands inside a thing, or is walled in. */
function landingOn(world: SimWorld, location: string): Place | undefined {
  const { statues, farmStatues } = totemRules();
  const statue =
    location === FARM ? (farmStatues[world.land.farm] ?? farmStatues.standard) : statues[location];
  if (!statue) return undefined;
  const map = world.map(location);
  const { rows } = map;
  return tilesOf({ from: { x: 0, y: 0 }, to: { x: (rows[0]?.length ?? 0) - 1, y: rows.length - 1 } })
    .sort((a, b) => distance(a, statue) - distance(b, statue))
    .map((tile) => ({ location, ...tile }))
    .find((place) => world.isFree(place) && leadsOut(map, place));
}

function warpTo(world: SimWorld, actor: Actor, location: string): void {
  Object.assign(actor, landingOn(world, location), { facing: 2 });
  for (const arrived of world.rulebook.all('arrived')) arrived(world, actor);
}

function callRain(world: SimWorld): void {
  const tomorrow = world.daysPlayed + 1;
  const { season, day } = dateOf(tomorrow);
  const isFestival = [festivals(), totemRules().nightFestivals].some((days) => days[season]?.includes(day));
  if (!isFestival && !fixedWeatherOn(tomorrow)) world.forecast[0] = 'rain';
}

function* raise(world: SimWorld, actor: Actor, totem: Stack, action: ActionOf<'use'>): Script {
  if (!face(actor, action)) return blocked('out_of_reach');
  return yield* move(world, actor, 'fade', rules().actionTicks.warp, () => {
    if (actor.bag[action.slot] !== totem) return;
    spend(actor.bag, totem);
    world.count(`activated.${totem.name}`);
    const location = WARP_TOTEMS.get(totem.name);
    if (location) warpTo(world, actor, location);
    else callRain(world);
  });
}

/** The warp totems and the Rain Totem. */
export const mechanic: Mechanic = {
  facts: () =>
    withTool('use_totem', [
      general(
        ['totems', RAIN_TOTEM],
        `${RAIN_TOTEM}: makes tomorrow rainy, unless it is a festival or a day of fixed weather, such as a season's first. It is used up either way`,
      ),
      ...[...WARP_TOTEMS].map(([name, location]) =>
        fact(
          [name, 'totems'],
          `${name}: takes you to the statue on ${location} at once, from anywhere, and is used up`,
        ),
      ),
    ]),
  actions: {
    use(world, actor, action) {
      const item = actor.bag[action.slot];
      return item && actor === world.farmer && TOTEMS.includes(item.name)
        ? raise(world, actor, item, action)
        : undefined;
    },
  },
};
