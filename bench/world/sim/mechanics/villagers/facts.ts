import { type Fact, fact, general, joined, type Secrets, UNKNOWN } from '../../core/facts.js';
import { catalogue } from '../../core/items.js';
import { valleyRules } from '../../core/valley.js';
import { friendshipRules, people, TASTES, type VillagerRule } from './tables.js';

/** Whether a valley has redrawn the taste for this item or category. */
function isSecret(secrets: Secrets, key: string): boolean {
  const category = catalogue().itemByName.get(key)?.category ?? key;
  return secrets.includes('tastes') && valleyRules().tastes.of.some((one) => one === category);
}

function describeTastes(secrets: Secrets, tastes: VillagerRule['tastes']): string {
  const lists = TASTES.map((taste) => {
    const known = tastes[taste]?.filter((key) => !isSecret(secrets, key)) ?? [];
    return known.length > 0 && `${taste}: ${known.join(', ')}`;
  });
  const unknown = `tastes for ${valleyRules().tastes.of.join(', ')} are ${UNKNOWN}`;
  return joined([secrets.includes('tastes') && unknown, ...lists], '; ');
}

function birthdayOf({ birthday }: VillagerRule): string {
  return `${birthday.season} ${birthday.day}`;
}

export function facts(secrets: Secrets): Fact[] {
  const { villagers, sharedTastes } = people();
  const { friendship, giftPoints, giftQuality } = friendshipRules();
  const friendly = ['friendship', 'gifts'];
  const loved = new Set(villagers.flatMap(({ tastes }) => tastes.love ?? []));
  const loversOf = (key: string): string =>
    joined(villagers.map(({ name, tastes }) => tastes.love?.includes(key) && name));
  return [
    ...villagers.map((rule) =>
      fact(
        [rule.name],
        `${rule.name}: birthday ${birthdayOf(rule)}; ${describeTastes(secrets, rule.tastes)}; otherwise see "tastes"`,
      ),
    ),
    ...[...loved].flatMap((key) =>
      isSecret(secrets, key) || !catalogue().itemByName.has(key)
        ? []
        : fact([key], `${key} is loved by ${loversOf(key)}`),
    ),
    general(
      ['tastes'],
      `Tastes that all share. An item counts before its category, and a villager's own taste first: ${describeTastes(secrets, sharedTastes)}`,
    ),
    general(
      ['birthdays', 'villagers'],
      `Birthdays: ${joined(villagers.map((rule) => `${rule.name} ${birthdayOf(rule)}`))}`,
    ),
    general(
      friendly,
      `A heart is ${friendship.heart} points. The day's first talk gives ${friendship.talk}, and a day without one costs ${friendship.decay}. A gift gives ${joined(TASTES.map((taste) => `${taste} ${giftPoints[taste]}`))}, x${friendship.birthday} on a birthday, and up to x${giftQuality.at(-1)} for quality. Each takes ${friendship.giftsADay} gift a day and ${friendship.giftsAWeek} a week, from Sunday, and one on a birthday besides.`,
    ),
  ];
}
