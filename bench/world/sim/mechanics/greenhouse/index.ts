import { z } from 'zod';
import { isRoomDone } from '../../../../../harness/contract/protocol/community.js';
import type { Point } from '../../../../../harness/contract/protocol/geometry.js';
import { general } from '../../core/facts.js';
import { copyMap, doorTo, FARM, GREENHOUSE } from '../../core/maps.js';
import { defineState, type Mechanic } from '../../core/mechanic.js';
import { defineSetup } from '../../core/setup.js';
import type { SimWorld } from '../../core/world.js';
import { bundlesOf } from '../bundles/center.js';
import { isReady } from '../shops/state.js';
import { greenhouseAt } from './room.js';
import { save } from './save.js';

const PROJECT = 'Greenhouse Project';

/** The building's top left tile. */
const stateOf = defineState<{ corner: Point | null }>('greenhouse', () => ({ corner: null }));

function isEarned(world: SimWorld): boolean {
  return isReady(world, PROJECT) || isRoomDone(Object.values(bundlesOf(world)), 'Pantry');
}

function repair(world: SimWorld): void {
  const { corner } = stateOf(world);
  if (!corner || world.maps.has(GREENHOUSE) || !isEarned(world)) return;
  const room = greenhouseAt(corner);
  const farm = copyMap(world.map(FARM));
  farm.exits.push(doorTo(room));
  world.addMap(GREENHOUSE, room.map);
  world.replaceMap(FARM, farm);
}

/** The greenhouse opens overnight. `farming`, `fields` and `orchard` have the rules of what grows in it. */
export const mechanic: Mechanic = {
  facts: () => [
    general(
      [GREENHOUSE, PROJECT, 'Pantry'],
      `The Farm's ${GREENHOUSE} opens on the morning after the Pantry's bundles are done or Joja's ${PROJECT} is bought. Its 12x10 bed grows any crop or fruit tree in any season, with no crows and no rain.`,
    ),
  ],
  start(world, { buildings }) {
    const ruin = buildings.find(({ type }) => type === GREENHOUSE);
    stateOf(world).corner = ruin ? { x: ruin.x, y: ruin.y } : null;
  },
  startDay: repair,
  edited(world, { type }) {
    if (type === 'order' || type === 'bundle') repair(world);
  },
  setup: defineSetup({
    keys: { greenhouse: z.literal(true).optional() },
    construct({ greenhouse }, out) {
      if (greenhouse) out.add(['greenhouse'], { type: 'order', name: PROJECT, days: 0 });
    },
  }),
  save,
};
