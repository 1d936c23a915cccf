import type { Probe } from '../../../conformance/probe.js';
import { act, FIRST_FREE_SLOT, give, NIGHT, read, standAt } from '../../../conformance/steps.js';

const slot = FIRST_FREE_SLOT;

export const PROBES: readonly Probe[] = [
  {
    name: 'ship',
    steps: [
      give('Parsnip', 3),
      ...standAt({ x: 71, y: 15 }),
      act({ type: 'put', slot, count: 2, x: 71, y: 14 }),
      ...read('bin', 'bag.Parsnip', 'counters'),
      ...NIGHT,
      ...read('bin', 'farmer.money'),
    ],
  },
];
