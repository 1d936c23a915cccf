import { glutAfterNight } from '../../core/market.js';
import type { Mechanic } from '../../core/mechanic.js';
import { setup } from './setup.js';

/**
 * An unknown valley, which only the simulator has. core/valley.yaml has its rules, and each mechanic whose own it
 * draws anew has a valley.ts.
 */
export const mechanic: Mechanic = {
  startDay(world) {
    if (world.valley) world.glut = glutAfterNight(world.glut);
  },
  edits: {
    valley(world, { unknown, shiftDays }) {
      world.valley = { unknown, shiftDays };
    },
  },
  setup,
};
