import { type Stack, spend } from '../../core/bag.js';
import type { Cell, SimCrop } from '../../core/cell.js';
import { perkOf } from '../../core/perks.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { cropTable, farmingRules } from './tables.js';

type Fertilizer = ReturnType<typeof farmingRules>['fertilizers'][string];

export function fertilizerIn({ fertilizer }: Cell): Fertilizer | undefined {
  return fertilizer ? farmingRules().fertilizers[fertilizer] : undefined;
}

function daysOf({ seed, days }: SimCrop): number | undefined {
  return days ?? cropTable().cropBySeed.get(seed)?.days;
}

/** Whether it has had a night's growth. */
export function hasSprouted(crop: SimCrop): boolean {
  const { daysLeft, dead, hastened = 0, regrowing } = crop;
  return !dead && (regrowing === true || daysLeft + hastened !== daysOf(crop));
}

/** Shortens a first growth by what the soil and the player's profession save, of the part that is still ahead. */
export function hasten(actor: Actor, cell: Cell): Cell {
  const { crop } = cell;
  const percent = (fertilizerIn(cell)?.growthPercent ?? 0) + perkOf(actor, 'growthPercent');
  const days = crop && percent > 0 && daysOf(crop);
  if (!crop || !days || crop.dead || crop.regrowing) return cell;
  const before = crop.hastened ?? 0;
  const more = Math.max(0, Math.ceil((days * percent) / 100) - before);
  const saved = Math.floor((more * crop.daysLeft) / (days - before));
  return { ...cell, crop: { ...crop, daysLeft: crop.daysLeft - saved, hastened: before + saved } };
}

export function fertilize(world: SimWorld, actor: Actor, item: Stack, place: Place): void {
  const cell = world.cell(place);
  const rule = farmingRules().fertilizers[item.name];
  if (!rule || !cell.soil || cell.fertilizer || (rule.grade && cell.crop && hasSprouted(cell.crop))) return;
  const fed = { ...cell, fertilizer: item.name };
  world.setCell(place, rule.growthPercent ? hasten(actor, fed) : fed);
  spend(actor.bag, item);
  world.count(`fertilized.${item.name}`);
}
