// A mechanic's keys in a scenario's `setup`, and how it turns them into edits for either backend.

import { z } from 'zod';
import type { Edit } from '../../../../harness/contract/protocol/edits.js';
import type { Rect } from '../../../../harness/contract/protocol/geometry.js';
import type { Place } from './world.js';

const Coordinate = z.int().min(0).max(255);

export const Pair = z.tuple([Coordinate, Coordinate]);

export const Text = z.string().trim().min(1).max(4000);

export const Name = z.string().trim().min(1).max(100);

/** A place in `layout`, such as `$row`. */
export const PlaceName = z.string().regex(/^\$[A-Za-z]\w*$/, 'Expected a place from layout, such as $row');

const area = {
  location: Name.optional(),
  from: Pair.optional(),
  to: Pair.optional(),
  at: PlaceName.optional(),
};

export const scattered = {
  ...area,
  /** Only the rectangle's border. */
  ring: z.boolean().optional(),
  /** This many of its tiles, picked by the seed from those that no earlier `count` took. */
  count: z.int().min(1).optional(),
};

export const Area = z.strictObject(area);
export type Area = z.infer<typeof Area>;

export const ItemCount = z.int().min(1).max(35_964);

export const Money = z.int().min(0).max(999_999_999);

export type Scattered = z.infer<z.ZodObject<typeof scattered>>;

/** The keys that say where a player starts. */
export const startKeys = { location: Name.optional(), tile: z.union([Pair, PlaceName]).optional() };
export type Start = z.infer<z.ZodObject<typeof startKeys>>;

export type KeyPath = (string | number)[];

/** Looks up what a scenario's author wrote, and collects edits. Each `path` is where a problem is reported. */
export interface SetupWriter {
  readonly seed: number;
  add(path: KeyPath, edit: Edit): void;
  problem(path: KeyPath, message: string): void;
  /** The Farm, unless a name is given. */
  location(path: KeyPath, name?: string): string;
  itemId(path: KeyPath, name: string): string;
  villager(path: KeyPath, name: string): string;
  /** A place of the scenario's `layout`, such as `$row`. */
  place(path: KeyPath, reference: string): Rect | undefined;
  tiles(path: KeyPath, area: Scattered): Place[];
  start(start: Start, path?: KeyPath): Place | undefined;
}

type Step<Values> = (setup: Values & Start, out: SetupWriter) => void;

export interface SetupPart<Keys extends z.ZodRawShape = z.ZodRawShape, Values = z.infer<z.ZodObject<Keys>>> {
  /** Each must be optional. */
  readonly keys: Keys;
  /** Those that name fixed tiles, which a portable scenario may not. */
  readonly tileKeys?: readonly (keyof Keys & string)[];
  /** Runs before the farmer is given anything. */
  readonly equip?: Step<Values>;
  /** Runs before any tile is touched, since it may change the maps and add to them. */
  readonly construct?: Step<Values>;
  /** Runs once the date and the farmer's belongings are set, and before the weather is. */
  readonly onLand?: Step<Values>;
  /** Runs last, once the farmer is in place. */
  readonly aroundFarmer?: Step<Values>;
}

/** Gives the steps the types of the keys. They are only ever called with a setup that the keys have parsed. */
export function defineSetup<Keys extends z.ZodRawShape>(part: SetupPart<Keys>): SetupPart {
  return part as unknown as SetupPart;
}
