import type { Probe } from '../../../conformance/probe.js';
import { CLOSE, edit, idOf, interact, read, standAt } from '../../../conformance/steps.js';

export const PROBES: readonly Probe[] = [
  {
    name: 'mail',
    steps: [
      edit({ type: 'mail', text: 'Enclosed.', money: 123, items: [{ item: idOf('Wood'), count: 7 }] }),
      ...standAt({ x: 68, y: 17 }),
      interact({ x: 68, y: 16 }),
      ...read('farmer.menu.kind'),
      CLOSE,
      ...read('farmer.mail', 'farmer.money', 'bag.Wood', 'counters'),
    ],
  },
];
