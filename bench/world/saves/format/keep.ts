// Which parts of a save's XML are kept. The rest is skipped as it streams past.

/** The children to keep, by name. */
export type Keep = ReadonlyMap<string, Keep>;

/** Keeps the space-separated `leaves`, and the `branches` with what each keeps in turn. */
export function keep(leaves: string, branches: Readonly<Record<string, Keep>> = {}): Keep {
  const names = leaves.split(/\s+/).filter(Boolean);
  return new Map([...names.map((name): [string, Keep] => [name, new Map()]), ...Object.entries(branches)]);
}

/** Keeps whatever any of them keeps. */
export function keepAll(...keeps: (Keep | undefined)[]): Keep {
  const merged = new Map<string, Keep>();
  for (const [name, inner] of keeps.flatMap((one) => [...(one ?? [])]))
    merged.set(name, keepAll(merged.get(name), inner));
  return merged;
}

/** A dictionary whose keys are names. */
export const byName = (value: Record<string, Keep>): Keep =>
  keep('', { item: keep('', { key: keep('string'), value: keep('', value) }) });
