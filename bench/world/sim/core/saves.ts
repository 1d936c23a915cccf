// How a mechanic takes its part of a real save.

import type { Item } from '../../../../harness/contract/protocol/state.js';
import type { Element } from '../../saves/format/element.js';
import type { SaveItem } from '../../saves/format/items.js';
import type { Keep } from '../../saves/format/keep.js';
import type { Building, Feature, SaveLocation, SaveObject } from '../../saves/format/locations.js';
import type { Tally } from '../../saves/format/unmodelled.js';
import { itemOf } from './bag.js';
import type { SimThing } from './cell.js';
import { catalogue } from './items.js';
import type { SaveStart, StartTile } from './start.js';

/** Whatever a hook has to leave out or leave inert, it adds to the tally, which `bench save` prints. */
export interface SaveReading {
  /** More of the XML to keep: below the root, each map, each object on a map, and the player. */
  readonly keep?: {
    readonly root?: Keep;
    readonly location?: Keep;
    readonly object?: Keep;
    readonly player?: Keep;
  };
  /** What it has on a map besides objects. Parts for one tile are merged, and an object covers any other thing. */
  tiles?(location: SaveLocation, tally: Tally): StartTile[];
  /** What a feature of the terrain becomes. Without an answer it is inert. */
  feature?(feature: Feature): SimThing | undefined;
  /** What an object becomes. Without an answer it is inert. */
  object?(object: SaveObject, tally: Tally): SimThing | undefined;
  /** Whether the object is brought onto a map that is only sketched, where real debris could close the way. */
  keepsOnSketch?(object: SaveObject): boolean;
  /** Its part of the start, which its `start` hook then reads. It adds the field with `declare module`. */
  player?(player: Element, tally: Tally): Partial<SaveStart>;
  /** As `player`, from the Farm. `furnish` puts what a building's `indoors` holds on the tiles of the named map. */
  farm?(
    save: {
      readonly root: Element;
      readonly farm: SaveLocation;
      readonly locations: readonly SaveLocation[];
      /** The Farm's, with the greenhouse that an old save does not list. */
      readonly buildings: readonly Building[];
    },
    tally: Tally,
    furnish: (name: string, indoors: Element) => void,
  ): Partial<SaveStart>;
}

export function startItem(
  { id, name, stack, quality, price, edibility, attached }: SaveItem,
  tally: Tally,
): Item {
  const rule = catalogue().itemById.get(id);
  if (!rule) tally.add(`item: ${name}`, stack);
  // A flavored good has its own name and price.
  const listed = rule?.flavors ? undefined : rule;
  const item = itemOf(
    listed ?? { id, name, kind: id.startsWith('(W)') ? 'weapon' : 'other', price, edibility },
    stack,
    quality,
  );
  return attached ? { ...item, ...attached } : item;
}
