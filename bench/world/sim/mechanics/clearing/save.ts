import type { Tree } from '../../../saves/format/locations.js';
import type { Tally } from '../../../saves/format/unmodelled.js';
import type { SimThing } from '../../core/cell.js';
import type { SaveReading } from '../../core/saves.js';
import { MATURE, SPECIES } from './things.js';

export const DEBRIS = new Map<string, SimThing>([
  ['Weeds', { kind: 'weeds' }],
  ['Stone', { kind: 'stone' }],
  ['Twig', { kind: 'twig' }],
]);

function treeThing({ type, stage, stump, health, fertilized }: Tree, tally: Tally): SimThing {
  const left = health !== undefined && health > 0 ? health : undefined;
  if (stump) return { kind: 'stump', health: left };
  const species = SPECIES[Number(type) - 1];
  if (!species) tally.add('trees of other species');
  // A save gives a sapling the health of a grown tree.
  return {
    kind: 'tree',
    stage,
    species,
    health: stage >= MATURE ? left : undefined,
    ...(fertilized && { fertilized }),
  };
}

export const save: SaveReading = {
  tiles: ({ trees }, tally) => trees.map((tree) => ({ x: tree.x, y: tree.y, thing: treeThing(tree, tally) })),
  feature: ({ type }) => (type === 'Grass' ? { kind: 'grass' } : undefined),
  object: ({ item }) => DEBRIS.get(item.name),
};
