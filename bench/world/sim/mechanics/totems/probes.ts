import { RAIN_TOTEM, WARP_TOTEMS } from '../../../../../harness/contract/protocol/totems.js';
import type { Probe } from '../../../conformance/probe.js';
import { date, edit, give, NIGHT, read, TO_YARD } from '../../../conformance/steps.js';

/** Our map of the beach has a wall where the statue is, and free ground four tiles below. */
const LANDING = [...read('farmer.location', 'farmer.x'), { read: 'farmer.y', within: 4 }];

/** The morning after a Rain Totem on a day of summer, before which sun was forecast. */
const rainAfter = (day: number): Probe['steps'] => [
  date('summer', day),
  edit({ type: 'forecast', days: ['sun'] }),
  give(RAIN_TOTEM),
  TO_YARD,
  { use: RAIN_TOTEM },
  ...NIGHT,
  ...read('world.weather'),
];

export const PROBES: readonly Probe[] = [
  {
    name: 'warp-totems',
    rules: ['statues', 'farmStatues'],
    steps: [
      ...[...WARP_TOTEMS.keys()].flatMap((totem) => [TO_YARD, give(totem), { use: totem }, ...LANDING]),
      ...read('slots', 'counters'),
    ],
  },
  { name: 'rain-totem', rules: ['nightFestivals'], steps: [7, 10, 27, 28].flatMap(rainAfter) },
];
