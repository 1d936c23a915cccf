// When doors open and counters serve. The table decides, and a shut shop's sign is written from it.

import { distance } from '../../../../../harness/contract/protocol/geometry.js';
import type { Exit } from '../../../../../harness/contract/protocol/state.js';
import { weekdayOf } from '../../../../../harness/contract/text/clock.js';
import { isWet, timeAfter } from '../../core/calendar.js';
import type { SimWorld } from '../../core/world.js';
import { townOf } from '../villagers/whereabouts.js';
import { festivals, type Shop, shopOn, shops } from './tables.js';
import { shopIn } from './valley.js';

function isFestival({ date }: SimWorld): boolean {
  return festivals()[date.season]?.includes(date.day) ?? false;
}

function isDayOff({ date, weather }: SimWorld, { closedOn, opensInRain }: Shop): boolean {
  return closedOn.includes(weekdayOf(date.day)) && !(opensInRain && isWet(weather));
}

function isWithin({ clock }: SimWorld, [from, until]: readonly [number, number]): boolean {
  return timeAfter(clock) >= from && timeAfter(clock) < until;
}

/** A door that keeps hours is also locked all through a festival. */
export function isLocked(world: SimWorld, { hours, to }: Exit): boolean {
  if (!hours) return false;
  const usual = shopOn(to);
  const shop = usual && shopIn(world, usual);
  return !isWithin(world, hours) || isFestival(world) || (!!shop?.locksDoor && isDayOff(world, shop));
}

export function signOf({
  keeper,
  hours = [600, 2600],
  closesAt,
  closedOn,
  opensInRain,
  stall,
}: Shop): string {
  const unusual = Object.entries(closesAt).map(([day, time]) => `to ${time} on ${day}s`);
  const serves = `${keeper} serves from ${hours[0]} to ${hours[1]}`;
  if (stall) return `${serves}.`;
  const daysOff = [...closedOn.map((day) => `${opensInRain ? 'dry ' : ''}${day}s`), 'festival days'];
  return `${serves}${unusual.length > 0 ? ` (${unusual.join(', ')})` : ''}, but not on ${daysOff.join(' or ')}.`;
}

/** Undefined while the counter serves. Otherwise a sentence that says why it does not, or when it does. */
export function whyShut(world: SimWorld, usual: Shop): string | undefined {
  const shop = shopIn(world, usual);
  const { keeper, post, hours, stall } = shop;
  const { season, day } = world.date;
  if (!hours) return undefined;
  const { villagers, stops } = townOf(world);
  const held = stops[keeper] === 'held' && !stall ? villagers[keeper] : undefined;
  // As in the game, a keeper who is held at the counter serves at any hour, and one held elsewhere at none.
  if (held)
    return held.location === post.location && distance(held, post) <= 1
      ? undefined
      : `${keeper} is out today.`;
  if (shop.away[season]?.includes(day)) return `${keeper} is out today. ${signOf(shop)}`;
  const trades = stall || !(isFestival(world) || isDayOff(world, shop));
  const until = shop.closesAt[weekdayOf(day)] ?? hours[1];
  return trades && isWithin(world, [hours[0], until]) ? undefined : signOf(shop);
}

/** Puts up the stalls whose day it is, and takes down the others. */
export function pitchStalls(world: SimWorld): void {
  const { season, day } = world.date;
  for (const { stall, post } of shops()) {
    if (!stall) continue;
    const map = world.map(post.location);
    const others = map.spots.filter(({ kind }) => kind !== 'counter');
    const isUp = others.length < map.spots.length;
    if (isUp === (stall.season === season && stall.day === day)) continue;
    const spots = isUp ? others : [...others, { kind: 'counter' as const, x: stall.x, y: stall.y }];
    world.replaceMap(post.location, { ...map, spots });
  }
}
