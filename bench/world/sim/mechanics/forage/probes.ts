import { measure, repeat } from '../../../conformance/measures.js';
import { likely } from '../../../conformance/odds.js';
import type { Probe } from '../../../conformance/probe.js';
import { interact, level, object, onEachTile, REFRESH, sampleDay } from '../../../conformance/steps.js';
import { SAMPLE } from '../../../conformance/yard.js';
import { forageRules } from './tables.js';

const { forageQuality } = forageRules();
const LEEKS = 4 * SAMPLE.length;

export const PROBES: readonly Probe[] = [
  {
    name: 'forage-quality',
    rules: ['forageQuality'],
    steps: [
      level('foraging', 10),
      measure(`pick ${LEEKS} leeks`, (player) =>
        repeat(LEEKS / SAMPLE.length, (day) =>
          player.do(sampleDay(day), ...REFRESH, ...onEachTile((at) => [object('Leek', at), interact(at)])),
        ),
      ),
      { read: 'qualities.2', between: likely(10 / forageQuality.gold, LEEKS) },
      {
        read: 'qualities.1',
        between: likely(((1 - 10 / forageQuality.gold) * 10) / forageQuality.silver, LEEKS),
      },
    ],
  },
];
