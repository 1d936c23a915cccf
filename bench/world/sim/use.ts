import type { Item, Skill } from '../../../harness/contract/protocol/state.js';
import type { Stack } from './bag.js';
import { hitSoil, hitThing } from './clearing.js';
import { isBlade, targetNear, wound } from './combat.js';
import { harvest, ripeCrop, sow, till, useCan } from './farming.js';
import type { Mechanics } from './mechanics.js';
import { placeItem } from './placing.js';
import { rules } from './rules.js';
import { spendStamina } from './skills.js';
import type { Actor, Place, SimWorld } from './world.js';

interface Handling {
  readonly motion: keyof Mechanics['actionTicks'];
  /** The skill that lowers its cost in stamina. Without one, it costs none. */
  readonly skill?: Skill;
}

const HANDLING: Partial<Record<Item['kind'], Handling>> = {
  axe: { motion: 'swing', skill: 'foraging' },
  hoe: { motion: 'swing', skill: 'farming' },
  pickaxe: { motion: 'swing', skill: 'mining' },
  can: { motion: 'water', skill: 'farming' },
  scythe: { motion: 'slash' },
  weapon: { motion: 'slash' },
  seed: { motion: 'sow' },
  placeable: { motion: 'sow' },
};

/** How long one use takes; undefined if the item cannot be used on a tile. */
export function ticksToUse({ kind }: Item): number | undefined {
  const handling = HANDLING[kind];
  return handling && rules().actionTicks[handling.motion];
}

export function isTiring({ kind }: Item): boolean {
  return HANDLING[kind]?.skill !== undefined;
}

function tire(actor: Actor, { kind }: Item): void {
  const skill = HANDLING[kind]?.skill;
  if (skill) spendStamina(actor, skill, rules().swingStamina);
}

function strike(world: SimWorld, actor: Actor, tool: Item, place: Place): void {
  const { thing } = world.cell(place);
  const ripe = ripeCrop(world, place);
  const beast = isBlade(tool) ? targetNear(world, place, 0) : undefined;
  if (beast) wound(world, actor, tool, beast);
  else if (thing) hitThing(world, actor, tool, thing, place);
  else if (tool.kind === 'hoe') till(world, place);
  else if (tool.kind === 'scythe' && ripe?.scythe) harvest(world, actor, ripe, place);
  else hitSoil(world, tool, place);
}

/** The effect of one use. A swing costs its stamina whether or not it changes anything. */
export function useItem(world: SimWorld, actor: Actor, item: Stack, place: Place): void {
  if (item.kind === 'seed') sow(world, actor, item, place);
  else if (item.kind === 'placeable') placeItem(world, actor, item, place);
  else if (item.kind !== 'can') {
    strike(world, actor, item, place);
    tire(actor, item);
  } else if (useCan(world, item, place)) tire(actor, item);
}
