import { isBlade } from '../../../../../harness/contract/protocol/arc.js';
import { distance, reach } from '../../../../../harness/contract/protocol/geometry.js';
import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { draw } from '../../../../base/random.js';
import { itemNamed, stow } from '../../core/bag.js';
import { between, type Roll } from '../../core/draws.js';
import { perkOf } from '../../core/perks.js';
import { rules } from '../../core/rules.js';
import { type ActionOf, blocked, move, type Script } from '../../core/script.js';
import { boostOf, gainExperience } from '../../core/skills.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { ladderAfterKill } from './floors.js';
import { rollLoot } from './loot.js';
import { isExposed } from './monsters.js';
import { type Beast, floorAt } from './state.js';
import { mines, type WeaponRule, weaponRules } from './tables.js';
import { hold } from './wounds.js';

/** The nearest monster within `radius` that can be hurt. */
export function targetNear(world: SimWorld, place: Place, radius: number): Beast | undefined {
  return floorAt(world, place.location)
    ?.monsters.filter((beast) => reach(beast, place) <= radius && isExposed(world, beast))
    .sort((a, b) => distance(a, place) - distance(b, place))[0];
}

function rollFor(world: SimWorld, beast: Beast): Roll {
  return (...key) => draw(world.seed, 'monster', beast.id, ...key);
}

/** `means` is the name of the weapon or the bomb. Without an actor, the monster's drops are lost. */
export function harm(
  world: SimWorld,
  actor: Actor | undefined,
  means: string,
  beast: Beast,
  damage: number,
): void {
  beast.health -= Math.max(1, damage - beast.rule.defence);
  const floor = floorAt(world, beast.location);
  if (beast.health > 0 || !floor) return;
  floor.monsters = floor.monsters.filter((other) => other !== beast);
  const { name, drops, experience } = beast.rule;
  const roll = rollFor(world, beast);
  ladderAfterKill(world, beast, roll('ladder'));
  if (!actor) return;
  world.count(`slain.${name}`);
  world.count(`slainWith.${means}.${name}`);
  gainExperience(actor, 'combat', experience);
  for (const [item, count] of rollLoot(drops, roll)) stow(actor.bag, itemNamed(item, count));
}

/** A scythe, or a weapon that the tables lack, handles as the first weapon does. */
function handlingOf({ name }: Item): WeaponRule {
  const weapons = weaponRules();
  return weapons[name] ?? (weapons[mines().firstWeapon] as WeaponRule);
}

export function wound(world: SimWorld, actor: Actor, blade: Item, beast: Beast): void {
  const { scytheDamage, critical, firstWeapon } = mines();
  const { critChance, critPower } = handlingOf(blade);
  const roll = rollFor(world, beast);
  const range = blade.kind === 'weapon' ? (blade.damage ?? itemNamed(firstWeapon, 1).damage) : undefined;
  const damage = between(...(range ?? scytheDamage), roll('damage', beast.health));
  const isCritical = roll('critical', beast.health) < critChance * (1 + perkOf(actor, 'criticalChanceShare'));
  const critTimes =
    (critical.times + critPower / critical.powerPerTime) * (1 + perkOf(actor, 'criticalDamageShare'));
  const times = (isCritical ? critTimes : 1) * (1 + perkOf(actor, 'damageShare'));
  const bonus = rules().buffs.damagePerAttack * boostOf(actor, 'attack');
  harm(world, actor, blade.name, beast, Math.floor(damage * times) + bonus);
}

function ticksToSwing(blade: Item): number {
  const { swingTicks } = mines();
  const { type, speed } = handlingOf(blade);
  return Math.max(swingTicks.least, Math.round(swingTicks[type] - speed * swingTicks.perSpeed));
}

/** The blow lands as the swing begins, so that the monster cannot have stepped away. */
export function* attack(world: SimWorld, actor: Actor, { slot }: ActionOf<'attack'>): Script {
  for (;;) {
    const blade = actor.bag[slot];
    if (!isBlade(blade)) return blocked('no_item');
    hold(world, actor, blade);
    const beast = targetNear(world, actor, 1);
    if (beast) {
      if (beast.y !== actor.y) actor.facing = beast.y < actor.y ? 0 : 2;
      else if (beast.x !== actor.x) actor.facing = beast.x > actor.x ? 1 : 3;
      wound(world, actor, blade, beast);
      return yield* move(world, actor, 'swing', ticksToSwing(blade));
    }
    yield 'event';
  }
}
