import { z } from 'zod';
import { foldName, unknownName } from '../../../../../harness/contract/text/nearest.js';
import type { EditOf } from '../../core/mechanic.js';
import {
  defineSetup,
  type KeyPath,
  Name,
  type SetupPart,
  type SetupWriter,
  scattered,
} from '../../core/setup.js';
import { cropTable } from './tables.js';

export const Soil = z.strictObject({
  ...scattered,
  crop: Name.optional(),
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
  const { crops } = cropTable();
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

export const setup: SetupPart = defineSetup({
  keys: { soil: z.array(Soil).optional() },
  tileKeys: ['soil'],
  onLand(setup, out) {
    for (const [index, soil] of (setup.soil ?? []).entries()) {
      const path = ['soil', index];
      const crop = cropIn(path, soil, out);
      for (const at of out.tiles(path, soil)) {
        out.add(path, { type: 'soil', ...at, watered: soil.watered ?? false, ...(crop && { crop }) });
      }
    }
  },
});
