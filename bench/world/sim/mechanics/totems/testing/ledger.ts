// For ledger.test.ts: a farm with totems, tea, the television, a Bait Maker and a Mushroom Log.
import type { Action } from '../../../../../../harness/contract/protocol/actions.js';
import type { Edit } from '../../../../../../harness/contract/protocol/edits.js';
import { give, idOf, object } from '../../../testing/support.js';

const onFarm = (x: number, y: number): Edit[] => [{ type: 'place', location: 'Farm', x, y }];

export const HOUSEHOLD_SITES: { edits: Edit[]; types: Action['type'][] }[] = [
  { edits: [{ type: 'place', location: 'FarmHouse', x: 2, y: 6 }], types: ['interact', 'choose', 'choose'] },
  { edits: [{ type: 'place', location: 'FarmHouse', x: 2, y: 6 }], types: ['interact', 'choose', 'choose'] },
  { edits: onFarm(60, 22), types: ['put', 'put', 'wait', 'interact'] },
  { edits: onFarm(64, 22), types: ['interact'] },
  { edits: onFarm(68, 22), types: ['interact'] },
  { edits: onFarm(56, 22), types: ['use'] },
];

export const HOUSEHOLD_START: Edit[] = [
  // With these the machines would be picked up, and the year spent without them.
  ...['Axe', 'Pickaxe'].map((tool): Edit => ({ type: 'take', item: idOf(tool) })),
  ...['Tea Sapling', 'Carp', 'Warp Totem: Beach', 'Warp Totem: Farm', 'Rain Totem', 'Bream', 'Tuna'].map(
    (name) => give(name, 20),
  ),
  object('Bait Maker', { x: 60, y: 21 }),
  object('Mushroom Log', { x: 64, y: 21 }),
  { type: 'orchard', location: 'Farm', x: 68, y: 21, sapling: idOf('Tea Sapling'), daysLeft: 0, count: 1 },
];

/** The beginnings of the counters that a year of such play must raise, or the audit holds of nothing. */
export const HOUSEHOLD_DEEDS = [
  'watched.The Queen of Sauce',
  'activated.Warp Totem',
  'activated.Rain Totem',
  'planted.Tea Sapling',
  'picked.Tea Leaves',
  'loaded.Bait Maker',
  'collected.Common Mushroom',
];
