import { MINECARTS_PROJECT, STATION_LABELS } from '../../../../../harness/contract/protocol/minecarts.js';
import { measure } from '../../../conformance/measures.js';
import type { Probe } from '../../../conformance/probe.js';
import { act, CLOSE, clock, date, edit, interact, place, read } from '../../../conformance/steps.js';
import { platformOf } from './platform.js';

/** The cart's tile differs between the backends, so it is found on each one's own map. */
const BOARD = measure('go to the cart in Town', async (player) => {
  const map = player.state.maps.get('Town');
  const cart = map?.minecart;
  const platform = map && cart && platformOf(map, cart);
  if (platform) await player.do(place('Town', platform), interact(cart));
  return platform !== undefined;
});

export const PROBES: readonly Probe[] = [
  {
    name: 'minecarts',
    steps: [
      date('spring', 6),
      place('Town', { x: 105, y: 82 }),
      BOARD,
      ...read('farmer.menu.kind'),
      CLOSE,
      edit({ type: 'order', name: MINECARTS_PROJECT, days: 0 }),
      clock(1000),
      BOARD,
      measure('ride to the mines', async (player) => {
        const choices = player.state.farmer.menu?.choices ?? [];
        await player.do(act({ type: 'choose', index: Math.max(0, choices.indexOf(STATION_LABELS.Mine)) }));
        return choices.toSorted();
      }),
      ...read('measured', 'farmer.location', 'farmer.free', 'world.time', 'counters'),
    ],
  },
];
