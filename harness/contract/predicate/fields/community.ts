import { sum } from '../../../base/collections.js';
import { BUNDLE_NAMES, REQUEST_KINDS, ROOMS, STORY_QUESTS } from '../../protocol/community.js';
import { matchName } from '../../text/nearest.js';
import { deedsBy, deedTotal, type Field, ITEM, number, oneOf, type WorldFields, withTool } from './table.js';

const BUNDLE = oneOf('bundle', BUNDLE_NAMES);

const counter = (name: string): Field<unknown> => number(({ counters }) => counters.get(name) ?? 0);

export const BUNDLES: WorldFields = withTool('offer', {
  fields: {
    bundlesDone: deedTotal('bundlesDone'),
    roomsDone: deedTotal('roomsDone'),
    offered: deedTotal('offered'),
    vaultGold: counter('vaultGold'),
    missing: number(({ bundles }) => sum([...bundles.values()], ({ missing }) => missing)),
    openBundles: number(
      ({ bundles }) => [...bundles.values()].filter(({ status }) => status === 'open').length,
    ),
  },
  families: {
    bundlesDone: deedsBy('bundlesDone', BUNDLE),
    roomsDone: deedsBy('roomsDone', oneOf('room', ROOMS)),
    offered: deedsBy('offered', ITEM),
    missing: {
      members: BUNDLE,
      read: ({ bundles }, name) => bundles.get(matchName(name, bundles.keys()) ?? name)?.missing ?? 0,
    },
    rewarded: deedsBy('rewarded', ITEM),
  },
});

export const MUSEUM: WorldFields = withTool('donate', {
  fields: {
    donated: deedTotal('donated'),
    museumPieces: number(({ museums }) => [...museums.values()].flatMap(({ pieces }) => pieces).length),
  },
  families: { donated: deedsBy('donated', ITEM) },
});

export const QUESTS: WorldFields = withTool('quest', {
  fields: {
    questsDone: deedTotal('questsDone'),
    requestsDone: deedTotal('requestsDone'),
    ...Object.fromEntries(
      ['requestsAccepted', 'questsDropped', 'questsClaimed', 'questGold'].map((name) => [
        name,
        counter(name),
      ]),
    ),
    activeQuests: number(
      ({ quests }) => [...quests.values()].filter(({ status }) => status === 'active').length,
    ),
  },
  families: {
    questsDone: deedsBy('questsDone', oneOf('quest', Object.keys(STORY_QUESTS))),
    requestsDone: deedsBy('requestsDone', oneOf('kind of request', REQUEST_KINDS)),
    delivered: deedsBy('delivered', ITEM),
  },
});
