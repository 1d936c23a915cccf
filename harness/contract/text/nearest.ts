import { distance } from 'fastest-levenshtein';

/** Caches `foldName`, which sees the same few hundred names. It is bounded, since a model can invent any number. */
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

/** The largest share of a name's letters that may be wrong for it still to count as a typo. */
const SLIP = 0.4;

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

function isSlip(given: string, meant: string): boolean {
  // Every flag starts with the same two dashes.
  const [a = '', b = ''] = [given, meant].map((name) => foldName(name).slice(0, 200).replace(/^-+/, ''));
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  const letters = (name: string): string => [...name].sort().join('');
  return (
    distance(a, b) <= Math.max(1, SLIP * longer.length) ||
    letters(a) === letters(b) ||
    (shorter.length > 2 && longer.includes(shorter))
  );
}

/** The nearest of the known names that `name` could be a slip for: a typo, a reordering, a part or an extension. */
export function likelyName(name: string, known: Iterable<string>): string | undefined {
  return nearestName(
    name,
    [...known].filter((candidate) => isSlip(name, candidate)),
  );
}

/** For these kinds of name, an error always suggests the nearest known one, however different it is. */
const ALWAYS_NEAREST = ['field', 'item'];

/** `Unknown item "Parsnp". Did you mean "Parsnip"?` */
export function unknownName(what: string, name: string, known: Iterable<string>): string {
  const names = [...known];
  const unknown = `Unknown ${what} "${name.slice(0, 80)}".`;
  const likely = likelyName(name, names);
  if (likely) return `${unknown} Did you mean "${likely}"?`;
  const nearest = ALWAYS_NEAREST.includes(what) && nearestName(name, names);
  return nearest ? `${unknown} None is close to it; the nearest is "${nearest}".` : unknown;
}
