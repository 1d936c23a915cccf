import { factorIn, fixedDice, isUnknown, type ValleyDay, valleyRules } from '../../core/valley.js';
import type { CropRule } from './tables.js';

/** The crop with the growth times that it has in this world. */
export function cropIn(day: ValleyDay, crop: CropRule): CropRule {
  if (!isUnknown(day, 'growth')) return crop;
  const { times, least } = valleyRules().growth;
  const dice = fixedDice(day, `growth ${crop.name}`);
  const redrawn = (days: number, part: string): number =>
    Math.max(least, Math.round(days * factorIn(times, dice(part))));
  const { days, regrowDays } = crop;
  return { ...crop, days: redrawn(days, 'days'), regrowDays: regrowDays && redrawn(regrowDays, 'regrow') };
}
