import type { Thing } from '../../../../../harness/contract/protocol/state.js';
import { type Cell, type Look, type SimThing, showThing, type ThingKinds } from '../../core/cell.js';
import { clearingRules } from './tables.js';

/** In the order of the game's `treeType`. */
export const SPECIES = ['oak', 'maple', 'pine'] as const;
export type Species = (typeof SPECIES)[number];

export const MATURE = 5;

export const TREE_FERTILIZER = 'Tree Fertilizer';

declare module '../../core/cell.js' {
  interface ThingKinds {
    /** What a player set has the name of the item that it was `plantedFrom`, and so has a tree. */
    growth: { readonly kind: 'weeds' | 'twig' | 'grass'; readonly plantedFrom?: string };
    /** Without `health` it breaks at one hit. An ore node has a `name`, and a dark rock of the mines is `tough`. */
    stone: {
      readonly kind: 'stone';
      readonly name?: string;
      readonly health?: number;
      readonly tough?: boolean;
    };
    /** Mature from `stage` 5. Without `health` it is unharmed; without `species` it drops no seeds. */
    tree: {
      readonly kind: 'tree';
      readonly stage: number;
      readonly species?: Species;
      readonly health?: number;
      readonly fertilized?: boolean;
      readonly plantedFrom?: string;
    };
    stump: { readonly kind: 'stump'; readonly health?: number };
  }
}

export type Timber = ThingKinds['tree' | 'stump'];
export type Debris = ThingKinds['growth' | 'stone'];
export type Wild = Timber | Debris;

const NAMES = {
  weeds: 'Weeds',
  stone: 'Stone',
  twig: 'Twig',
  grass: 'Grass',
  stump: 'Stump',
  tree: 'Tree',
} as const;

export function isWild(thing: SimThing | undefined): thing is Wild {
  return thing !== undefined && thing.kind in NAMES;
}

export function nameOf(thing: Wild): string {
  if (thing.kind === 'tree' && thing.stage < MATURE) return 'Sapling';
  return (thing.kind === 'stone' && thing.name) || NAMES[thing.kind];
}

export function healthOf(timber: Timber): number {
  const { treeHealth, saplings } = clearingRules();
  if (timber.health !== undefined) return timber.health;
  return timber.kind === 'stump' ? treeHealth.stump : (saplings[timber.stage]?.health ?? treeHealth.tree);
}

export function showWild({ thing }: Cell, look: Look): void {
  if (!isWild(thing)) return;
  const record: Thing = { kind: thing.kind, name: nameOf(thing) };
  if (thing.kind === 'tree' || thing.kind === 'stump') record.health = healthOf(thing);
  if (thing.kind === 'stone' && thing.health) record.health = thing.health;
  showThing(look, record, thing.kind === 'tree' ? thing.stage > 0 : thing.kind !== 'grass');
  if (thing.kind === 'tree' && thing.fertilized && thing.stage < MATURE)
    look.tile.fertilizer = TREE_FERTILIZER;
  look.slows ||= thing.kind === 'grass';
}
