// Where probes are played, unless they go elsewhere.
import type { Edit } from '../../../harness/contract/protocol/edits.js';
import { type Point, tilesOf } from '../../../harness/contract/protocol/geometry.js';

/** Where the farmer stands in the yard, and the tile below. */
export const STAND = { location: 'Farm', x: 64, y: 19 } as const;
export const TARGET = { location: 'Farm', x: 64, y: 20 } as const;

/** Beside the farm's small pond, and the water there. */
export const BANK = { location: 'Farm', x: 69, y: 30 } as const;
export const POND = { x: 70, y: 30 } as const;

/** Fifty tiles of the yard. Both backends draw by day and tile, so a larger sample needs more days. */
export const SAMPLE: readonly Point[] = tilesOf({ from: { x: 58, y: 20 }, to: { x: 67, y: 24 } });

export const CLEAR_YARD: Edit = { type: 'clear', location: 'Farm', x: 58, y: 17, width: 11, height: 10 };

export function dryDays(count: number): Edit {
  return { type: 'forecast', days: Array.from({ length: count }, () => 'sun') };
}

/** Bare ground south of the house, on a day with no event, and dry days ahead. */
export const YARD: readonly Edit[] = [CLEAR_YARD, { type: 'place', ...STAND }, dryDays(8)];
