// Cells of soil. Those that are alike are one object, so their record for a read is made only once.
import type { Cell } from '../../core/cell.js';
import type { CropRule } from './tables.js';

const SOIL = { dry: { soil: 'dry' }, wet: { soil: 'wet' } } as const;

export function freshSoil(wet: boolean): Cell {
  return wet ? SOIL.wet : SOIL.dry;
}

const wetted = new WeakMap<Cell, Cell>([[SOIL.dry, SOIL.wet]]);

export function watered(cell: Cell): Cell {
  if (cell.soil === 'wet') return cell;
  const known = wetted.get(cell);
  if (known) return known;
  const wet: Cell = { ...cell, soil: 'wet' };
  wetted.set(cell, wet);
  return wet;
}

const seedlings = new WeakMap<CropRule, Cell>();

export function justSown(rule: CropRule, wet: boolean): Cell {
  const dry = seedlings.get(rule) ?? {
    soil: 'dry',
    crop: { seed: rule.seed, name: rule.name, daysLeft: rule.days, days: rule.days, dead: false },
  };
  seedlings.set(rule, dry);
  return wet ? watered(dry) : dry;
}
