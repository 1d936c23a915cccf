import { reach, rectAround, tilesOf } from '../../../../../harness/contract/protocol/geometry.js';
import { BOMBS, FUSE_TICKS, isInBlast } from '../../../../../harness/contract/protocol/mines.js';
import { type Stack, spend } from '../../core/bag.js';
import { between } from '../../core/draws.js';
import { rules } from '../../core/rules.js';
import { blocked, move, type Script } from '../../core/script.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { harm } from './combat.js';
import { isExposed } from './monsters.js';
import { breakRock, dig, rockAt } from './rocks.js';
import { type Fuse, floorAt, minesOf } from './state.js';
import { mines } from './tables.js';
import { hurt } from './wounds.js';

export function* lightBomb(world: SimWorld, actor: Actor, bomb: Stack, place: Place): Script {
  if (!floorAt(world, place.location)) return blocked('no_item');
  return yield* move(world, actor, 'swing', rules().actionTicks.sow, () => {
    if (!actor.bag.includes(bomb) || !world.isFree(place)) return;
    spend(actor.bag, bomb);
    minesOf(world).fuses.push({ ...place, bomb: bomb.name, by: actor.name, due: world.elapsed + FUSE_TICKS });
  });
}

function explode(world: SimWorld, fuse: Fuse): void {
  const { location, bomb, by } = fuse;
  const { blast } = mines();
  const radius = BOMBS.get(bomb) ?? 0;
  const present = [...world.actors.values()].filter((actor) => actor.location === location);
  // The drops are lost to one who has left the floor.
  const bomber = present.find(({ name }) => name === by);
  for (const tile of tilesOf(rectAround(fuse, radius)).filter((one) => isInBlast(fuse, radius, one))) {
    const place = { ...tile, location };
    const rock = rockAt(world, place);
    if (rock) breakRock(world, bomber, 'blasted', rock, place);
    else if (world.cell(place).thing?.kind === 'pickup') world.wipe(place);
    if (bomber && isInBlast(fuse, Math.floor(radius * blast.digs), tile))
      dig(world, bomber, 'blasted', place);
  }
  const [least, most] = blast.monsters;
  for (const beast of floorAt(world, location)?.monsters ?? []) {
    if (reach(beast, fuse) > radius || !isExposed(world, beast)) continue;
    const damage = between(least * radius, most * radius, world.draw(`blast ${beast.id}`, fuse));
    harm(world, bomber, bomb, beast, damage);
  }
  for (const actor of present) if (reach(actor, fuse) <= radius) hurt(world, actor, blast.players * radius);
}

export function ticksToBlast(world: SimWorld): number {
  // All fuses are of one length, so the first to be lit is the first that is due.
  return (minesOf(world).fuses[0]?.due ?? Number.POSITIVE_INFINITY) - world.elapsed;
}

export function burnFuses(world: SimWorld): void {
  while (ticksToBlast(world) <= 0) {
    const fuse = minesOf(world).fuses.shift();
    if (fuse) explode(world, fuse);
  }
}
