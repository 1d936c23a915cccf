import type { Tile } from './state.js';

const DEBRIS: ReadonlySet<string> = new Set(['weeds', 'stone', 'twig']);

/**
 * The counts that a tile adds one to: `tilled`, `wet`, `planted`, `watered`, `ripe`, `dead`,
 * `debris`, `crop.<name>` (live crops) and `thing.<kind>`. Names are in lower case.
 */
export function facetsOf({ soil, crop, thing }: Tile): string[] {
  const facets: string[] = [];
  if (soil) facets.push('tilled');
  if (soil === 'wet') facets.push('wet');
  if (crop?.dead) facets.push('dead');
  else if (crop) {
    facets.push('planted', `crop.${crop.name.toLowerCase()}`);
    if (soil === 'wet') facets.push('watered');
    if (crop.ripe) facets.push('ripe');
  }
  if (thing) facets.push(`thing.${thing.kind}`);
  if (thing && DEBRIS.has(thing.kind)) facets.push('debris');
  return facets;
}
