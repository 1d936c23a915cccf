// What the audit of random play needs in order to reach bundles, the museum and quests.
import type { Action } from '../../../../../../harness/contract/protocol/actions.js';
import { STORY_QUESTS } from '../../../../../../harness/contract/protocol/community.js';
import type { Edit } from '../../../../../../harness/contract/protocol/edits.js';
import { give, idOf } from '../../../testing/support.js';

const BUNDLES = ['Spring Foraging', 'Spring Crops', '2500g'];
const QUESTS = ['Delivery for Leah', 'Archaeology', 'Introductions'];
const GOODS = ['Leek', 'Parsnip', 'Quartz', 'Ancient Seed'];

const site = (location: string, x: number, y: number, ...types: Action['type'][]) => ({
  edits: [{ type: 'place', location, x, y }] satisfies Edit[],
  types,
});

export const COMMUNITY_SITES: { edits: Edit[]; types: Action['type'][] }[] = [
  site('CommunityCenter', 14, 24, 'donate'),
  site('CommunityCenter', 14, 6, 'donate'),
  site('CommunityCenter', 55, 7, 'donate'),
  site('ArchaeologyHouse', 3, 10, 'donate', 'journal'),
  site('Town', 42, 57, 'journal'),
  site('Farm', 65, 20, 'give', 'journal'),
];

export const COMMUNITY_START: Edit[] = [
  ...GOODS.map((name) => give(name, 30)),
  { type: 'money', money: 6000 },
  { type: 'center', stage: 'open' },
  ...['Animal', 'Artisan', 'Dye', 'Fodder'].map((bundle): Edit => ({ type: 'bundle', bundle, items: [] })),
  {
    type: 'bundle',
    bundle: 'Spring Foraging',
    items: ['Wild Horseradish', 'Daffodil', 'Dandelion'].map(idOf),
  },
  { type: 'quest', quest: STORY_QUESTS.Archaeology ?? '' },
  { type: 'villager', villager: 'Leah', location: 'Farm', x: 65, y: 19 },
  {
    type: 'request',
    kind: 'delivery',
    villager: 'Leah',
    target: idOf('Leek'),
    count: 2,
    gold: 360,
    accepted: false,
  },
];

/** The fields of the two actions, from a random move. */
export function communityFields(at: { x: number; y: number }, slot: number, count: number): object {
  return {
    donate: { ...at, bundle: BUNDLES[slot % 3], index: count < 3 ? 0 : slot },
    journal: { quest: QUESTS[slot % 3], choice: count === 1 ? 'accept' : count === 2 ? 'drop' : 'claim' },
  };
}

/** What one of a deed does to the farmer's goods, and as `g` to their money. */
export function communityDeed(deed: string, name: string): Record<string, number> {
  if (['offered', 'donated', 'delivered'].includes(deed)) return { [name]: -1 };
  if (deed === 'rewarded') return { [name]: 1 };
  return { g: { questGold: 1, vaultGold: -1 }[deed] ?? 0 };
}
