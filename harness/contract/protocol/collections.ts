// The parts of the state that are records by name. They are read off the schema, so a new one needs no line here.
import { z } from 'zod';
import { Delta } from './state.js';

type Parts = Required<Omit<Delta, 'world' | 'tiles'>>;

export type CollectionName = {
  [Name in keyof Parts]: string extends keyof Parts[Name] ? Name : never;
}[keyof Parts];

export type RecordOf<Name extends CollectionName> = NonNullable<Parts[Name][string]>;

export type Collections = { readonly [Name in CollectionName]: ReadonlyMap<string, RecordOf<Name>> };

export const COLLECTIONS = Object.entries(Delta.shape)
  .filter(([name, part]) => name !== 'tiles' && part.unwrap() instanceof z.ZodRecord)
  .map(([name]) => name) as readonly CollectionName[];

/** An object with a value for each collection. The caller names its type, which differs from one to the next. */
export function byCollection<Result>(value: (name: CollectionName) => unknown): Result {
  return Object.fromEntries(COLLECTIONS.map((name) => [name, value(name)])) as Result;
}

/** Gives `first` the effect of both. It takes over parts of `second`, which is not to be used again. */
export function extendDelta(first: Delta, second: Delta): void {
  const parts: Record<string, unknown> = first;
  for (const name of Object.keys(second) as (keyof Delta)[]) {
    if (name === 'tiles' && first.tiles) {
      for (const map in second.tiles)
        first.tiles[map] = Object.assign(first.tiles[map] ?? {}, second.tiles[map]);
    } else if (first[name] && COLLECTIONS.includes(name as CollectionName))
      Object.assign(first[name], second[name]);
    else parts[name] = second[name];
  }
}

/** The records of `after` that are not the very same in `before`, with null for those that have gone. */
export function recordsChanged<T>(
  before: ReadonlyMap<string, T>,
  after: ReadonlyMap<string, T>,
): Record<string, T | null> {
  const changes: Record<string, T | null> = {};
  let kept = 0;
  after.forEach((record, key) => {
    const old = before.get(key);
    if (old !== undefined) kept++;
    if (old !== record) changes[key] = record;
  });
  if (kept < before.size) for (const key of before.keys()) if (!after.has(key)) changes[key] = null;
  return changes;
}
