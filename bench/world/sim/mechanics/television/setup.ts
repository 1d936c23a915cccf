import { z } from 'zod';
import { defineSetup, type SetupPart } from '../../core/setup.js';

export const setup: SetupPart = defineSetup({
  keys: { television: z.boolean().optional() },
  aroundFarmer({ television }, out) {
    if (television) out.add(['television'], { type: 'television' });
  },
});
