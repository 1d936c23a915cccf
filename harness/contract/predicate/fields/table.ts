import { sum } from '../../../base/collections.js';
import type { Rect } from '../../protocol/geometry.js';
import { NODES } from '../../protocol/mines.js';
import type { GameState } from '../../protocol/mirror.js';
import type { Item } from '../../protocol/state.js';
import { foldName } from '../../text/nearest.js';

/** The names that a predicate may use, beyond those that the protocol fixes. */
export interface Names {
  readonly items: readonly string[];
  readonly crops: readonly string[];
  readonly locations: readonly string[];
  readonly villagers: readonly string[];
}

export interface Area {
  readonly location: string;
  readonly rect: Rect;
}

/** An area, or with no `rect` the whole map. */
export type Region = Pick<Area, 'location'> & Partial<Area>;

export type Value = string | number | boolean;

/** The values of a text field, or the members of a family. */
export interface Vocabulary {
  readonly what: string;
  known(names: Names): readonly string[];
}

interface Listed {
  /** A director is told of the field only where this tool is offered; with null, never. Any predicate may use it. */
  readonly tool?: string | null;
}

/** `Scope` is the part of the world that the field is about. */
export interface Field<Scope> extends Listed {
  readonly type: 'number' | 'boolean' | Vocabulary;
  readonly isDate?: boolean;
  read(state: GameState, scope: Scope, start: GameState): Value;
}

/** Counts by name, such as `inventory.<Item>`. */
export interface Family<Scope> extends Listed {
  readonly members: Vocabulary;
  /** A second name may follow, as in `gifted.Lewis.Leek`. `read` then gets both, joined by a dot. */
  readonly parts?: Vocabulary;
  read(state: GameState, member: string, scope: Scope): number;
}

export interface FieldTable<Scope> {
  readonly fields: Readonly<Record<string, Field<Scope>>>;
  readonly families: Readonly<Record<string, Family<Scope>>>;
}

export type WorldFields = FieldTable<undefined>;

export const NONE = 'none';
export const CLEARABLE = ['Weeds', 'Stone', 'Twig', 'Grass', 'Tree', 'Sapling', 'Stump', ...NODES];

export const LOCATION: Vocabulary = { what: 'location', known: (names) => names.locations };
export const ITEM: Vocabulary = { what: 'item', known: (names) => names.items };
export const CROP: Vocabulary = { what: 'crop', known: (names) => names.crops };
export const VILLAGER: Vocabulary = { what: 'villager', known: (names) => names.villagers };

export const oneOf = (what: string, values: readonly string[]): Vocabulary => ({ what, known: () => values });

export const number = (read: (state: GameState) => number): Field<unknown> => ({ type: 'number', read });
export const flag = (read: (state: GameState) => boolean): Field<unknown> => ({ type: 'boolean', read });
export const facet = (name: string): Field<unknown> => number((state) => state.count(name));

/** The sum of a deed's counters, or of those for `member`. */
export function deeds({ counters }: GameState, deed: string, member?: string): number {
  const wanted = member === undefined ? undefined : foldName(`${deed}.${member}.`);
  let total = 0;
  for (const [key, count] of counters) {
    if (key.startsWith(`${deed}.`) && (wanted === undefined || foldName(`${key}.`).startsWith(wanted)))
      total += count;
  }
  return total;
}

export function deedsBy(deed: string, members: Vocabulary): Family<unknown> {
  return { members, read: (state, member) => deeds(state, deed, member) };
}

export function amount(stacks: readonly (Item | null)[], name: string): number {
  const wanted = foldName(name);
  return sum(stacks, (item) => (item && foldName(item.name) === wanted ? item.count : 0));
}

export const deedTotal = (deed: string): Field<unknown> => number((state) => deeds(state, deed));

const marked = <T extends Listed>(
  tool: string | null,
  entries: Readonly<Record<string, T>>,
): Record<string, T> =>
  Object.fromEntries(Object.entries(entries).map(([name, entry]) => [name, { ...entry, tool }]));

/** A mechanic's fields, of which a director is told only where `tool` is offered. */
export function withTool(tool: string | null, { fields, families }: WorldFields): WorldFields {
  return { fields: marked(tool, fields), families: marked(tool, families) };
}
