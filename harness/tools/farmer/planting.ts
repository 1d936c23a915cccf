// The `plant` tool: seeds and fertilizer go in soil, and saplings in bare ground.
import { z } from 'zod';
import type { Action } from '../../contract/protocol/actions.js';
import { GROUND, type Item } from '../../contract/protocol/state.js';
import { defineTool, refused, TilesArg, type Tool } from '../../contract/session/tool.js';
import { matchName } from '../../contract/text/nearest.js';
import { countOf, itemsOf, slotOfName } from './bag.js';
import type { Job, Sight } from './tile-work.js';
import { workHereOrOnFarm } from './to-farm.js';

function useOne({ farmer, at }: Sight, item: string): Action | string {
  const slot = slotOfName(farmer, item);
  return slot === undefined ? `no ${item} left` : { type: 'use', slot, x: at.x, y: at.y };
}

function spentOne(before: Sight, after: Sight, item: string): boolean {
  return countOf(after.farmer, item) === countOf(before.farmer, item) - 1;
}

function sowing(seed: string): Job {
  return {
    verb: 'planted',
    plan(sight) {
      const { tile } = sight;
      if (tile?.thing) return `${tile.thing.name} is on it`;
      if (!tile?.soil) return 'not tilled';
      if (tile.crop) return tile.crop.dead ? 'a dead crop is on it' : `${tile.crop.name} grows there`;
      return useOne(sight, seed);
    },
    verify: (before, after) => after.tile?.crop?.dead === false && spentOne(before, after, seed),
    explain: () => 'no crop appeared: either the game missed the action, or the seed is out of season',
  };
}

function fertilizing(item: string): Job {
  const forTrees = item === 'Tree Fertilizer';
  return {
    verb: 'fertilized',
    plan(sight) {
      const { tile } = sight;
      if (tile?.fertilizer) return `it already has ${tile.fertilizer}`;
      if (forTrees) return tile?.thing?.name === 'Sapling' ? useOne(sight, item) : 'no wild sapling';
      if (tile?.thing) return `${tile.thing.name} is on it`;
      return tile?.soil ? useOne(sight, item) : 'not tilled';
    },
    verify: (before, after) => after.tile?.fertilizer === item && spentOne(before, after, item),
    explain: ({ tile }) =>
      tile?.crop && item.endsWith('Fertilizer') ? `${item} must go in before the seed sprouts` : undefined,
  };
}

function settingOut(item: string): Job {
  return {
    verb: 'planted',
    plan(sight) {
      const { tile, ground } = sight;
      if (tile?.thing) return `${tile.thing.name} is on it`;
      if (tile?.soil) return `${item} needs untilled ground`;
      return ground === GROUND.diggable ? useOne(sight, item) : 'nothing grows in this ground';
    },
    verify: (before, after) => after.tile?.thing !== undefined && spentOne(before, after, item),
    explain: () =>
      item.endsWith('Sapling') && item !== 'Tea Sapling'
        ? 'no tree appeared; it needs a Farm tile with only grass or bare ground on the 8 around, and 2 tiles between it and any fruit tree'
        : undefined,
  };
}

const JOBS: Partial<Record<Item['kind'] | NonNullable<Item['planting']>, (item: string) => Job>> = {
  seed: sowing,
  fertilizer: fertilizing,
  sapling: settingOut,
};

export const plant: Tool = defineTool({
  name: 'plant',
  description: 'Put seeds or fertilizer in soil, or saplings in bare ground.',
  args: z.object({ item: z.string(), tiles: TilesArg }),
  async run({ item, tiles }, game) {
    const { farmer } = await game.read();
    const jobs = new Map(
      itemsOf(farmer).flatMap(({ name, kind, planting }) => {
        const job = JOBS[planting ?? kind];
        return job ? [[name, job] as const] : [];
      }),
    );
    const name = matchName(item, jobs.keys()) ?? '';
    const job = jobs.get(name)?.(name);
    if (job) return workHereOrOnFarm(game, job, tiles);
    return refused(
      `the bag holds no seed named "${item.slice(0, 60)}". Seeds held: ${[...jobs.keys()].join(', ') || 'none'}.`,
    );
  },
});
