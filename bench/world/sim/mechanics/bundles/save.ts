import {
  type Bundle,
  type BundleNeed,
  type Reward,
  ROOMS,
} from '../../../../../harness/contract/protocol/community.js';
import type { Element } from '../../../saves/format/element.js';
import { byName, keep } from '../../../saves/format/keep.js';
import type { Tally } from '../../../saves/format/unmodelled.js';
import { catalogue } from '../../core/items.js';
import type { SaveReading } from '../../core/saves.js';
import { objectId, textsAt } from '../quests/save.js';
import { bundleOf, filled, type Stage, withoutReward } from './center.js';
import { type BundleRule, centerRules, standardBundles } from './tables.js';

declare module '../../core/start.js' {
  interface SaveStart {
    readonly center?: { readonly stage: Stage; readonly bundles: Readonly<Record<string, Bundle>> };
  }
}

/** The letters and flags that mark each stage, the latest first. */
const STAGES: readonly (readonly [string, Stage])[] = [
  ['canReadJunimoText', 'open'],
  ['wizardJunimoNote', 'invited'],
  ['seenJunimoNote', 'examined'],
  ['ccDoorUnlock', 'unlocked'],
];

const GOLD = '-1';
/** The game's numbers for the categories that remixed bundles ask for. */
const CATEGORIES: Readonly<Record<string, readonly [string, string]>> = {
  '-4': ['Fish (Any)', 'fish'],
  '-5': ['Egg (Any)', 'egg'],
  '-6': ['Milk (Any)', 'milk'],
};
const REWARD_TYPES: Readonly<Record<string, string>> = { O: '(O)', R: '(O)', BO: '(BC)' };

/** An item that the tables lack goes by its id. */
function nameOf(id: string, tally: Tally): string {
  const name = catalogue().itemById.get(id)?.name;
  if (!name) tally.add('unknown items in bundles');
  return name ?? id;
}

function readNeed([item = '', count = '', quality = '']: string[], tally: Tally): BundleNeed {
  const amount = { count: Number(count), quality: Number(quality) };
  const [any, category] = CATEGORIES[item] ?? [];
  if (any)
    return {
      name: any,
      ids: catalogue().items.flatMap((rule) => (rule.category === category ? rule.id : [])),
      ...amount,
    };
  const id = objectId(item);
  const [alias] = Object.entries(centerRules().aliases).find(([, aliased]) => aliased === id) ?? [];
  return { name: alias ?? nameOf(id, tally), ids: [id], ...amount };
}

function readReward(text: string, tally: Tally): Reward | undefined {
  const [type = '', item, count = '1'] = text.split(' ');
  if (!item) return undefined;
  const id = `${REWARD_TYPES[type] ?? `(${type})`}${item}`;
  return { id, name: nameOf(id, tally), count: Number(count) || 1 };
}

/** The key is `room/id`, and the value `name/reward/needs/colour/how many it takes`. */
function readRule(entry: Element, tally: Tally): BundleRule[] {
  const [where, id] = (entry.text('key/string') ?? '').split('/');
  const room = ROOMS.find((name) => name === where);
  // The abandoned JojaMart has one too.
  if (!room) return [];
  const [title = '', reward = '', list = '', , takes] = (entry.text('value/string') ?? '').split('/');
  if (!/^\S+ \d+ \d+( \S+ \d+ \d+)*$/.test(list))
    entry.refuse(`the bundle "${title.slice(0, 40)}" has no list of items`);
  const rows = (list.match(/\S+ \d+ \d+/g) ?? []).map((row) => row.split(' '));
  const rule = { id: Number(id), room, name: title.replace(',', ''), reward: readReward(reward, tally) };
  if (rows[0]?.[0] === GOLD) return [{ ...rule, needs: [], takes: 1, gold: Number(rows[0][1]) }];
  const needs = rows.map((row) => readNeed(row, tally));
  return [{ ...rule, needs, takes: Math.min(Number(takes) || needs.length, needs.length) }];
}

function progressed(rule: BundleRule, center: Element | undefined): Bundle {
  const entryIn = (field: string): Element | undefined =>
    center?.all(`${field}/item`).find((entry) => entry.int('key/int') === rule.id);
  // The game keeps three flags for each need, and uses the first third of them.
  const flags = entryIn('bundles')
    ?.all('value/ArrayOfBoolean/boolean')
    .slice(0, Math.max(1, rule.needs.length));
  const met = flags?.flatMap(({ content }, at) => (content.trim() === 'true' ? at : [])) ?? [];
  const bundle = filled(bundleOf(rule), met);
  return bundle.missing === 0 && !entryIn('bundleRewards')?.flag('value/boolean')
    ? withoutReward(bundle)
    : bundle;
}

const byNumber = (value: Parameters<typeof keep>[1]): ReturnType<typeof keep> =>
  keep('', { item: keep('', { key: keep('int'), value: keep('boolean', value) }) });

export const save: SaveReading = {
  keep: {
    root: keep('', { bundleData: byName({ string: keep('') }) }),
    location: keep('', {
      bundles: byNumber({ ArrayOfBoolean: keep('boolean') }),
      bundleRewards: byNumber({}),
    }),
  },
  farm({ root, locations }, tally) {
    const flags = textsAt(root, 'player/mailReceived/string', 'player/mailbox/string');
    const [, stage = 'locked'] = STAGES.find(([name]) => flags.includes(name)) ?? [];
    // Before 1.5 a save has only the standard bundles, and does not list them.
    const own = root.all('bundleData/item').flatMap((entry) => readRule(entry, tally));
    const rules = own.length > 0 ? own : standardBundles();
    const center = locations.find(({ name }) => name === 'CommunityCenter')?.element;
    return {
      center: {
        stage,
        bundles: Object.fromEntries(rules.map((rule) => [rule.name, progressed(rule, center)])),
      },
    };
  },
};
