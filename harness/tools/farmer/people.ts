// Where villagers are, in words.

import type { GameState } from '../../contract/protocol/mirror.js';
import type { Villager } from '../../contract/protocol/state.js';
import { barrierTo } from '../paths/doors.js';

function whereIs(villager: Villager, state: GameState): string {
  const barrier = barrierTo(villager, state);
  return barrier ? `${villager.location} (${barrier})` : villager.location;
}

export function describeStanding(name: string, villager: Villager, state: GameState): string {
  const { friendship, talkedToday, giftsToday, giftsThisWeek } = villager;
  const gifts =
    giftsThisWeek + giftsToday > 0 ? `, gifts ${giftsToday} today and ${giftsThisWeek} this week` : '';
  return `${name} is on ${whereIs(villager, state)}, friendship ${friendship}${talkedToday ? ', talked today' : ''}${gifts}.`;
}

/** A line for each place, with everyone who is there. */
export function describeEveryone(state: GameState): string[] {
  const places = new Map<string, string[]>();
  for (const [name, villager] of state.villagers) {
    const { friendship, talkedToday, giftsToday, giftsThisWeek } = villager;
    const notes = [
      friendship || '',
      talkedToday ? 'talked' : '',
      giftsThisWeek ? `gifts ${giftsThisWeek}${giftsToday ? ' with one today' : ''}` : '',
    ];
    const noted = notes.filter(Boolean).join(', ');
    const where = whereIs(villager, state);
    places.set(where, [...(places.get(where) ?? []), noted ? `${name} (${noted})` : name]);
  }
  const lines = [...places].map(([where, names]) => `${where}: ${names.join(', ')}`);
  return ["Everyone, with any friendship, today's talk and this week's gifts:", ...lines.sort()];
}
