import { draw } from '../../../../base/random.js';
import { isUnknown, pick, shiftingDice, type ValleyDay, valleyRules } from '../../core/valley.js';
import { people, TASTES, type Taste } from './tables.js';

/** Undefined where the tables' taste holds. */
export function redrawnTaste(day: ValleyDay, villager: string, category = ''): Taste | undefined {
  if (!isUnknown(day, 'tastes')) return undefined;
  const { of, shares } = valleyRules().tastes;
  if (!of.some((one) => one === category)) return undefined;
  let left = shiftingDice(day, `taste ${villager} ${category}`)();
  return TASTES.find((taste) => {
    left -= shares[taste] ?? 0;
    return left < 0;
  });
}

function remarkOn(day: ValleyDay, villager: string, roll: number): string | undefined {
  const strong = valleyRules().tastes.of.flatMap((category) => {
    const taste = redrawnTaste(day, villager, category);
    return taste === 'love' || taste === 'hate' ? `${villager} ${taste}s any ${category} item` : [];
  });
  return pick(strong, roll);
}

/** What the day's first chat gives away: a true taste of the speaker's, and one of a neighbour's. */
export function gossip(day: ValleyDay, speaker: string): string {
  if (!isUnknown(day, 'tastes')) return '';
  const roll = (part: string): number => draw(day.seed, day.daysPlayed, 'gossip', speaker, part);
  const others = people().villagers.filter(({ name, fromYear }) => name !== speaker && fromYear === 1);
  const subjects = [speaker, pick(others, roll('neighbour')).name];
  const remarks = subjects.flatMap((name) => remarkOn(day, name, roll(name)) ?? []);
  return remarks.length > 0 ? ` You learn that ${remarks.join(', and that ')}.` : '';
}
