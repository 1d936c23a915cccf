import { fits, itemNamed, stow } from '../../core/bag.js';
import type { ThingKinds } from '../../core/cell.js';
import { defineState } from '../../core/mechanic.js';
import type { SaveStart } from '../../core/start.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { TEA_LEAVES, teaRules } from './tables.js';

declare module '../../core/cell.js' {
  interface ThingKinds {
    /** In a `SaveStart`, `daysLeft` is counted from the eve of the first day, since a save gives a date. */
    teaBush: { readonly kind: 'teaBush'; readonly daysLeft: number; readonly hasLeaf: boolean };
  }
}

type Bush = ThingKinds['teaBush'];

/** The maps on which a bush may stand, so that the night need not search the others. */
const stateOf = defineState<{ maps: string[] }>('tea', () => ({ maps: [] }));

export function noteBush(world: SimWorld, location: string): void {
  const { maps } = stateOf(world);
  if (!maps.includes(location)) maps.push(location);
}

export function ageSavedBushes(world: SimWorld, { tiles }: SaveStart): void {
  for (const location of world.maps.keys()) {
    for (const { x, y, thing } of tiles[location] ?? []) {
      if (thing?.kind !== 'teaBush') continue;
      const daysLeft = Math.max(0, thing.daysLeft - world.daysPlayed);
      world.setCell({ location, x, y }, { thing: { ...thing, daysLeft } });
      noteBush(world, location);
    }
  }
}

export function growBushes(world: SimWorld): void {
  const { fromDay, restsIn } = teaRules().tea;
  const { season, day } = world.date;
  for (const location of stateOf(world).maps) {
    for (const place of world.placesWhere(location, ({ thing }) => thing?.kind === 'teaBush')) {
      const { thing } = world.cell(place);
      if (thing?.kind !== 'teaBush') continue;
      const daysLeft = Math.max(0, thing.daysLeft - 1);
      const rests = season === restsIn && world.map(location).outdoors;
      world.setCell(place, {
        thing: { ...thing, daysLeft, hasLeaf: daysLeft === 0 && day >= fromDay && !rests },
      });
    }
  }
}

/** The deed that takes its leaf; undefined if it has none, or the bag has no room. */
export function plucking(world: SimWorld, actor: Actor, bush: Bush, place: Place): (() => void) | undefined {
  const leaf = itemNamed(TEA_LEAVES, 1);
  if (!bush.hasLeaf || !fits(actor.bag, leaf)) return undefined;
  return () => {
    world.count(`picked.${TEA_LEAVES}`, stow(actor.bag, leaf));
    world.setCell(place, { thing: { ...bush, hasLeaf: false } });
  };
}
