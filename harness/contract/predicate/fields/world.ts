import { COMPANIONS } from '../../protocol/state.js';
import { ANIMALS, HUSBANDRY, LIVESTOCK } from './animals.js';
import { BASICS } from './basics.js';
import { BUILDINGS, DOORS } from './buildings.js';
import { BUNDLES, MUSEUM, QUESTS } from './community.js';
import { COOKING } from './cooking.js';
import { GROUNDS } from './grounds.js';
import { MACHINES } from './machines.js';
import { MINECART_DEEDS } from './minecarts.js';
import { MINES } from './mines.js';
import { PLACES } from './places.js';
import { SHOPS } from './shops.js';
import type { FieldTable, WorldFields } from './table.js';
import { TELEVISION } from './television.js';
import { TOTEM_DEEDS } from './totems.js';

/** In the order in which a director is told of them. */
export const TABLES: readonly WorldFields[] = [
  // One for each mechanic.
  BASICS,
  MACHINES,
  COOKING,
  SHOPS,
  ANIMALS,
  HUSBANDRY,
  LIVESTOCK,
  BUILDINGS,
  DOORS,
  MINES,
  BUNDLES,
  MUSEUM,
  QUESTS,
  GROUNDS,
  TELEVISION,
  TOTEM_DEEDS,
  MINECART_DEEDS,
];

export const WORLD: WorldFields = {
  fields: Object.fromEntries(TABLES.flatMap(({ fields }) => Object.entries(fields))),
  families: Object.fromEntries(TABLES.flatMap(({ families }) => Object.entries(families))),
};

export function wordsOf({ fields, families }: FieldTable<never>): string[] {
  return [...new Set([...Object.keys(fields), ...Object.keys(families)])];
}

/** The words that a field can begin with. */
export const FIELD_WORDS: readonly string[] = [
  ...wordsOf(WORLD),
  ...Object.keys(PLACES),
  'map',
  ...COMPANIONS,
  'start',
];
