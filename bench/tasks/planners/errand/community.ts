// Quests, requests, bundles and the museum.
import type { Quest } from '../../../../harness/contract/protocol/community.js';
import { GEODE_PREFIX } from '../../../../harness/contract/protocol/shops.js';
import { itemsOf } from '../../../../harness/tools/farmer/bag.js';
import { catalogue } from '../../../world/sim/core/items.js';
import { call, type Play, type Player } from '../routines/planner.js';
import { CLEARED_FOR, habitatsOf } from './fields.js';
import { named, tilesOn } from './ground.js';
import { hunt, strip } from './mines.js';
import { held, keeping, makeRoom, night, toGo, until, untilNone } from './pace.js';
import { callOn, visit } from './people.js';
import { gather, gatherAll, obtain, SMITH } from './supplies.js';
import { buy, canFetch, enter } from './town.js';

const MUSEUM = 'ArchaeologyHouse';

export function questWhere({ state }: Player, test: (quest: Quest) => boolean): string | undefined {
  return [...state.quests].find(([, quest]) => test(quest))?.[0];
}

export function greetAll(player: Player, title: string): Play {
  return callOn(player, () => player.state.quests.get(title)?.greet ?? []);
}

/** The item or the monster that a request names. */
function targetOf({ item, objective }: Quest): string {
  return item ?? /\d+ (.+), then/.exec(objective)?.[1] ?? '';
}

/** Whether it can be done in a day, with no rod and no luck. */
function isEasy(player: Player, quest: Quest): boolean {
  const target = targetOf(quest);
  if (quest.request === 'gathering') return target in CLEARED_FOR;
  if (quest.request !== 'delivery') return quest.request === 'slaying';
  const lies = habitatsOf(player, target).some((map) => tilesOn(player.state, map, named(target)).length > 0);
  return lies || canFetch(player, target);
}

function* fulfil(player: Player, title: string, quest: Quest): Play {
  const isOver = (): boolean => player.state.quests.get(title)?.status !== 'active';
  const left = (): number => (isOver() ? 0 : quest.need - (player.state.quests.get(title)?.have ?? 0));
  const target = targetOf(quest);
  if (quest.item) yield* obtain(player, target, quest.need);
  else if (quest.request === 'slaying') yield* hunt(player, () => left() <= 0, target);
  else yield* gather(player, target, left);
  yield* visit(player, quest.villager ?? '', isOver, quest.item);
}

/** Waits for the notices that are easy. */
export function helpOut(player: Player, count: number): Play {
  return untilNone(player, toGo(player, count, 'requestsDone'), function* () {
    const title = questWhere(player, (quest) => quest.status === 'posted' && isEasy(player, quest));
    const quest = title && player.state.quests.get(title);
    if (!quest) return;
    yield call('quest', { action: 'accept', title });
    yield* fulfil(player, title, quest);
  });
}

export function* fillBundle(player: Player, bundle: string): Play {
  const status = (): string | undefined => player.state.bundles.get(bundle)?.status;
  if (status() === 'unreadable') {
    yield call('offer');
    yield* night(player);
    yield* enter(player, 'WizardHouse');
  }
  yield* until(
    player,
    () => status() !== 'open',
    function* () {
      const { needs = [], missing = 0 } = player.state.bundles.get(bundle) ?? {};
      const totals = new Map<string, number>();
      for (const { name, count } of needs.slice(0, missing))
        totals.set(name, (totals.get(name) ?? 0) + count);
      yield* gatherAll(
        player,
        [...totals].map(([name, count]) => ({ name, count })),
      );
      yield call('offer', { bundle });
    },
  );
}

export function crack(player: Player, geode: string, count: number): Play {
  const left = toGo(player, count, 'cracked', geode);
  return untilNone(player, left, function* () {
    yield* obtain(player, geode, 1);
    yield* makeRoom(player);
    yield* buy(player, GEODE_PREFIX + geode, Math.min(left(), held(player, geode)), SMITH);
  });
}

/** Without an item, whatever the mines and their geodes give. */
export function donate(player: Player, count: number, item?: string): Play {
  const lacked = (): string[] =>
    [...player.state.museums.values()]
      .flatMap(({ wanted }) => wanted)
      .flatMap((id) => catalogue().itemById.get(id)?.name ?? []);
  const pieces = (): string[] => {
    const names = new Set(itemsOf(player.state.farmer).map(({ name }) => name));
    return (item ? [item] : lacked()).filter((name) => names.has(name));
  };
  const donating = untilNone(player, toGo(player, count, 'donated', item), function* () {
    if (item) yield* obtain(player, item, 1);
    else yield* strip(player, () => pieces().length > 0);
    if (!item && held(player, 'Geode') > 0) yield* crack(player, 'Geode', held(player, 'Geode'));
    yield* enter(player, MUSEUM);
    yield call('donate', { items: pieces() });
  });
  return keeping(player, item ? [item] : [...lacked(), 'Geode'], donating);
}
