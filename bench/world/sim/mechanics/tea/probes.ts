import type { Probe } from '../../../conformance/probe.js';
import { date, give, interact, NIGHT, read, TO_YARD, times } from '../../../conformance/steps.js';
import { TEA_SAPLING } from './tables.js';

export const PROBES: readonly Probe[] = [
  {
    name: 'tea',
    rules: ['tea'],
    long: true,
    steps: [
      date('spring', 1),
      give(TEA_SAPLING),
      { use: TEA_SAPLING },
      ...read('tile'),
      ...times(20, ...NIGHT),
      TO_YARD,
      ...read('tile'),
      ...NIGHT,
      TO_YARD,
      ...read('tile'),
      interact(),
      ...read('tile', 'counters'),
    ],
  },
];
