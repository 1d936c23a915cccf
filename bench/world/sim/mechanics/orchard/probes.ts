import type { Probe } from '../../../conformance/probe.js';
import { edit, give, interact, NIGHT, read, TO_YARD } from '../../../conformance/steps.js';
import { TARGET } from '../../../conformance/yard.js';

export const PROBES: readonly Probe[] = [
  {
    name: 'fruit-tree',
    steps: [
      give('Cherry Sapling'),
      { use: 'Cherry Sapling' },
      ...read('tile', 'counters'),
      edit({ type: 'orchard', ...TARGET, sapling: '(O)628', daysLeft: 1, count: 0 }),
      ...NIGHT,
      TO_YARD,
      ...read('tile'),
      interact(TARGET),
      ...read('tile', 'slots', 'counters'),
    ],
  },
  {
    name: 'speed-gro',
    steps: [
      give('Deluxe Speed-Gro'),
      give('Cauliflower Seeds'),
      edit({ type: 'soil', ...TARGET, watered: false }),
      { use: 'Deluxe Speed-Gro' },
      { use: 'Cauliflower Seeds' },
      ...read('tile', 'counters'),
    ],
  },
];
