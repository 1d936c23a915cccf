// The phrases that every part of the state is told in.
import type { CollectionName, RecordOf } from '../../../../harness/contract/protocol/collections.js';
import type { GameState } from '../../../../harness/contract/protocol/mirror.js';
import type { Delta, Item } from '../../../../harness/contract/protocol/state.js';

/** Says what a read changes of one part of the state, a line for each thing. */
export type Part = (before: GameState, delta: Delta) => string[];

export type Readers<T> = Record<string, (record: T) => string | number | undefined>;

/** `Health: 100 → 80`, for each reader whose value differs. */
export function shifts<T>(before: T, after: T, readers: Readers<T>, whose = ''): string[] {
  return Object.entries(readers).flatMap(([label, read]) => {
    const [was, now] = [read(before), read(after)];
    return was === now ? [] : [`${whose && `${whose} · `}${label}: ${was ?? 'none'} → ${now ?? 'none'}`];
  });
}

export function stackShifts(
  label: string,
  before: readonly (Item | null)[],
  after: readonly (Item | null)[],
): string[] {
  const counts = new Map<string, number>();
  for (const item of before) if (item) counts.set(item.name, (counts.get(item.name) ?? 0) - item.count);
  for (const item of after) if (item) counts.set(item.name, (counts.get(item.name) ?? 0) + item.count);
  const parts = [...counts].flatMap(([name, by]) =>
    by ? [`${by > 0 ? '+' : '−'}${Math.abs(by)} ${name}`] : [],
  );
  return parts.length > 0 ? [`${label}: ${parts.join(', ')}`] : [];
}

export const yesOrNo = (value: boolean): string => (value ? 'yes' : 'no');

type Lines = string | false | undefined | readonly (string | false | undefined)[];

interface Telling<T> {
  added?(key: string, now: T, before: GameState): Lines;
  changed?(key: string, was: T, now: T, before: GameState): Lines;
  removed?(key: string, was: T, before: GameState): Lines;
}

/** The part for one collection of records. What `telling` has no words for is left out. */
export function records<Name extends CollectionName>(name: Name, telling: Telling<RecordOf<Name>>): Part {
  return (before, delta) => {
    const olds = before[name] as ReadonlyMap<string, RecordOf<Name>>;
    const news = (delta[name] ?? {}) as Record<string, RecordOf<Name> | null>;
    return Object.entries(news)
      .flatMap(([key, now]) => {
        const was = olds.get(key);
        if (was === undefined) return now !== null && telling.added?.(key, now, before);
        return now === null ? telling.removed?.(key, was, before) : telling.changed?.(key, was, now, before);
      })
      .filter((line) => typeof line === 'string');
  };
}
