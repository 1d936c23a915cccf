import { isBlade } from '../../../../../harness/contract/protocol/arc.js';
import { distance, reach } from '../../../../../harness/contract/protocol/geometry.js';
import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { draw } from '../../../../base/random.js';
import { itemNamed, stow } from '../../core/bag.js';
import { between } from '../../core/draws.js';
import { rules } from '../../core/rules.js';
import { type ActionOf, blocked, move, type Script } from '../../core/script.js';
import { boostOf, gainExperience } from '../../core/skills.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { ladderAfterKill } from './floors.js';
import { isExposed } from './monsters.js';
import { type Beast, floorAt } from './state.js';
import { mines } from './tables.js';

/** The nearest monster within `radius` that can be hurt. */
export function targetNear(world: SimWorld, place: Place, radius: number): Beast | undefined {
  return floorAt(world, place.location)
    ?.monsters.filter((beast) => reach(beast, place) <= radius && isExposed(world, beast))
    .sort((a, b) => distance(a, place) - distance(b, place))[0];
}

export function wound(world: SimWorld, actor: Actor, blade: Item, beast: Beast): void {
  const { swordDamage, scytheDamage, critical } = mines();
  const roll = (...key: (string | number)[]): number => draw(world.seed, 'monster', beast.id, ...key);
  const damage = between(
    ...(blade.kind === 'weapon' ? swordDamage : scytheDamage),
    roll('damage', beast.health),
  );
  const times = roll('critical', beast.health) < critical.chance ? critical.times : 1;
  const bonus = rules().buffs.damagePerAttack * boostOf(actor, 'attack');
  beast.health -= Math.max(1, damage * times + bonus - beast.rule.defence);
  const floor = floorAt(world, beast.location);
  if (beast.health > 0 || !floor) return;
  floor.monsters = floor.monsters.filter((other) => other !== beast);
  const { name, drops, experience } = beast.rule;
  world.count(`slain.${name}`);
  gainExperience(actor, 'combat', experience);
  drops.forEach(({ item, chance }, n) => {
    if (roll('drop', n) < chance) stow(actor.bag, itemNamed(item, 1));
  });
  ladderAfterKill(world, beast, roll('ladder'));
}

/** The blow lands as the swing begins, so that the monster cannot have stepped away. */
export function* attack(world: SimWorld, actor: Actor, { slot }: ActionOf<'attack'>): Script {
  for (;;) {
    const blade = actor.bag[slot];
    if (!isBlade(blade)) return blocked('no_item');
    const beast = targetNear(world, actor, 1);
    if (beast) {
      if (beast.y !== actor.y) actor.facing = beast.y < actor.y ? 0 : 2;
      else if (beast.x !== actor.x) actor.facing = beast.x > actor.x ? 1 : 3;
      wound(world, actor, blade, beast);
      return yield* move(world, actor, 'swing', rules().actionTicks.slash);
    }
    yield 'event';
  }
}
