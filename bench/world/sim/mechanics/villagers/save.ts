import type { Element } from '../../../saves/format/element.js';
import { byName, keep } from '../../../saves/format/keep.js';
import type { SaveReading } from '../../core/saves.js';
import { people } from './tables.js';
import type { Friendship } from './whereabouts.js';

declare module '../../core/start.js' {
  interface SaveStart {
    /** By name. A villager who is not listed is a stranger. */
    readonly friendships?: Readonly<Record<string, Friendship>>;
  }
}

/** A save is made overnight, so nobody has been talked to or given anything yet. */
function readFriendships(player: Element): Map<string, Friendship> {
  const entries = [...player.all('friendships/item'), ...player.all('friendshipData/item')];
  return new Map(
    entries.map((entry) => {
      // Before 1.3 a friendship is a list of numbers.
      const [points, gifts] = entry.all('value/ArrayOfInt/int');
      const friendship = Math.max(0, entry.int('value/Friendship/Points') ?? points?.asInt() ?? 0);
      const giftsThisWeek = entry.int('value/Friendship/GiftsThisWeek') ?? gifts?.asInt() ?? 0;
      return [
        entry.text('key/string') ?? '',
        { friendship, talkedToday: false, giftsToday: 0, giftsThisWeek },
      ];
    }),
  );
}

export const save: SaveReading = {
  keep: {
    player: keep('', {
      friendshipData: byName({ Friendship: keep('Points GiftsThisWeek') }),
      friendships: byName({ ArrayOfInt: keep('int') }),
    }),
  },
  player(player, tally) {
    const friendships = readFriendships(player);
    for (const [name, { friendship }] of friendships) {
      const absent = !people().villagers.some((villager) => villager.name === name);
      if (absent && friendship > 0) tally.add('friendships with other villagers');
    }
    return { friendships: Object.fromEntries(friendships) };
  },
};
