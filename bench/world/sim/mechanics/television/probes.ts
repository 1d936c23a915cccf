import { QUEEN_OF_SAUCE } from '../../../../../harness/contract/protocol/television.js';
import { survey } from '../../../conformance/measures.js';
import type { ProbePlayer } from '../../../conformance/player.js';
import type { Probe } from '../../../conformance/probe.js';
import { act, CLOSE, date, interact, place, read } from '../../../conformance/steps.js';
import { dateOf } from '../../core/calendar.js';
import { televisionRules } from './tables.js';

const TO_SET = [place('FarmHouse', { x: 2, y: 6 })];
const SWITCH_ON = interact({ x: 2, y: 5 });

/** The dishes that today's show adds. */
async function watchCookery(player: ProbePlayer): Promise<string[]> {
  const known = new Set(player.state.recipes.keys());
  await player.do(SWITCH_ON);
  const choices = player.state.farmer.menu?.choices ?? [];
  if (choices.length === 0) throw new Error('The television offers no channel.');
  const index = choices.findIndex((choice) => choice.startsWith(QUEEN_OF_SAUCE));
  await player.do(act({ type: 'choose', index: index < 0 ? choices.length - 1 : index }), CLOSE);
  return [...player.state.recipes.keys()].filter((name) => !known.has(name));
}

export const PROBES: readonly Probe[] = [
  {
    name: 'television',
    rules: ['televisionSet'],
    steps: [
      ...TO_SET,
      SWITCH_ON,
      ...read('farmer.menu.kind'),
      act({ type: 'choose', index: 0 }),
      CLOSE,
      ...read('counters'),
    ],
  },
  {
    name: 'queen-of-sauce',
    rules: ['sundays'],
    steps: [
      ...TO_SET,
      ...survey(
        'watch on each Sunday of two years',
        televisionRules().sundays.map((name, week) => ({ name, ...dateOf(7 * (week + 1)) })),
        async (player, { season, day, year }) => {
          await player.do(date(season, day, year));
          return watchCookery(player);
        },
      ),
    ],
  },
];
