import { z } from 'zod';
import type { Action } from '../../contract/protocol/actions.js';
import { isBlade } from '../../contract/protocol/arc.js';
import { ARTIFACT_SPOT, BROKEN_BRIDGE, CLUMPS, TIERS, tierOfName } from '../../contract/protocol/grounds.js';
import { GROUND, type Item, type Thing } from '../../contract/protocol/state.js';
import { defineTool, TilesArg, type Tool } from '../../contract/session/tool.js';
import { matchName } from '../../contract/text/nearest.js';
import { isClearable } from '../paths/ground.js';
import { travelTo } from '../paths/walk.js';
import { countOf, gains, isFull, slotOfKind } from './bag.js';
import { fillCan } from './refill.js';
import type { Job, Sight } from './tile-work.js';
import { workHereOrOnFarm } from './to-farm.js';

function swing({ farmer, at }: Sight, ...kinds: Item['kind'][]): Action | string {
  const slot = slotOfKind(farmer, ...kinds);
  return slot === undefined ? `you have no ${kinds[0]}` : { type: 'use', slot, x: at.x, y: at.y };
}

const TILL: Job = {
  verb: 'tilled',
  plan(sight) {
    const { tile, ground } = sight;
    if (tile?.thing?.name === ARTIFACT_SPOT) return swing(sight, 'hoe');
    if (tile?.thing) return `${tile.thing.name} is on it`;
    if (tile?.soil) return 'already tilled';
    return ground === GROUND.diggable ? swing(sight, 'hoe') : 'this ground cannot be tilled';
  },
  // A spot may stand on ground that takes no soil.
  verify: (before, { tile }) =>
    !tile?.thing && !tile?.crop && (tile?.soil !== undefined || before.tile?.thing?.name === ARTIFACT_SPOT),
  charges: true,
};

export const WATER: Job = {
  verb: 'watered',
  plan(sight) {
    if (!sight.tile?.soil) return 'not tilled';
    if (sight.tile.soil === 'wet') return 'already wet';
    return sight.farmer.can?.water === 0 ? 'the can is empty' : swing(sight, 'can');
  },
  verify: (_, after) => after.tile?.soil === 'wet',
  charges: true,
};

const WATER_AND_REFILL: Job = {
  ...WATER,
  plan: (sight) => WATER.plan({ ...sight, farmer: { ...sight.farmer, can: null } }),
  async restock(game, { tile, farmer }) {
    if (tile?.soil !== 'dry' || farmer.can?.water !== 0) return undefined;
    const { ok, text } = await fillCan(game);
    if (!ok) return { why: `the can is empty, and ${text.replace(/\.$/, '')}`, halts: true };
    // The nearest water may be on another map.
    return travelTo(game, farmer.location);
  },
};

export const HARVEST: Job = {
  verb: 'harvested',
  plan(sight) {
    const { tile, at } = sight;
    if (tile?.thing?.kind === 'pickup') return { type: 'interact', ...at };
    if (tile?.thing?.fruit) return tile.thing.fruit.count > 0 ? { type: 'interact', ...at } : 'no fruit';
    if (!tile?.crop) return 'no crop';
    if (!tile.crop.ripe) return tile.crop.dead ? 'the crop is dead' : 'not ripe';
    return tile.crop.scythe ? swing(sight, 'scythe') : { type: 'interact', ...at };
  },
  verify: (before, after) =>
    !after.tile?.crop?.ripe &&
    after.tile?.thing?.kind !== 'pickup' &&
    !after.tile?.thing?.fruit?.count &&
    // A Stardrop is eaten as it is found.
    (gains(before.farmer, after.farmer).length > 0 || after.farmer.maxStamina > before.farmer.maxStamina),
  explain: ({ farmer }) => (isFull(farmer) ? 'the bag is full' : undefined),
};

/** The first that the bag holds is used. A blade leads, because it costs no stamina. */
const CLEARED_WITH: Partial<Record<Thing['kind'] | 'dead crop', Item['kind'][]>> = {
  weeds: ['scythe', 'weapon', 'axe', 'pickaxe', 'hoe'],
  grass: ['scythe', 'weapon'],
  stone: ['pickaxe'],
  twig: ['axe'],
  tree: ['axe'],
  stump: ['axe'],
  'dead crop': ['scythe', 'axe', 'pickaxe'],
};

function toolsFor({ tile }: Sight): Item['kind'][] {
  return CLEARED_WITH[tile?.thing?.kind ?? 'dead crop'] ?? [];
}

/** For what the starter tools cannot remove; undefined if nothing can. */
function heavyWork(sight: Sight, name: string): Action | string | undefined {
  const { farmer, at } = sight;
  if (name === BROKEN_BRIDGE.name) {
    const { wood } = BROKEN_BRIDGE;
    return countOf(farmer, 'Wood') >= wood
      ? { type: 'interact', ...at }
      : `mending the bridge takes ${wood} Wood`;
  }
  const needs = CLUMPS[name];
  if (!needs) return undefined;
  const tool = farmer.bag[slotOfKind(farmer, needs.tool) ?? -1];
  if (tool && tierOfName(tool.name) >= needs.tier) return swing(sight, needs.tool);
  return `${name} needs a ${TIERS[needs.tier]?.toLowerCase()}${needs.tool} or better`;
}

export const CLEAR: Job = {
  verb: 'cleared',
  plan(sight) {
    const { tile } = sight;
    if (isClearable(tile)) return swing(sight, ...toolsFor(sight));
    if (tile?.thing) return heavyWork(sight, tile.thing.name) ?? `${tile.thing.name} cannot be cleared`;
    return tile?.crop ? `${tile.crop.name} is a live crop` : 'nothing to clear';
  },
  withoutBlade: (sight) =>
    swing(sight, ...toolsFor(sight).filter((kind) => kind !== 'scythe' && kind !== 'weapon')),
  // A stone may leave the ladder that it hid.
  verify: (_, { tile }) => (!tile?.thing || tile.thing.kind === 'ladder') && !tile?.crop?.dead,
  maxActions: 20,
  drops: true,
};

/** Only what is named is struck, so that a rectangle cannot take a chest or a working machine by chance. */
function takingUp(item: string): Job {
  const nameOn = ({ tile }: Sight): string => tile?.thing?.name ?? '';
  return {
    verb: 'took up',
    plan(sight) {
      if (isClearable(sight.tile)) return 'that is debris';
      if (!matchName(item, [nameOn(sight)])) return 'it is not there';
      if (sight.tile?.thing?.items?.length) return 'it is not empty';
      // What does not fit would be lost.
      const hasRoom = !isFull(sight.farmer) || countOf(sight.farmer, nameOn(sight)) > 0;
      return hasRoom ? swing(sight, 'pickaxe', 'axe') : 'the bag is full';
    },
    verify: (before, after) =>
      nameOn(after) !== nameOn(before) &&
      countOf(after.farmer, nameOn(before)) > countOf(before.farmer, nameOn(before)),
  };
}

/** The job, but only a blade is swung from `minStamina` down, since a long list can end in passing out. */
function downTo(job: Job, minStamina: number | undefined): Job {
  if (minStamina === undefined) return job;
  const guarded =
    (plan: Job['plan']): Job['plan'] =>
    (sight) => {
      const action = plan(sight);
      const { bag, stamina } = sight.farmer;
      const tires = typeof action !== 'string' && action.type === 'use' && !isBlade(bag[action.slot]);
      return tires && stamina <= minStamina ? `stamina is down to ${Math.floor(stamina)}` : action;
    };
  const { plan, withoutBlade } = job;
  return { ...job, plan: guarded(plan), ...(withoutBlade && { withoutBlade: guarded(withoutBlade) }) };
}

const TiringArgs = z.object({ tiles: TilesArg, minStamina: z.int().optional() });

export const till: Tool = defineTool({
  name: 'till',
  description: 'Hoe diggable ground into soil.',
  args: TiringArgs,
  run: ({ tiles, minStamina }, game) => workHereOrOnFarm(game, downTo(TILL, minStamina), tiles),
});
export const water: Tool = defineTool({
  name: 'water',
  description: 'Water soil. Uses up to 1 water a tile. With refill, fills the can as needed.',
  args: TiringArgs.extend({ refill: z.boolean().optional() }),
  run: ({ tiles, minStamina, refill }, game) =>
    workHereOrOnFarm(game, downTo(refill ? WATER_AND_REFILL : WATER, minStamina), tiles),
});
export const harvest: Tool = defineTool({
  name: 'harvest',
  description: 'Collect ripe crops, fruit and pickups.',
  args: z.object({ tiles: TilesArg }),
  run: ({ tiles }, game) => workHereOrOnFarm(game, HARVEST, tiles),
});
export const clear: Tool = defineTool({
  name: 'clear',
  description:
    'Remove weeds, grass, stones, twigs, trees and dead crops; or takeUp the placed item of that name.',
  args: TiringArgs.extend({ takeUp: z.string().optional() }),
  run: ({ tiles, minStamina, takeUp }, game) =>
    workHereOrOnFarm(game, downTo(takeUp?.trim() ? takingUp(takeUp) : CLEAR, minStamina), tiles),
});
