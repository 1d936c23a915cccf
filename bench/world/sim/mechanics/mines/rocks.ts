import { tileKey } from '../../../../../harness/contract/protocol/geometry.js';
import type { Item } from '../../../../../harness/contract/protocol/state.js';
import type { ThingKinds } from '../../core/cell.js';
import type { Roll } from '../../core/draws.js';
import { catalogue } from '../../core/items.js';
import { perkOf } from '../../core/perks.js';
import { gainExperience } from '../../core/skills.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { clearThing, givesWay } from '../clearing/hits.js';
import { till } from '../farming/work.js';
import { ladderUnderRock } from './floors.js';
import { rollLoot, takeLoot } from './loot.js';
import { floorAt } from './state.js';
import { bandOf, type Drop, foundOn, mines, nodeRules, pickOne } from './tables.js';

type Rock = ThingKinds['stone'];

const OMNI_GEODE = 'Omni Geode';

/** What a plain stone of a floor can hold. */
export function stoneDrops(depth: number): Drop[] {
  const { rockFinds, geodeChance } = mines();
  const { ore, geode } = bandOf(depth);
  return Object.entries({
    Stone: 1,
    Coal: rockFinds.coal,
    [ore]: rockFinds.ore,
    [geode]: geodeChance,
    [OMNI_GEODE]: depth >= rockFinds.omniFromFloor ? rockFinds.omniGeode : 0,
  }).map(([item, chance]) => ({ item, chance, count: [1, 1] }));
}

/** The drop as the player's professions make it. */
function enriched(actor: Actor, drop: Drop, isNode: boolean, pairRoll: number): Drop {
  const { item, chance, count } = drop;
  const isGeode = item.endsWith('Geode');
  const share = item === 'Coal' ? perkOf(actor, 'coalShare') : Number(isGeode) * perkOf(actor, 'geodeShare');
  const pairs = isGeode || catalogue().itemByName.get(item)?.category === 'gem';
  const ore = isNode && item.endsWith(' Ore') ? perkOf(actor, 'ore') : 0;
  const more = ore + Number(pairs && pairRoll < perkOf(actor, 'gemPairChance'));
  return { ...drop, chance: chance * (1 + share), count: [count[0] + more, count[1] + more] };
}

/** A rock can hide ore, a geode or the way down. Without an actor, what it held is lost. */
export function breakRock(
  world: SimWorld,
  actor: Actor | undefined,
  deed: 'mined' | 'blasted',
  rock: Rock,
  place: Place,
): void {
  clearThing(world, rock, place);
  ladderUnderRock(world, place);
  if (!actor) return;
  const { toughRock, oreExperience } = mines();
  const depth = floorAt(world, place.location)?.depth ?? 1;
  const node = nodeRules().find(({ name }) => name === rock.name);
  const roll: Roll = (...key) => world.draw(`rock ${key.join(' ')}`, place);
  const drops = node?.drops ?? stoneDrops(depth);
  const loot = rollLoot(
    drops.map((drop) => enriched(actor, drop, node !== undefined, roll('pair'))),
    roll,
  );
  takeLoot(world, actor, deed, loot);
  const rich = loot.some(([item]) => item === 'Coal' || item === bandOf(depth).ore);
  const plain = rock.tough ? toughRock.experience : Number(rich) * oreExperience;
  gainExperience(actor, 'mining', node?.experience ?? plain);
}

export function hitRock(world: SimWorld, actor: Actor, tool: Item, rock: Rock, place: Place): void {
  if (givesWay(world, tool, rock, place)) breakRock(world, actor, 'mined', rock, place);
}

/** The rock on this tile, if it is on a floor of the mines. */
export function rockAt(world: SimWorld, place: Place): Rock | undefined {
  const { thing } = world.cell(place);
  return thing?.kind === 'stone' && floorAt(world, place.location) ? thing : undefined;
}

/** Tills a tile of a floor's dirt. It gives up its find once, however often it is smoothed and tilled again. */
export function dig(world: SimWorld, actor: Actor, deed: 'dug' | 'blasted', place: Place): void {
  const floor = floorAt(world, place.location);
  const key = tileKey(place);
  till(world, place);
  if (!floor || !world.cell(place).soil || floor.dug.includes(key)) return;
  floor.dug.push(key);
  const { dirt } = mines();
  const { ore, geode } = bandOf(floor.depth);
  const find = pickOne(
    [
      ...foundOn(floor.depth, dirt.finds),
      { item: ore, chance: dirt.ore },
      { item: geode, chance: dirt.geode },
    ],
    world.draw('dirt', place),
  );
  if (find) takeLoot(world, actor, deed, [[find.item, 1]]);
}
