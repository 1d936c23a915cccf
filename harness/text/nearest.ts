import { distance } from 'fastest-levenshtein';

/** The same few hundred names are folded over and over. A model's inventions must not grow this for ever. */
const folds = new Map<string, string>();
const FOLDS_KEPT = 4096;

/** Names match whatever their letter case and spacing. */
export function foldName(name: string): string {
  const known = folds.get(name);
  if (known !== undefined) return known;
  const folded = name.trim().replace(/\s+/g, ' ').toLowerCase();
  if (folds.size < FOLDS_KEPT && name.length <= 100) folds.set(name, folded);
  return folded;
}

/** The known spelling of `name`, if it is one of `known`. */
export function matchName<Name extends string>(name: string, known: Iterable<Name>): Name | undefined {
  const folded = foldName(name);
  for (const candidate of known) if (foldName(candidate) === folded) return candidate;
  return undefined;
}

/** The known name that takes the fewest edits to reach. One that starts with `name` counts as close. */
export function nearestName(name: string, known: Iterable<string>): string | undefined {
  const folded = foldName(name).slice(0, 200);
  let best: { name: string; cost: number } | undefined;
  for (const candidate of known) {
    const other = foldName(candidate);
    const edits = distance(folded, other);
    const cost = folded.length > 2 && other.startsWith(folded) ? Math.min(edits, 1.5) : edits;
    if (!best || cost < best.cost) best = { name: candidate, cost };
  }
  return best?.name;
}

/** `Unknown item "Parsnp". Did you mean "Parsnip"?` */
export function unknownName(what: string, name: string, known: Iterable<string>): string {
  const nearest = nearestName(name, known);
  return `Unknown ${what} "${name.slice(0, 80)}".${nearest ? ` Did you mean "${nearest}"?` : ''}`;
}
