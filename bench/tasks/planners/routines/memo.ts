/**
 * Keeps a result for each owner and key. The work must depend on nothing else: search goes back in time, and
 * a plan has to play the same afterwards.
 */
export function remembered<T>(): (owner: object, key: string | number, work: () => T) => T {
  const owners = new WeakMap<object, Map<string | number, T>>();
  return (owner, key, work) => {
    const known = owners.get(owner) ?? new Map<string | number, T>();
    if (!known.has(key)) owners.set(owner, known.set(key, work()));
    return known.get(key) as T;
  };
}
