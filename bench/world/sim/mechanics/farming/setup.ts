import { z } from 'zod';
import { foldName, matchName, unknownName } from '../../../../../harness/contract/text/nearest.js';
import type { EditOf } from '../../core/mechanic.js';
import {
  defineSetup,
  type KeyPath,
  Name,
  type SetupPart,
  type SetupWriter,
  scattered,
} from '../../core/setup.js';
import { cropTable, farmingRules } from './tables.js';

export const Soil = z.strictObject({
  ...scattered,
  crop: Name.optional(),
  fertilizer: Name.optional(),
  watered: z.boolean().optional(),
  ripe: z.boolean().optional(),
  dead: z.boolean().optional(),
  daysLeft: z.int().min(0).optional(),
});
export type Soil = z.infer<typeof Soil>;

function cropIn(path: KeyPath, soil: Soil, out: SetupWriter): EditOf<'soil'>['crop'] {
  const { crop: name, ripe, dead = false, daysLeft } = soil;
  if (name === undefined) {
    if (ripe || dead || daysLeft !== undefined) out.problem(path, 'ripe, dead and daysLeft need a crop.');
    return undefined;
  }
  const crops = cropTable().sowable;
  const crop = crops.find((one) => [one.name, one.seedName].map(foldName).includes(foldName(name)));
  if (!crop)
    out.problem(
      [...path, 'crop'],
      unknownName(
        'crop',
        name,
        crops.map((one) => one.name),
      ),
    );
  return crop && { seed: crop.seed, daysLeft: ripe ? 0 : (daysLeft ?? crop.days), dead };
}

function fertilizerIn(path: KeyPath, name: string, out: SetupWriter): string | undefined {
  const known = Object.keys(farmingRules().fertilizers);
  if (matchName(name, known)) return out.itemId(path, name);
  out.problem(path, unknownName('fertilizer', name, known));
  return undefined;
}

export const setup: SetupPart = defineSetup({
  keys: { soil: z.array(Soil).optional() },
  tileKeys: ['soil'],
  onLand(setup, out) {
    for (const [index, soil] of (setup.soil ?? []).entries()) {
      const path = ['soil', index];
      const crop = cropIn(path, soil, out);
      const fertilizer = soil.fertilizer && fertilizerIn([...path, 'fertilizer'], soil.fertilizer, out);
      for (const at of out.tiles(path, soil)) {
        out.add(path, {
          type: 'soil',
          ...at,
          watered: soil.watered ?? false,
          ...(crop && { crop }),
          ...(fertilizer && { fertilizer }),
        });
      }
    }
  },
});
