import { DIRECTIONS, samePoint } from '../../../../../harness/contract/protocol/geometry.js';
import { COOKOUT_KIT } from '../../../../../harness/contract/protocol/state.js';
import type { Cell } from '../../core/cell.js';
import { defineState, type Mechanic } from '../../core/mechanic.js';
import { blocked, type Script } from '../../core/script.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { crafting } from '../crafting/tables.js';
import { buffsOf, endBuffs, startBuff, ticksToExpiry } from './buffs.js';
import { facts } from './facts.js';
import { save } from './save.js';

function isCookout({ thing }: Cell): boolean {
  return thing?.kind === 'placed' && thing.name === COOKOUT_KIT;
}

/** Where a fire may have been lit today, so that the night need not search the maps. */
const stateOf = defineState<{ fires: Place[] }>('fires', () => ({ fires: [] }));

function noteFire(world: SimWorld, { location, x, y }: Place): void {
  stateOf(world).fires.push({ location, x, y });
}

/** Returns whether there was a fire. */
function putOut(world: SimWorld, place: Place): boolean {
  const cell = world.cell(place);
  if (isCookout(cell)) world.setCell(place, { ...cell, thing: undefined });
  return isCookout(cell);
}

function isAtStove(world: SimWorld, { location, x, y }: Actor): boolean {
  const { kitchen } = world.map(location);
  return DIRECTIONS.some((step) => {
    const place = { location, x: x + step.x, y: y + step.y };
    return (kitchen && samePoint(kitchen, place)) || isCookout(world.cell(place));
  });
}

function* noStove(): Script {
  yield* [];
  return blocked('out_of_reach');
}

/** Where dishes can be made, and what eating them does. `crafting` keeps their recipes and makes them. */
export const mechanic: Mechanic = {
  facts,
  actions: {
    craft(world, actor, { recipe }) {
      const isDish = crafting().recipes.some(({ name, cooked }) => cooked && name === recipe);
      return isDish && !isAtStove(world, actor) ? noStove() : undefined;
    },
  },
  /** A fire that has been lit cannot be taken back. */
  use(world, _actor, { kind, name }, place) {
    // `placing` sets it down.
    if (name === COOKOUT_KIT) noteFire(world, place);
    return ['axe', 'hoe', 'pickaxe'].includes(kind) && putOut(world, place) ? 'used' : undefined;
  },
  ate: startBuff,
  publishes: { buffs: buffsOf },
  ticksToEvent: ticksToExpiry,
  tick: (world) => endBuffs(world, world.elapsed),
  endDay(world) {
    endBuffs(world, Number.POSITIVE_INFINITY);
    for (const place of stateOf(world).fires.splice(0)) putOut(world, place);
  },
  save,
  edited(world, edit) {
    if (edit.type === 'object' && isCookout(world.cell(edit))) noteFire(world, edit);
  },
};
