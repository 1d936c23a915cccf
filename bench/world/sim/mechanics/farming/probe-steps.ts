import type { Point } from '../../../../../harness/contract/protocol/geometry.js';
import type { Move } from '../../../conformance/player.js';
import { edit, lacking } from '../../../conformance/steps.js';
import { TARGET } from '../../../conformance/yard.js';
import { cropTable } from './tables.js';

/** Watered. `daysLeft` is 0 for ripe. */
export function crop(name: string, daysLeft: number, at: Point = TARGET, dead = false): Move {
  const seed = cropTable().crops.find((rule) => rule.name === name)?.seed ?? lacking(name);
  return edit({ type: 'soil', ...TARGET, ...at, watered: true, crop: { seed, daysLeft, dead } });
}
