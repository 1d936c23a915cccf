import type { Probe } from '../../../conformance/probe.js';
import { edit, give, read } from '../../../conformance/steps.js';

export const PROBES: readonly Probe[] = [
  {
    name: 'professions',
    steps: [
      give('Cauliflower'),
      give('Copper Bar'),
      ...['Tiller', 'Blacksmith', 'Fighter'].map((profession) => edit({ type: 'profession', profession })),
      ...read('farmer.bag.5.price', 'farmer.bag.6.price', 'farmer.maxHealth'),
    ],
  },
];
