import type { Probe } from '../probe.js';
import { clock, date, edit, PLACE, place, read, SETTLE, walk } from '../steps.js';

const DRY = edit({ type: 'weather', weather: 'sun' });
const INTO_TOWN = [
  place('BusStop', { x: 43, y: 23 }),
  SETTLE,
  walk([44, 23]),
  ...PLACE,
  ...read('farmer.free'),
];

export const EVENT_PROBES: readonly Probe[] = [
  {
    // Each walk would start one on the game if the mod did not hold it back: Lewis's, the Egg Festival, the pet's.
    name: 'first-events',
    steps: [
      ...[6, 13].flatMap((day) => [date('spring', day), DRY, clock(1000), ...INTO_TOWN]),
      date('spring', 20),
      DRY,
      clock(700),
      place('FarmHouse', { x: 3, y: 11 }),
      SETTLE,
      walk([3, 12]),
      ...PLACE,
      ...read('farmer.free'),
    ],
  },
];
