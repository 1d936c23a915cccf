// A day's round of the town.
import { labelOf } from '../../../../harness/tools/farmer/stacks.js';
import { sum } from '../../../base/collections.js';
import { spareCalls } from '../routines/budget.js';
import { now, waitUntil } from '../routines/clock.js';
import { call, type Play, type Player } from '../routines/planner.js';
import { allot, type Gift, lotsInHand, occasionsOf } from './gifts.js';
import { giftCalls, strangersOf } from './supplies.js';
import { type Meeting, MIDNIGHT, meetingIn, windowsOn } from './whereabouts.js';

interface Visit {
  readonly villager: string;
  readonly gift?: string;
  /** Whether it is lost unless it is made today. */
  readonly isDue: boolean;
  readonly points: number;
}

function visitsFor(player: Player, gifts: readonly Gift[]): Visit[] {
  const today = player.state.world.daysPlayed;
  const ready = gifts.filter(({ lot, occasion }) => lot.source === 'bag' && occasion.days[0] === today);
  return ready.map(({ lot: { item }, occasion, points }) => ({
    villager: occasion.villager.name,
    gift: item.quality > 0 ? labelOf(item) : `${item.name} (normal)`,
    isDue: occasion.days.length <= sum(gifts, (gift) => (gift.occasion === occasion ? gift.count : 0)),
    points,
  }));
}

/** What a call spent on waiting is reckoned at, in minutes of walking. */
const WAIT = 150;
const CHAT = 20;
const GREETING = 120;
/** With so few days left, a stranger is worth waiting for. */
const DAYS_TO_GREET = 6;

/** Makes today's visits, the nearest first, until `until`. Calls that no gift needs are spent on chats. */
export function* makeRounds(player: Player, until = MIDNIGHT): Play {
  const { state } = player;
  const windows = windowsOn(player, state.world.daysPlayed);
  const gifts = allot(player, occasionsOf(player), lotsInHand(player), giftCalls(player));
  let visits = visitsFor(player, gifts);
  // Friendship fades each night without a chat, so chats are worth most at the end.
  const idle = giftCalls(player) - sum(gifts, ({ count }) => count);
  let chats = player.may('chats') ? idle - 20 * (player.daysLeft - 1) : 0;
  for (const [villager, { talkedToday }] of state.villagers) {
    if (strangersOf(player).includes(villager))
      visits.push({ villager, isDue: player.daysLeft <= DAYS_TO_GREET, points: GREETING });
    else if (!talkedToday) visits.push({ villager, isDue: false, points: CHAT });
  }

  while (spareCalls(player) > 0) {
    const mayChat = chats > 0 || (player.daysLeft === 1 && player.may('chats'));
    const open = visits.flatMap((visit): (Visit & Meeting)[] => {
      const meeting =
        (visit.points > CHAT || mayChat) && meetingIn(player, windows.get(visit.villager) ?? []);
      return meeting && now(player) + meeting.wait + meeting.walk < until ? [{ ...visit, ...meeting }] : [];
    });
    const presents = open.filter(({ points }) => points > CHAT);
    const isShort = player.daysLeft === 1 && spareCalls(player) <= presents.length;
    const costOf = ({ villager, gift, isDue, points, wait, walk }: Visit & Meeting): number => {
      const hoursLeft = ((windows.get(villager)?.at(-1)?.until ?? MIDNIGHT) - now(player)) / 60;
      const urgency = isDue ? (Math.min(points, 300) * 2) / Math.max(1, hoursLeft) : 0;
      return walk + (wait > 0 ? WAIT + wait : 0) - urgency + (gift ? 0 : 25);
    };
    const [next] = (isShort ? presents : open).sort((a, b) => costOf(a) - costOf(b));
    if (!next) return;
    if (next.wait > 0) {
      const later = open.filter(({ points }) => points > CHAT || chats > 5);
      const isWorthIt =
        later.some(({ isDue }) => isDue) ||
        later.length >= player.choose('visits for a wait', [6, 3, 12, 20]);
      if (!isWorthIt) return;
      // One wait serves several visits, as long as it loses none that is due.
      const waits = later.map(({ wait }) => wait).sort((a, b) => a - b);
      const longest = waits
        .filter((wait) => wait <= (waits[0] ?? 0) + (now(player) < 9 * 60 ? 180 : 60))
        .at(-1);
      yield* waitUntil(player, now(player) + Math.max(next.wait, longest ?? 0));
      continue;
    }
    const { villager, gift } = next;
    yield call('talk', { villager, ...(gift && { gift }), travel: true });
    visits = visits.filter((other) => other.villager !== villager || !other.gift !== !gift);
    if (next.points === CHAT) chats -= 1;
  }
}
