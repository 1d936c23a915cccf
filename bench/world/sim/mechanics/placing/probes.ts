import type { Probe } from '../../../conformance/probe.js';
import { act, FIRST_FREE_SLOT, give, object, read } from '../../../conformance/steps.js';
import { TARGET } from '../../../conformance/yard.js';

const slot = FIRST_FREE_SLOT;
const { x, y } = TARGET;

export const PROBES: readonly Probe[] = [
  {
    name: 'chest',
    steps: [
      give('Wood', 9),
      object('Chest'),
      act({ type: 'put', slot, count: 5, x, y }),
      act({ type: 'take', index: 0, count: 2, x, y }),
      ...read('tile', 'slots', 'farmer.menu', 'counters'),
    ],
  },
];
