import { measure } from '../../../conformance/measures.js';
import type { Probe } from '../../../conformance/probe.js';
import { act, date, edit, FIRST_FREE_SLOT, give, NIGHT, place, read } from '../../../conformance/steps.js';
import { GREENHOUSE } from '../../core/maps.js';

const BED = { x: 4, y: 10 };

export const PROBES: readonly Probe[] = [
  {
    name: 'greenhouse',
    steps: [
      date('winter', 2),
      edit({ type: 'order', name: 'Greenhouse Project', days: 0 }),
      edit({ type: 'soil', location: GREENHOUSE, ...BED, watered: true }),
      give('Melon Seeds'),
      place(GREENHOUSE, { x: BED.x, y: BED.y - 1 }),
      act({ type: 'use', slot: FIRST_FREE_SLOT, ...BED }),
      ...NIGHT,
      measure('look at the bed', async ({ state }) => state.tile(GREENHOUSE, BED)),
      ...read('measured', 'counters'),
    ],
  },
];
