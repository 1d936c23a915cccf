// Masks of where the game's maps can be walked. They are not part of the project, so tests skip without them.
// A mask has a character a tile: `.` diggable, a comma open, `#` wall, `~` water, `B` a bush and `T` a tree.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FarmType } from '../../../../harness/contract/protocol/edits.js';
import { type Point, tileKey } from '../../../../harness/contract/protocol/geometry.js';
import { packagePath } from '../../../base/paths.js';
import { onceEach } from '../core/data.js';
import { Shapes, tilesIn } from '../core/shapes.js';

const FOLDER = packagePath('..', 'shared', 'maps');

export const HAS_MASKS: boolean = existsSync(FOLDER);
export const NEEDS_MASKS = 'skipped without the masks in ../shared/maps';

/** What can be walked in the game although its mask says not, and why. */
const WALKED: Record<string, string> = {
  // The saloon's step is where the game puts whoever leaves it.
  Town: '45,71',
  // The masks show no bridge here. Each is a tile wide and spans water between open ground, at a guessed place.
  Mountain: '46-49,7 57,26-30',
  Forest: '77-82,49 87,52-56 62-65,70',
  // The mask has the footbridge broken.
  Beach: '58-61,13',
  // The masks have the house of version 1.5. A save of 1.6 has it as a building that can move, from row 12 down.
  Farm: '59-67,11',
};

/** The ground of each tile. Undefined for a map that has no mask. */
export const maskOf: (name: string) => ((tile: Point) => string) | undefined = onceEach((name) => {
  const file = join(FOLDER, `${name}.txt`);
  if (!existsSync(file)) return undefined;
  const rows = readFileSync(file, 'utf8').split('\n');
  const walked = new Set(tilesIn(Shapes.parse(WALKED[name.replace(/-.*/, '')] ?? '')).map(tileKey));
  return (tile) => (walked.has(tileKey(tile)) ? ',' : (rows[tile.y]?.[tile.x] ?? '#'));
});

export function maskOfFarm(type: FarmType): string {
  return `Farm-${type.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase())}`;
}

export function isOpen(ground: string): boolean {
  return ground === '.' || ground === ',';
}
