import { z } from 'zod';
import { PLACEABLE } from '../../../../../harness/contract/protocol/edits.js';
import { LANDMARKS } from '../../../../../harness/contract/protocol/grounds.js';
import { drawInt } from '../../../../base/random.js';
import { Area, defineSetup, type SetupPart, scattered } from '../../core/setup.js';

const DebrisKind = z.enum(PLACEABLE);

const Debris = z.strictObject({
  ...scattered,
  kind: z.union([DebrisKind, z.array(DebrisKind).min(1)]),
});

/** One each, from the top left tile of its area. */
const Landmarks = Area.extend({ kind: z.enum(LANDMARKS) });

export const setup: SetupPart = defineSetup({
  keys: { debris: z.array(Debris).optional(), landmarks: z.array(Landmarks).optional() },
  tileKeys: ['debris', 'landmarks'],
  onLand(setup, out) {
    for (const [index, debris] of (setup.debris ?? []).entries()) {
      const path = ['debris', index];
      const kinds = [debris.kind].flat();
      for (const at of out.tiles(path, debris)) {
        const kind = kinds[drawInt(0, kinds.length - 1, out.seed, 'debris kind', at.x, at.y)];
        if (kind) out.add(path, { type: 'thing', ...at, kind });
      }
    }
    for (const [index, landmarks] of (setup.landmarks ?? []).entries()) {
      const path = ['landmarks', index];
      const [at] = out.tiles(path, landmarks);
      if (at) out.add(path, { type: 'landmark', ...at, name: landmarks.kind });
    }
  },
});
