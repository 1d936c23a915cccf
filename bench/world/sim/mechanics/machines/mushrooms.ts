// What a Mushroom Log grows, by the wild trees around it.

import { rectAround, tilesOf } from '../../../../../harness/contract/protocol/geometry.js';
import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { itemNamed } from '../../core/bag.js';
import { QUALITIES } from '../../core/items.js';
import { pick } from '../../core/valley.js';
import type { Place, SimWorld } from '../../core/world.js';
import { MATURE } from '../clearing/things.js';
import { drawn } from './outputs.js';
import { machineRules } from './tables.js';

export function mushroomsAt(world: SimWorld, log: Place): Item {
  const { range, most, usualPerTree, treesForQuality, usual, byTree } = machineRules().mushroomLog;
  const roll = (purpose: string): number => world.draw(`mushroom ${purpose}`, log);
  const trees = tilesOf(rectAround(log, range)).flatMap((tile) => {
    const { thing } = world.cell({ ...log, ...tile });
    return thing?.kind === 'tree' ? thing : (thing?.kind === 'loaded' && thing.tree) || [];
  });
  const lots = [
    ...Array.from({ length: Math.max(1, Math.floor(trees.length * usualPerTree)) }, () => usual),
    ...trees.flatMap(({ stage, species }) => (stage < MATURE ? [] : [species ? byTree[species] : usual])),
  ];
  const kinds = Object.entries(pick(lots, roll('lot'))).map(([name, chance]) => ({ name, chance }));
  const { name } = drawn(kinds, roll('kind')) ?? pick(kinds, 0);
  const count = Math.floor(trees.length / 2) * (roll('count') < 0.5 ? 1 : 2);
  const quality = QUALITIES.find((step) => roll(`quality ${step}`) >= trees.length / treesForQuality);
  return itemNamed(name, Math.max(1, Math.min(most, count)), quality ?? QUALITIES.at(-1));
}
