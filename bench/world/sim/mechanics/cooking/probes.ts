import { emptyBag, survey } from '../../../conformance/measures.js';
import type { Probe } from '../../../conformance/probe.js';
import { act, clock, give, NIGHT, read, TO_YARD } from '../../../conformance/steps.js';
import { buffRules } from './tables.js';

const FRY = act({ type: 'craft', recipe: 'Fried Egg' });
const meals = Object.entries(buffRules()).map(([name, { slot }]) => ({ name, slot }));

export const PROBES: readonly Probe[] = [
  {
    name: 'cook',
    steps: [
      give('Cookout Kit'),
      give('Large Egg', 2),
      FRY,
      { use: 'Cookout Kit' },
      FRY,
      ...read('tile', 'slots', 'counters'),
      ...NIGHT,
      TO_YARD,
      ...read('tile'),
    ],
  },
  {
    name: 'buffs',
    steps: survey('eat each item that has a buff', meals, async (player, { name, slot }) => {
      await emptyBag(player);
      await player.do(clock(600), give(name), act({ type: 'eat', slot: 0 }));
      return player.state.buffs.get(slot);
    }),
  },
];
