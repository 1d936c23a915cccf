import { arcOf, isBlade } from '../../../../harness/contract/protocol/arc.js';
import type { Item, Skill } from '../../../../harness/contract/protocol/state.js';
import type { Stack } from './bag.js';
import { type Rules, rules } from './rules.js';
import { spendStamina } from './skills.js';
import type { Actor, Place, SimWorld } from './world.js';

interface Handling {
  readonly motion: keyof Rules['actionTicks'];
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

/** The effect of one use. A swing costs its stamina whether or not it changes anything. */
export function useItem(world: SimWorld, actor: Actor, item: Stack, place: Place): void {
  if (world.rulebook.ask('use', (use) => use(world, actor, item, place)) !== 'free') tire(actor, item);
  if (!isBlade(item)) return;
  const cuts = world.rulebook.all('cut');
  for (const { x, y } of arcOf(actor, { x: place.x - actor.x, y: place.y - actor.y })) {
    for (const cut of cuts) cut(world, actor, item, { location: place.location, x, y });
  }
}
