import type { Item, Menu, Villager } from '../../../../../harness/contract/protocol/state.js';
import { weekdayOf } from '../../../../../harness/contract/text/clock.js';
import { type Stack, spend } from '../../core/bag.js';
import { catalogue } from '../../core/items.js';
import type { ValleyDay } from '../../core/valley.js';
import type { Actor, SimWorld } from '../../core/world.js';
import { friendshipRules, people, TASTES, type Taste, type VillagerRule } from './tables.js';
import { gossip, redrawnTaste } from './valley.js';
import { changeVillager, townOf } from './whereabouts.js';

const ANSWERS: Record<Taste, string> = {
  love: 'loves the gift',
  like: 'likes the gift',
  neutral: 'accepts the gift politely',
  dislike: 'dislikes the gift',
  hate: 'hates the gift',
};

function dialogue(text: string): Menu {
  return { kind: 'dialogue', text, choices: [] };
}

function find(world: SimWorld, name: string): [VillagerRule, Villager] {
  const rule = people().villagers.find((villager) => villager.name === name);
  const villager = townOf(world).villagers[name];
  if (!rule || !villager) throw new Error(`There is no villager named ${name}.`);
  return [rule, villager];
}

/** Friendship stops one point short of a heart past the full meter. */
function warmed({ hearts }: VillagerRule, { friendship }: Villager, points: number): number {
  const most = Math.max(friendship, (hearts + 1) * friendshipRules().friendship.heart - 1);
  return Math.max(0, Math.min(most, friendship + points));
}

/** Adds friendship that comes from neither a talk nor a gift. */
export function befriend(world: SimWorld, name: string, points: number): void {
  const [rule, villager] = find(world, name);
  changeVillager(world, name, { friendship: warmed(rule, villager, points) });
}

export function tasteFor(
  day: ValleyDay,
  { name: villager, tastes }: VillagerRule,
  { id, name }: Item,
): Taste {
  const rule = catalogue().itemById.get(id);
  const redrawn = redrawnTaste(day, villager, rule?.category);
  if (redrawn) return redrawn;
  for (const key of [rule?.name ?? name, rule?.category]) {
    for (const table of [tastes, people().sharedTastes]) {
      const taste = TASTES.find((candidate) => key && table[candidate]?.includes(key));
      if (taste) return taste;
    }
  }
  return 'neutral';
}

export function talk(world: SimWorld, name: string): Menu {
  const [rule, villager] = find(world, name);
  if (villager.talkedToday) return dialogue(`${name} has nothing more to say today.`);
  changeVillager(world, name, {
    talkedToday: true,
    friendship: warmed(rule, villager, friendshipRules().friendship.talk),
  });
  world.count(`talked.${name}`);
  return dialogue(`${name} chats with you for a moment.${gossip(world, name)}`);
}

export function offerGift(world: SimWorld, actor: Actor, name: string, gift: Stack): Menu {
  const { friendship, giftPoints, giftQuality } = friendshipRules();
  const [rule, villager] = find(world, name);
  const { season, day } = world.date;
  const birthday = rule.birthday.season === season && rule.birthday.day === day;
  // It is an offer of courtship, which is not modelled.
  if (gift.name === 'Bouquet') return dialogue(`${name} does not take the Bouquet.`);
  if (villager.giftsToday >= friendship.giftsADay) return dialogue(`${name} has already had a gift today.`);
  if (villager.giftsThisWeek >= friendship.giftsAWeek && !birthday) {
    return dialogue(`${name} has already had ${friendship.giftsAWeek} gifts this week.`);
  }
  const taste = tasteFor(world, rule, gift);
  const quality = taste === 'love' || taste === 'like' ? (giftQuality[gift.quality] ?? 1) : 1;
  const points = Math.trunc(giftPoints[taste] * quality * (birthday ? friendship.birthday : 1));
  changeVillager(world, name, {
    friendship: warmed(rule, villager, points),
    giftsToday: villager.giftsToday + 1,
    giftsThisWeek: villager.giftsThisWeek + 1,
  });
  spend(actor.bag, gift);
  world.count(`gifted.${name}.${gift.name}`);
  return dialogue(`${name} ${ANSWERS[taste]}.`);
}

/** What a night does to friendships. The date is already the morning's. */
export function turnFriendships(world: SimWorld): void {
  const { heart, decay, giftsAWeek, weekBonus } = friendshipRules().friendship;
  const newWeek = weekdayOf(world.date.day) === 'Sunday';
  const town = townOf(world);
  const villagers = { ...town.villagers };
  for (const rule of people().villagers) {
    const villager = villagers[rule.name];
    if (!villager) continue;
    const { friendship, talkedToday, giftsToday, giftsThisWeek } = villager;
    if (friendship + giftsToday + giftsThisWeek === 0 && !talkedToday) continue;
    const fades = !talkedToday && friendship < rule.hearts * heart;
    const bonus = newWeek && giftsThisWeek >= giftsAWeek ? weekBonus : 0;
    villagers[rule.name] = {
      ...villager,
      friendship: warmed(rule, villager, bonus - (fades ? Math.min(decay, friendship) : 0)),
      talkedToday: false,
      giftsToday: 0,
      giftsThisWeek: newWeek ? 0 : giftsThisWeek,
    };
  }
  town.villagers = villagers;
}
