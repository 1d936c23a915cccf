import type { Probe } from '../../../conformance/probe.js';
import {
  act,
  CLOSE,
  edit,
  FIRST_FREE_SLOT,
  give,
  idOf,
  place,
  read,
  TO_YARD,
} from '../../../conformance/steps.js';
import { TARGET } from '../../../conformance/yard.js';
import { boardRules } from './tables.js';

const { location, x, y } = boardRules().board;
const quest = 'Delivery for Robin';

export const PROBES: readonly Probe[] = [
  {
    name: 'help-wanted',
    steps: [
      edit({ type: 'story' }),
      edit({
        type: 'request',
        kind: 'delivery',
        villager: 'Robin',
        target: idOf('Leek'),
        count: 1,
        gold: 180,
        accepted: false,
      }),
      edit({ type: 'villager', villager: 'Robin', ...TARGET }),
      give('Leek'),
      place(location, { x, y: y + 1 }),
      act({ type: 'journal', quest, choice: 'accept' }),
      TO_YARD,
      act({ type: 'give', slot: FIRST_FREE_SLOT, x: TARGET.x, y: TARGET.y }),
      CLOSE,
      act({ type: 'journal', quest, choice: 'claim' }),
      ...read('farmer.money', 'villagers.Robin.friendship', 'villagers.Robin.giftsToday', 'counters'),
    ],
  },
];
