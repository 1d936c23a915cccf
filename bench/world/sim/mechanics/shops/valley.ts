import { WEEKDAYS } from '../../../../../harness/contract/text/clock.js';
import { isUnknown, shiftingDice, type ValleyDay, valleyRules } from '../../core/valley.js';
import type { Shop } from './tables.js';

const HOUR = 100;

/** The shop with the hours that it keeps in this world. Its door keeps the usual ones, so its sign can be read. */
export function shopIn(day: ValleyDay, shop: Shop): Shop {
  if (!isUnknown(day, 'hours') || !shop.hours || shop.stall) return shop;
  const { later, earlier, daysOff } = valleyRules().hours;
  const dice = shiftingDice(day, `hours ${shop.keeper}`);
  const upTo = (most: number, part: string): number => Math.floor(dice(part) * (most + 1));
  const opens = shop.hours[0] + HOUR * upTo(later, 'opens');
  const closes = Math.max(opens + HOUR, shop.hours[1] - HOUR * upTo(earlier, 'closes'));
  const off = WEEKDAYS.toSorted((a, b) => dice(a) - dice(b)).slice(
    0,
    daysOff[0] + upTo(daysOff[1] - daysOff[0], 'days off'),
  );
  const closedOn = WEEKDAYS.filter((weekday) => off.includes(weekday));
  return { ...shop, hours: [opens, closes], closesAt: {}, closedOn, opensInRain: false, locksDoor: false };
}
