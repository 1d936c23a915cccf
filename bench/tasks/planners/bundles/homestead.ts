// Jobs at the Farm's trees and machines.
import { floorOf } from '../../../../harness/contract/protocol/state.js';
import { now } from '../routines/clock.js';
import { tilesWhere, workField } from '../routines/field.js';
import type { Player } from '../routines/planner.js';
import { isFruit, surplusOf } from './farmstead.js';
import { treesOf } from './prospects.js';
import { type Job, pointsOf, type Want } from './wants.js';

/** What each makes of any fruit, and in how many days. */
const PRESERVERS = [
  { machine: 'Keg', makes: 'Wine', days: 7 },
  { machine: 'Preserves Jar', makes: 'Jelly', days: 3 },
] as const;
/** The days in which a tree or a tapper fills again. */
const REFILL = { pick: 4, collect: 8 };

export function ripeTrees(player: Player): ReturnType<typeof treesOf> {
  return treesOf(player).filter((at) => player.state.tile('Farm', at)?.thing?.fruit?.count);
}

export function readyMachines({ state }: Player): ReturnType<typeof tilesWhere> {
  return tilesWhere(state, ({ thing }) => thing?.machine?.status === 'ready');
}

/** The last day empties every tree and machine, so an earlier visit pays only where a second helping is wanted. */
export function homesteadJobs(player: Player, wants: readonly Want[]): Job[] {
  const { state, daysLeft } = player;
  // The tools do not walk to the Farm from a floor of the mines.
  if (now(player) > 22 * 60 || floorOf(state.farmer.location) > 0) return [];
  const thingsAt = (tiles: ReturnType<typeof tilesWhere>) =>
    tiles.flatMap((at) => state.tile('Farm', at)?.thing ?? []);
  const [trees, machines] = [ripeTrees(player), readyMachines(player)];
  const fruit = new Map(thingsAt(trees).map(({ fruit }) => [fruit?.name ?? '', 10 * (fruit?.count ?? 0)]));
  const resin = new Map(
    thingsAt(machines).map(({ name, machine }) => [machine?.output?.name ?? '', name === 'Tapper' ? 10 : 0]),
  );
  const jobs: Job[] = [
    {
      name: 'pick fruit',
      points: pointsOf(wants, fruit),
      calls: 1,
      slack: daysLeft - REFILL.pick,
      play: () => workField(player, 'harvest', trees),
    },
    {
      name: 'empty the machines',
      points: pointsOf(wants, resin),
      calls: 1,
      slack: daysLeft - REFILL.collect,
      play: () => workField(player, 'collect', machines),
    },
  ];
  const [spare] = surplusOf(player)
    .filter(isFruit)
    .sort((a, b) => (a.price ?? 0) - (b.price ?? 0));
  for (const { machine, makes, days } of PRESERVERS) {
    const tiles = tilesWhere(
      state,
      ({ thing }) => thing?.name === machine && thing.machine?.status === 'empty',
    );
    if (!spare || tiles.length === 0) continue;
    jobs.push({
      name: `make ${makes}`,
      points: pointsOf(wants, new Map([[makes, 10]])),
      calls: 1,
      slack: daysLeft > days + 1 ? 0 : -1,
      play: () => workField(player, 'load', tiles.slice(0, 1), { item: spare.name }),
    });
  }
  return jobs.filter(({ slack }) => slack >= 0);
}
