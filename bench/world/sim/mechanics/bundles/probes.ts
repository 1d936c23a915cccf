import type { Probe } from '../../../conformance/probe.js';
import { act, edit, give, place, read } from '../../../conformance/steps.js';
import { centerRules, standardBundles } from './tables.js';

const { location, x, y } = centerRules().rooms['Crafts Room'].scroll;
const NAME = 'Spring Foraging';
const needs = standardBundles().find(({ name }) => name === NAME)?.needs ?? [];

export const PROBES: readonly Probe[] = [
  {
    name: 'bundles',
    steps: [
      edit({ type: 'center', stage: 'open' }),
      edit({ type: 'bundle', bundle: 'Animal', items: [] }),
      ...needs.map(({ name }) => give(name)),
      place(location, { x, y: y + 1 }),
      ...needs.map(() => act({ type: 'donate', x, y, bundle: NAME, index: 0 })),
      ...read('slots', 'counters'),
      ...standardBundles().flatMap(({ name }) => read(`bundles.${name}`)),
    ],
  },
];
