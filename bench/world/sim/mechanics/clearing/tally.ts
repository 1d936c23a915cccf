// The counters `planted` and `cleared`. Setting a thing and taking it back again raises neither for good.
import { defineState } from '../../core/mechanic.js';
import type { SimWorld } from '../../core/world.js';
import { MATURE, nameOf, type Wild } from './things.js';

/** By item, the plantings that were taken back and have not been made up for. */
const takenBack = defineState<Record<string, number>>('clearing', () => ({}));

export function countPlanted(world: SimWorld, item: string): void {
  const owed = takenBack(world)[item] ?? 0;
  if (owed > 0) takenBack(world)[item] = owed - 1;
  else world.count(`planted.${item}`);
}

/** A tree that has grown up counts like any other, whoever set it. */
export function countCleared(world: SimWorld, thing: Wild): void {
  const isYoung = thing.kind === 'grass' || (thing.kind === 'tree' && thing.stage < MATURE);
  const item = isYoung && thing.plantedFrom;
  if (item) takenBack(world)[item] = (takenBack(world)[item] ?? 0) + 1;
  else world.count(`cleared.${nameOf(thing)}`);
}
