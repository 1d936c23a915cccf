// Calls on villagers, who keep their own hours.
import { itemsOf } from '../../../../harness/tools/farmer/bag.js';
import { barrierTo } from '../../../../harness/tools/paths/doors.js';
import { minutesBetween, now, waitUntil } from '../routines/clock.js';
import { call, type Play, type Player } from '../routines/planner.js';
import { BEDTIME, type Done, held, until } from './pace.js';

/** Few doors open, and few people are up, before this. */
const MORNING = 9 * 60;
const PATIENCE = 60;

/** Talks to the nearest of those who are still to be seen, or gives them the gift, until none is left. */
export function callOn(player: Player, toSee: () => readonly string[], gift?: string): Play {
  /** By villager, the day and minute until which a failed call is not repeated. */
  const putOff = new Map<string, number>();
  const moment = (): number => player.day * 24 * 60 + now(player);
  return until(
    player,
    () => toSee().length === 0,
    function* () {
      const { state } = player;
      const [next] = toSee()
        .flatMap((name) => {
          const one = state.villagers.get(name);
          const isFree = one && (putOff.get(name) ?? 0) <= moment() && !barrierTo(one, state);
          return isFree ? { name, minutes: minutesBetween(state, state.farmer, one) } : [];
        })
        .sort((a, b) => a.minutes - b.minutes);
      if (next) {
        yield call('talk', { villager: next.name, travel: true, ...(gift && { gift }) });
        putOff.set(next.name, moment() + PATIENCE);
      } else if (now(player) + 2 * PATIENCE < BEDTIME)
        yield* waitUntil(player, Math.max(MORNING, now(player) + PATIENCE));
    },
  );
}

export function visit(player: Player, villager: string, isDone: Done, gift?: string): Play {
  return callOn(player, () => (isDone() ? [] : [villager]), gift);
}

/** What the farmer began with that can be given: a task that asks for friendship may bring a present. */
function presentIn(player: Player): string | undefined {
  return itemsOf(player.start.farmer).find(({ kind, name }) => kind === 'other' && held(player, name) > 0)
    ?.name;
}

/** A talk a day. */
export function befriend(player: Player, villager: string, points: number): Play {
  const now = (): { friendship?: number; talkedToday?: boolean; giftsToday?: number } =>
    player.state.villagers.get(villager) ?? {};
  const isDone = (): boolean => (now().friendship ?? 0) >= points;
  return until(player, isDone, function* () {
    const present = presentIn(player);
    if (present && now().giftsToday === 0)
      yield* visit(player, villager, () => now().giftsToday !== 0, present);
    yield* visit(player, villager, () => isDone() || now().talkedToday !== false);
  });
}
