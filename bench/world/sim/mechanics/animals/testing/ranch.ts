// Edits and errands for tests of buildings and animals.

import type { BuildingType } from '../../../../../../harness/contract/protocol/animals.js';
import type { Edit } from '../../../../../../harness/contract/protocol/edits.js';
import type { Farm } from '../../../../../../harness/tools/farmer/testing/farm.js';
import { animal as animalIn } from '../../../../testing/contract/edits.js';

export const SUNNY: Edit = { type: 'forecast', days: Array(40).fill('sun') };

export function build(building: BuildingType, hay = 0, x = 57): Edit {
  return { type: 'building', building, x, y: 21, hay, doorOpen: false };
}

export function animal(
  type: string,
  name: string,
  more: Partial<Extract<Edit, { type: 'animal' }>> = {},
): Edit {
  const home = /Chicken|Duck|Rabbit/.test(type) ? 'Coop' : 'Barn';
  return animalIn(type, name, home, more);
}

const OPEN: Edit = { type: 'time', time: 1000 };
export const AT_ROBINS: readonly Edit[] = [OPEN, { type: 'place', location: 'ScienceHouse', x: 8, y: 20 }];
export const AT_MARNIES: readonly Edit[] = [OPEN, { type: 'place', location: 'AnimalShop', x: 12, y: 16 }];

export async function nights(game: Farm, count: number): Promise<void> {
  for (let night = 0; night < count; night++) {
    const { ok, text } = await game.call('sleep', {});
    if (!ok) throw new Error(text);
  }
}
