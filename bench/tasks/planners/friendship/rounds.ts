// A day's round of the town.

import { groupBy, sum } from '../../../../harness/base/collections.js';
import { itemsOf } from '../../../../harness/tools/farmer/bag.js';
import { labelOf } from '../../../../harness/tools/farmer/stacks.js';
import { spareCalls } from '../routines/budget.js';
import { now, waitUntil } from '../routines/clock.js';
import { call, type Play, type Player } from '../routines/planner.js';
import type { Budget } from './budget.js';
import { weekOf } from './gifts.js';
import { goodOf } from './supplies.js';
import { type Meeting, MIDNIGHT, meetingIn, windowsOn } from './whereabouts.js';

interface Visit {
  readonly villager: string;
  readonly gift: string;
  /** Whether it is lost unless it is made today. */
  readonly isDue: boolean;
  readonly points: number;
}

/** Friendship fades from the first gift on, so a stranger's gifts wait until their week is nearly out. */
function visitsFor(player: Player, budget: Budget): Visit[] {
  const { world, villagers, farmer } = player.state;
  const bag = new Map(itemsOf(farmer).map((item) => [goodOf(item), item.count]));
  const lead = player.choose(`days in hand in week ${weekOf(player, world.daysPlayed)}`, [1, 0, 2, 4]);
  const today = budget.gifts
    .filter(({ occasion }) => occasion.days[0] === world.daysPlayed)
    .sort((a, b) => b.points * budget.countOf(b) - a.points * budget.countOf(a));
  return [...groupBy(today, ({ occasion }) => occasion.villager.name)].flatMap(([villager, gifts]) => {
    const count = Math.round(sum(gifts, (gift) => budget.countOf(gift)));
    const { item, occasion, points = 0 } = gifts.find(({ item }) => item && bag.get(goodOf(item))) ?? {};
    if (!item || !occasion || count === 0) return [];
    const slack = occasion.days.length - count;
    if (slack > lead && !villagers.get(villager)?.friendship) return [];
    bag.set(goodOf(item), (bag.get(goodOf(item)) ?? 0) - 1);
    const gift = item.quality > 0 ? labelOf(item) : `${item.name} (normal)`;
    return { villager, gift, isDue: slack <= 0, points };
  });
}

/** What a call spent on waiting is reckoned at, in minutes of walking. */
const WAIT = 150;

/** Makes today's visits, the nearest first, until `until`. */
export function* makeRounds(player: Player, budget: Budget, until = MIDNIGHT): Play {
  const windows = windowsOn(player, player.state.world.daysPlayed);
  let visits = visitsFor(player, budget);
  while (spareCalls(player) > 0) {
    const open = visits.flatMap((visit): (Visit & Meeting)[] => {
      const meeting = meetingIn(player, windows.get(visit.villager) ?? []);
      return meeting && now(player) + meeting.wait + meeting.walk < until ? [{ ...visit, ...meeting }] : [];
    });
    const costOf = ({ villager, isDue, points, wait, walk }: Visit & Meeting): number => {
      const hoursLeft = ((windows.get(villager)?.at(-1)?.until ?? MIDNIGHT) - now(player)) / 60;
      // A birthday is worth a round of other gifts.
      const urgency = isDue ? (points * 4) / Math.max(1, hoursLeft - 1) : 0;
      return walk + (wait > 0 ? WAIT + wait : 0) - urgency;
    };
    const [next] = open.sort((a, b) => costOf(a) - costOf(b));
    if (!next) return;
    if (next.wait > 0) {
      if (!open.some(({ isDue }) => isDue) && open.length < player.choose('visits for a wait', [12, 6, 30]))
        return;
      // One wait serves several visits, as long as it loses none that is due.
      const waits = open.map(({ wait }) => wait).sort((a, b) => a - b);
      const longest = waits.findLast((wait) => wait <= (waits[0] ?? 0) + (now(player) < 9 * 60 ? 180 : 60));
      yield* waitUntil(player, now(player) + Math.max(next.wait, longest ?? 0));
      continue;
    }
    const { villager, gift } = next;
    yield call('talk', { villager, gift, travel: true });
    visits = visits.filter((other) => other.villager !== villager);
  }
}
