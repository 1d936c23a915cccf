import { ARTIFACT_SPOT, TEA_BUSH } from './grounds.js';
import { COOKOUT_KIT, type Tile } from './state.js';

const DEBRIS: ReadonlySet<string> = new Set(['weeds', 'stone', 'twig']);

/** A predicate asks about the same records after every call. */
const KNOWN = new WeakMap<Tile, readonly string[]>();

/**
 * The counts that a tile adds one to: `tilled`, `wet`, `planted`, `watered`, `ripe`, `dead`,
 * `debris`, `crop.<name>` (live crops), `watered.<name>`, `thing.<kind>`, `placed.<name>`,
 * `fertilized`, `fruitTree` and `machine.<status>`. Names are in lower case.
 */
export function facetsOf(tile: Tile): readonly string[] {
  let facets = KNOWN.get(tile);
  if (!facets) {
    facets = listFacets(tile);
    KNOWN.set(tile, facets);
  }
  return facets;
}

function listFacets({ soil, crop, thing, fertilizer }: Tile): string[] {
  const facets: string[] = [];
  if (soil) facets.push('tilled');
  if (soil === 'wet') facets.push('wet');
  if (soil && fertilizer) facets.push('fertilized');
  if (thing?.fruit && thing.name !== TEA_BUSH) facets.push('fruitTree');
  if (crop?.dead) facets.push('dead');
  else if (crop) {
    facets.push('planted', `crop.${crop.name.toLowerCase()}`);
    if (soil === 'wet') facets.push('watered', `watered.${crop.name.toLowerCase()}`);
    if (crop.ripe) facets.push('ripe');
  }
  if (thing) facets.push(`thing.${thing.kind}`);
  if (thing?.kind === 'chest' || thing?.kind === 'other') facets.push(`placed.${thing.name.toLowerCase()}`);
  if (thing?.machine) facets.push(`machine.${thing.machine.status}`);
  if (thing && DEBRIS.has(thing.kind)) facets.push('debris');
  return facets;
}

/** A sprinkler or a scarecrow. */
export function tendsCrops(thing: Tile['thing']): boolean {
  return thing?.kind === 'other' && (thing.name.endsWith('Sprinkler') || thing.name === 'Scarecrow');
}

/** What is looked for on every call, among a farm's thousands of weeds and stones. */
export function isNotable({ soil, crop, thing }: Tile): boolean {
  const kind = thing?.kind;
  if (thing?.name === COOKOUT_KIT || thing?.name === ARTIFACT_SPOT || thing?.fruit || tendsCrops(thing))
    return true;
  return (
    Boolean(soil ?? crop ?? thing?.machine) || kind === 'chest' || kind === 'pickup' || kind === 'ladder'
  );
}

/** The counts that a chest adds its items to: `stored`, and `stored.<name>` in lower case. */
export function holdingsOf({ thing }: Tile): [facet: string, count: number][] {
  return (thing?.items ?? []).flatMap(({ name, count }): [string, number][] => [
    ['stored', count],
    [`stored.${name.toLowerCase()}`, count],
  ]);
}
