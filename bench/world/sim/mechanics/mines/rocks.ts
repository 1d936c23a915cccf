import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { itemNamed, stow } from '../../core/bag.js';
import type { ThingKinds } from '../../core/cell.js';
import { gainExperience } from '../../core/skills.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { clearThing, givesWay, removeThing, rollDrops } from '../clearing/hits.js';
import { COPPER_NODE, ladderUnderRock } from './floors.js';
import { floorAt } from './state.js';
import { mines } from './tables.js';

/** One hit on a rock of the mines, which can hide ore, a geode or the way down. */
export function hitRock(
  world: SimWorld,
  actor: Actor,
  tool: Item,
  rock: ThingKinds['stone'],
  place: Place,
): void {
  if (!givesWay(world, tool, rock, place)) return;
  const { copper, geodeChance } = mines();
  if (rock.name === COPPER_NODE) {
    clearThing(world, rock, place);
    const drops = [{ item: 'Copper Ore', min: copper.least, max: copper.most }];
    for (const ore of rollDrops(world, rock.kind, drops, place)) stow(actor.bag, ore);
    gainExperience(actor, 'mining', copper.experience);
  } else {
    removeThing(world, actor, rock, place);
    if (world.draw('geode', place) < geodeChance) stow(actor.bag, itemNamed('Geode', 1));
  }
  ladderUnderRock(world, place);
}

/** The rock on this tile, if it is on a floor of the mines. */
export function rockAt(world: SimWorld, place: Place): ThingKinds['stone'] | undefined {
  const { thing } = world.cell(place);
  return thing?.kind === 'stone' && floorAt(world, place.location) ? thing : undefined;
}
