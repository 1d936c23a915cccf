import { isRoomDone } from '../../../../../harness/contract/protocol/community.js';
import { samePoint } from '../../../../../harness/contract/protocol/geometry.js';
import {
  MINECARTS_PROJECT,
  MINECARTS_ROOM,
  STATION_LABELS,
  STATION_NAMES,
  type Station,
} from '../../../../../harness/contract/protocol/minecarts.js';
import type { Menu } from '../../../../../harness/contract/protocol/state.js';
import { general, withTool } from '../../core/facts.js';
import { defineState, type Mechanic } from '../../core/mechanic.js';
import { rules } from '../../core/rules.js';
import { blocked, type Script } from '../../core/script.js';
import { warp } from '../../core/walking.js';
import type { Actor, SimWorld } from '../../core/world.js';
import { bundlesOf } from '../bundles/center.js';
import { isReady } from '../shops/state.js';
import { platformOf } from './platform.js';

const QUESTION = 'Choose destination:';

/** `roomDone` is as it was at dawn or after a setup, since the Junimos work by night. */
const stateOf = defineState('minecarts', () => ({ roomDone: false }));

function noteRoom(world: SimWorld): void {
  stateOf(world).roomDone = isRoomDone(Object.values(bundlesOf(world)), MINECARTS_ROOM);
}

function stopsFrom(location: string): Station[] {
  return STATION_NAMES.filter((name) => name !== location);
}

function cartMenu(world: SimWorld, location: string): Menu {
  if (!stateOf(world).roomDone && !isReady(world, MINECARTS_PROJECT))
    return { kind: 'dialogue', text: 'Out of order.', choices: [] };
  const labels = stopsFrom(location).map((name) => STATION_LABELS[name]);
  return { kind: 'question', text: QUESTION, choices: [...labels, 'Cancel'] };
}

function* ride(world: SimWorld, actor: Actor, to: Station): Script {
  yield rules().actionTicks.menu;
  actor.menu = null;
  const cart = world.map(to).minecart;
  const platform = cart && platformOf(world.map(to), cart);
  if (!platform || !world.isFree({ location: to, ...platform })) return blocked('obstacle');
  const exit = { kind: 'door', x: actor.x, y: actor.y, to, toX: platform.x, toY: platform.y } as const;
  return yield* warp(world, actor, exit, () => world.count(`rode.${to}`));
}

/** The minecarts, which run from the morning after the Boiler Room or Joja's project. */
export const mechanic: Mechanic = {
  facts: () =>
    withTool('ride', [
      general(
        ['minecarts', MINECARTS_PROJECT, MINECARTS_ROOM],
        `Minecarts run between ${STATION_NAMES.join(', ')} from the morning after the ${MINECARTS_ROOM}'s bundles are done or Joja's ${MINECARTS_PROJECT} is bought. A ride is free and takes no time. Town's cart is by the Blacksmith`,
      ),
    ]),
  start: noteRoom,
  startDay: noteRoom,
  edited(world, { type }) {
    if (type === 'bundle') noteRoom(world);
  },
  open(world, place) {
    const cart = world.map(place.location).minecart;
    return cart && samePoint(cart, place) ? () => cartMenu(world, place.location) : undefined;
  },
  actions: {
    choose(world, actor, { index }) {
      const { menu, location } = actor;
      const isAsking = menu?.text === QUESTION && world.map(location).minecart;
      const to = isAsking ? stopsFrom(location)[index] : undefined;
      return to && ride(world, actor, to);
    },
  },
};
