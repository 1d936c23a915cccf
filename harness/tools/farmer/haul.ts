import { sum } from '../../base/collections.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import { gains } from './bag.js';

/** `broke 12 stones` and `slew 2 Bat`, from the counters that rose. */
function deedsSince(before: ReadonlyMap<string, number>, { counters }: GameState): string[] {
  const risen = (deed: string): [string, number][] =>
    [...counters].flatMap(([key, total]): [string, number][] => {
      const count = total - (before.get(key) ?? 0);
      return key.startsWith(deed) && count > 0 ? [[key.slice(deed.length), count]] : [];
    });
  const stones = sum(risen('cleared.'), ([, count]) => count);
  const slain = risen('slain.').map(([name, count]) => `${count} ${name}`);
  return [
    `broke ${stones} stone${stones === 1 ? '' : 's'}`,
    ...(slain.length > 0 ? [`slew ${slain.join(', ')}`] : []),
  ];
}

/** Notes the state, and returns the way to say what was broken, slain and gained since. */
export function watchHaul({ farmer, counters }: GameState): (after: GameState) => string {
  const before = new Map(counters);
  return (after) => {
    const gained = gains(farmer, after.farmer);
    const stamina = after.farmer.maxStamina - farmer.maxStamina;
    if (stamina > 0) gained.push(`+${stamina} most stamina`);
    return `${deedsSince(before, after).join(' and ')}${gained.length > 0 ? ` (${gained.join(', ')})` : ''}`;
  };
}
