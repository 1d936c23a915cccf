import { groupBy } from '../../../../../harness/base/collections.js';
import { type Fact, fact, general, joined } from '../../core/facts.js';
import { type BundleRule, centerRules, standardBundles } from './tables.js';

function describeNeeds({ needs, takes, gold }: BundleRule): string {
  if (gold) return `${gold}g`;
  const items = needs.map(({ name, count, quality }) =>
    joined([count > 1 && String(count), quality > 0 && 'gold', name], ' '),
  );
  return `${takes < needs.length ? `any ${takes} of ` : ''}${items.join(', ')}`;
}

export function facts(): Fact[] {
  const { rooms, opens } = centerRules();
  const topics = ['bundles', 'Community Center', 'CommunityCenter'];
  const bundles = standardBundles();
  const wanted = bundles.flatMap(({ name, needs }) =>
    needs.map((need) => ({ item: need.name, bundle: name })),
  );
  return [
    general(
      topics,
      `The CommunityCenter unlocks on entering Town from BusStop on a dry day, ${opens.hours.join('-')}, from day ${opens.day}. Rooms open after so many bundles: ${joined(Object.entries(rooms).map(([room, { after }]) => `${room} ${after}`))}. Ask for a room to see its rewards.`,
    ),
    ...bundles.flatMap((bundle) => {
      const { name, room, reward } = bundle;
      return [
        fact(topics, `${name} (${room}): ${describeNeeds(bundle)}`),
        fact(
          [`${name} Bundle`, room],
          `${name} Bundle (${room}): ${describeNeeds(bundle)}${reward ? `; gives ${reward.count} ${reward.name}` : ''}`,
        ),
      ];
    }),
    ...[...groupBy(wanted, ({ item }) => item)].map(([item, uses]) =>
      fact([item], `${item} is in the bundles: ${[...new Set(uses.map(({ bundle }) => bundle))].join(', ')}`),
    ),
  ];
}
