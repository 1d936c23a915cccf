// What changed in the farmer's dealings with the valley: shops, bundles, the museum and quests.
import type { Bundle, Quest } from '../../../../harness/contract/protocol/community.js';
import { someOf } from '../../../base/format.js';
import { describeWait } from './labels.js';
import { type Part, records, shifts } from './shifts.js';

export const villagers = records('villagers', {
  changed: (name, was, now) => shifts(was, now, { Friendship: ({ friendship }) => friendship }, name),
});

export const orders = records('orders', {
  added: (name, { due }, { world }) =>
    due === undefined ? `Paid for: ${name}` : `Ordered: ${name}, ${describeWait(due, world)}`,
  changed: (name, was, now) => was.due !== undefined && now.due === undefined && `${name} is ready`,
  removed: (name) => `${name} was picked up`,
});

const BUNDLE_STATUSES: Record<Bundle['status'], string> = {
  locked: 'Bundles locked away',
  unreadable: 'Bundles unlocked, but not readable yet',
  hidden: 'Bundles that will open later',
  open: 'Bundles now open',
  done: 'Bundle completed',
};

/** The story changes the status of all thirty at once, so those that change alike share a line. */
const bundleStatuses: Part = (before, { bundles = {} }) =>
  Object.entries(BUNDLE_STATUSES).flatMap(([status, words]) => {
    const names = Object.keys(bundles).filter(
      (name) => bundles[name]?.status === status && before.bundles.get(name)?.status !== status,
    );
    return names.length > 0 ? [`${words}: ${someOf(names)}`] : [];
  });

const bundleGifts = records('bundles', {
  changed: (name, was, now) => [
    ...shifts(was, now, { 'Items missing': ({ missing }) => missing }, `${name} bundle`),
    was.reward && !now.reward && `${name} bundle · Reward collected: ${was.reward.count} ${was.reward.name}`,
  ],
});

export const bundles: Part = (before, delta) => [
  ...bundleGifts(before, delta),
  ...bundleStatuses(before, delta),
];

export const museums = records('museums', {
  changed: (_, was, now) =>
    shifts(
      was,
      now,
      {
        'Pieces on show': ({ pieces }) => pieces.length,
        'Rewards waiting': ({ rewards }) => rewards.map(({ name }) => name).join(', ') || undefined,
      },
      'Museum',
    ),
});

const QUEST_STATUSES: Record<Quest['status'], string> = {
  posted: 'Posted on the Help Wanted board',
  active: 'Quest begun',
  done: 'Quest completed',
};

/** A quest that pays nothing leaves the journal as it is completed, which the counters then say. */
const QUEST_ENDS: Record<Quest['status'], string> = {
  posted: 'Taken off the Help Wanted board',
  active: 'No longer in the journal',
  done: 'Reward claimed',
};

export const quests = records('quests', {
  added: (title, { status, objective }) => `${QUEST_STATUSES[status]}: ${title} (${objective})`,
  changed: (title, was, now) => [
    ...shifts(was, now, { Progress: ({ have, need }) => `${have} of ${need}` }, title),
    was.status !== now.status && `${QUEST_STATUSES[now.status]}: ${title}`,
  ],
  removed: (title, { status }) => `${QUEST_ENDS[status]}: ${title}`,
});
