import type { Probe } from '../../../conformance/probe.js';
import { act, edit, FIRST_FREE_SLOT, give, idOf, place, read } from '../../../conformance/steps.js';
import { museumRules } from './tables.js';

const { location, x, y } = museumRules().desk;
const PIECES = ['Topaz', 'Jade', 'Rusty Spoon', 'Ancient Seed'];

export const PROBES: readonly Probe[] = [
  {
    name: 'museum',
    steps: [
      edit({ type: 'exhibit', item: idOf('Quartz') }),
      edit({ type: 'quest', quest: '24' }),
      ...PIECES.map((name) => give(name)),
      place(location, { x, y: y + 1 }),
      ...PIECES.map((_, index) => act({ type: 'donate', x, y, index: FIRST_FREE_SLOT + index })),
      ...read('bag', 'counters'),
    ],
  },
];
