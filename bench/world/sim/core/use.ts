import { arcOf, isBlade } from '../../../../harness/contract/protocol/arc.js';
import { chargedTiles } from '../../../../harness/contract/protocol/grounds.js';
import type { Item, Skill } from '../../../../harness/contract/protocol/state.js';
import { type Stack, tierOf } from './bag.js';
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
export function ticksToUse({ kind, planting }: Item, power = 0): number | undefined {
  const handling = HANDLING[planting ? 'seed' : kind];
  return handling && rules().actionTicks[handling.motion] + power * rules().actionTicks.charge;
}

/** The power that the tool reaches when this much is asked for. */
export function powerOf(tool: Item, asked = 0): number {
  return tool.kind === 'hoe' || tool.kind === 'can' ? Math.min(asked, tierOf(tool)) : 0;
}

/** The tiles that a hoe or a can works, from the player through the faced tile. */
export function placesCharged(actor: Actor, { location, x, y }: Place, power: number): Place[] {
  return chargedTiles(actor, { x: x - actor.x, y: y - actor.y }, power).map((tile) => ({
    location,
    ...tile,
  }));
}

export function isTiring({ kind }: Item): boolean {
  return HANDLING[kind]?.skill !== undefined;
}

/** Each step of a can's charge costs as much again. A hoe's costs nothing. */
function tire(actor: Actor, { kind }: Item, power: number): void {
  const skill = HANDLING[kind]?.skill;
  const { base, perLevel } = rules().swingStamina;
  if (skill) spendStamina(actor, skill, { base: kind === 'can' ? base * (power + 1) : base, perLevel });
}

/** The effect of one use. A swing costs its stamina whether or not it changes anything. */
export function useItem(world: SimWorld, actor: Actor, item: Stack, place: Place, power = 0): void {
  const useOn = (tile: Place): string | undefined =>
    world.rulebook.ask('use', (use) => use(world, actor, item, tile, power));
  if (item.kind === 'hoe' && power > 0) {
    placesCharged(actor, place, power).forEach(useOn);
    tire(actor, item, power);
  } else if (useOn(place) !== 'free') tire(actor, item, power);
  if (!isBlade(item)) return;
  const cuts = world.rulebook.all('cut');
  for (const { x, y } of arcOf(actor, { x: place.x - actor.x, y: place.y - actor.y })) {
    for (const cut of cuts) cut(world, actor, item, { location: place.location, x, y });
  }
}
