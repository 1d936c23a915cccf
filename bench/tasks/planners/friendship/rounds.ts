// A day's round of the town.
import { labelOf } from '../../../../harness/tools/farmer/stacks.js';
import { sum } from '../../../base/collections.js';
import { spareCalls } from '../routines/budget.js';
import { now, waitUntil } from '../routines/clock.js';
import { call, type Play, type Player } from '../routines/planner.js';
import { allot, type Gift, giftCalls, lotsInHand, occasionsOf, type Terms } from './gifts.js';
import { type Meeting, MIDNIGHT, meetingIn, windowsOn } from './whereabouts.js';

interface Visit {
  readonly villager: string;
  readonly gift: string;
  /** Whether it is lost unless it is made today. */
  readonly isDue: boolean;
  readonly points: number;
}

/** Friendship fades from the first gift on, so a stranger's gifts wait until their week is nearly out. */
function visitsFor(player: Player, gifts: readonly Gift[]): Visit[] {
  const { world, villagers } = player.state;
  const ready = gifts.filter(
    ({ lot, occasion }) => lot.source === 'bag' && occasion.days[0] === world.daysPlayed,
  );
  const lead = player.choose('days in hand', [2, 1, 4, 7]);
  return ready.flatMap(({ lot: { item }, occasion, points }) => {
    const villager = occasion.villager.name;
    const slack = occasion.days.length - sum(gifts, (gift) => (gift.occasion === occasion ? gift.count : 0));
    const gift = item.quality > 0 ? labelOf(item) : `${item.name} (normal)`;
    return slack <= lead || villagers.get(villager)?.friendship
      ? { villager, gift, isDue: slack <= 0, points }
      : [];
  });
}

/** What a call spent on waiting is reckoned at, in minutes of walking. */
const WAIT = 150;

/** Makes today's visits, the nearest first, until `until`. */
export function* makeRounds(player: Player, terms: Terms, until = MIDNIGHT): Play {
  const windows = windowsOn(player, player.state.world.daysPlayed);
  const gifts = allot(player, terms, occasionsOf(player), lotsInHand(player), giftCalls(player));
  let visits = visitsFor(player, gifts);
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
      if (!open.some(({ isDue }) => isDue) && open.length < player.choose('visits for a wait', [6, 3, 12]))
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
