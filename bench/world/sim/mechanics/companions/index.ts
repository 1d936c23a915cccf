import { DIRECTIONS } from '../../../../../harness/contract/protocol/geometry.js';
import { COMPANIONS, floorOf } from '../../../../../harness/contract/protocol/state.js';
import { atOnce } from '../../core/actions.js';
import { itemNamed } from '../../core/bag.js';
import { actorOf } from '../../core/load.js';
import { HOUSE, MINE } from '../../core/maps.js';
import type { Mechanic } from '../../core/mechanic.js';
import { rules } from '../../core/rules.js';
import { type Place, type SimWorld, samePlace } from '../../core/world.js';
import { setup } from './setup.js';
import { companionRules } from './tables.js';

/** Enough to look a few steps in every direction. */
const MOST_TILES_SEARCHED = 60;

/** The nearest empty tile that the farmer could walk to; failing that their own, which players can share. */
function besideFarmer(world: SimWorld): Place {
  const { location, x, y } = world.farmer;
  const seen: Place[] = [{ location, x, y }];
  for (const place of seen) {
    if (world.hasRoom(place)) return place;
    for (const step of DIRECTIONS) {
      const next = { location, x: place.x + step.x, y: place.y + step.y };
      if (
        seen.length < MOST_TILES_SEARCHED &&
        world.isFree(next) &&
        !seen.some((old) => samePlace(old, next))
      )
        seen.push(next);
    }
  }
  return { location, x, y };
}

function summon(world: SimWorld): void {
  const { start } = rules();
  const { companion } = companionRules();
  const { stamina, health } = start;
  const kit = [...start.tools, ...companion.extras].map((name) => itemNamed(name, 1));
  for (const name of COMPANIONS) {
    if (world.actors.has(name)) continue;
    const fresh = {
      money: 0,
      mail: 0,
      stamina,
      maxStamina: stamina,
      health,
      maxHealth: health,
      bag: Array.from({ length: companion.slots }, (_, slot) => kit[slot] ?? null),
      water: Number.POSITIVE_INFINITY,
      levels: { farming: 0, fishing: 0, foraging: 0, mining: 0, combat: 0 },
    };
    world.actors.set(name, actorOf(name, fresh, besideFarmer(world)));
  }
}

/** However late or spent they were. Those in the mines wake outside the house. */
function wakeCompanions(world: SimWorld): void {
  const [porch] = world.map(HOUSE).exits;
  for (const actor of world.companions) {
    Object.assign(actor, { stamina: actor.maxStamina, health: actor.maxHealth, exhausted: false });
    if (porch && (actor.location === MINE || floorOf(actor.location) > 0))
      Object.assign(actor, { location: porch.to, x: porch.toX, y: porch.toY, facing: 2 });
  }
}

/** The two other players, once summoned. */
export const mechanic: Mechanic = {
  actions: { summon: (world) => atOnce(() => summon(world)) },
  farmerOnly: ['summon'],
  endDay: wakeCompanions,
  edits: { summon },
  setup,
};
