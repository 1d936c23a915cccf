import { z } from 'zod';
import type { Action } from '../../contract/protocol/actions.js';
import { GROUND, type Item, type Thing } from '../../contract/protocol/state.js';
import { defineTool, refused, TilesArg, type Tool } from '../../contract/session/tool.js';
import { matchName } from '../../contract/text/nearest.js';
import { isClearable } from '../paths/ground.js';
import { countOf, gains, isFull, itemsOf, slotOfKind, slotOfName } from './bag.js';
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
    if (tile?.thing) return `${tile.thing.name} is on it`;
    if (tile?.soil) return 'already tilled';
    return ground === GROUND.diggable ? swing(sight, 'hoe') : 'this ground cannot be tilled';
  },
  verify: (_, { tile }) => tile?.soil !== undefined && !tile.crop && !tile.thing,
};

function planting(seed: string): Job {
  return {
    verb: 'planted',
    plan({ tile, farmer, at }) {
      if (tile?.thing) return `${tile.thing.name} is on it`;
      if (!tile?.soil) return 'not tilled';
      if (tile.crop) return tile.crop.dead ? 'a dead crop is on it' : `${tile.crop.name} grows there`;
      const slot = slotOfName(farmer, seed);
      return slot === undefined ? `no ${seed} left` : { type: 'use', slot, x: at.x, y: at.y };
    },
    verify: (before, after) =>
      after.tile?.crop?.dead === false && countOf(after.farmer, seed) === countOf(before.farmer, seed) - 1,
    explain: () => 'no crop appeared: either the game missed the action, or the seed is out of season',
  };
}

export const WATER: Job = {
  verb: 'watered',
  plan(sight) {
    if (!sight.tile?.soil) return 'not tilled';
    if (sight.tile.soil === 'wet') return 'already wet';
    return sight.farmer.can?.water === 0 ? 'the can is empty' : swing(sight, 'can');
  },
  verify: (_, after) => after.tile?.soil === 'wet',
};

export const HARVEST: Job = {
  verb: 'harvested',
  plan(sight) {
    const { tile, at } = sight;
    if (tile?.thing?.kind === 'pickup') return { type: 'interact', ...at };
    if (!tile?.crop) return 'no crop';
    if (!tile.crop.ripe) return tile.crop.dead ? 'the crop is dead' : 'not ripe';
    return tile.crop.scythe ? swing(sight, 'scythe') : { type: 'interact', ...at };
  },
  verify: (before, after) =>
    !after.tile?.crop?.ripe &&
    after.tile?.thing?.kind !== 'pickup' &&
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

export const CLEAR: Job = {
  verb: 'cleared',
  plan(sight) {
    const { tile } = sight;
    if (isClearable(tile)) return swing(sight, ...toolsFor(sight));
    if (tile?.thing) return `${tile.thing.name} cannot be cleared`;
    return tile?.crop ? `${tile.crop.name} is a live crop` : 'nothing to clear';
  },
  withoutBlade: (sight) =>
    swing(sight, ...toolsFor(sight).filter((kind) => kind !== 'scythe' && kind !== 'weapon')),
  // A stone may leave the ladder that it hid.
  verify: (_, { tile }) => (!tile?.thing || tile.thing.kind === 'ladder') && !tile?.crop?.dead,
  maxActions: 20,
  drops: true,
};

function tileTool(name: string, description: string, job: Job): Tool {
  const args = z.object({ tiles: TilesArg });
  return defineTool({
    name,
    description,
    args,
    run: ({ tiles }, game) => workHereOrOnFarm(game, job, tiles),
  });
}

export const till: Tool = tileTool('till', 'Hoe diggable ground into soil.', TILL);
export const water: Tool = tileTool('water', 'Water soil. Uses 1 water a tile.', WATER);
export const harvest: Tool = tileTool('harvest', 'Collect ripe crops and pickups.', HARVEST);
export const clear: Tool = tileTool(
  'clear',
  'Remove weeds, grass, stones, twigs, trees and dead crops.',
  CLEAR,
);

export const plant: Tool = defineTool({
  name: 'plant',
  description: 'Sow seeds from the bag in empty soil.',
  args: z.object({ item: z.string(), tiles: TilesArg }),
  async run({ item, tiles }, game) {
    const { farmer } = await game.read();
    const seeds = [
      ...new Set(
        itemsOf(farmer)
          .filter(({ kind }) => kind === 'seed')
          .map(({ name }) => name),
      ),
    ];
    const seed = matchName(item, seeds);
    if (seed) return workHereOrOnFarm(game, planting(seed), tiles);
    return refused(
      `the bag holds no seed named "${item.slice(0, 60)}". Seeds held: ${seeds.join(', ') || 'none'}.`,
    );
  },
});
