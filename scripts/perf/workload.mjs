// The episode that every measure of throughput plays.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const DECISIONS = 20;
export const SCENARIO_FILE = 'field.json';

/** A field that is never finished, so that every episode makes all its decisions. */
const SCENARIO = {
  objective: 'Till, sow and water the field at (58,19)-(67,22).',
  save: 'new',
  setup: {
    tile: [64, 17],
    inventory: { 'Parsnip Seeds': 40 },
    clear: [{ from: [57, 17], to: [68, 23] }],
  },
  success: 'area(58,19,67,22).wateredCrops >= 40',
  limits: { decisions: DECISIONS },
};

export function writeScenario(dir) {
  writeFileSync(join(dir, SCENARIO_FILE), JSON.stringify(SCENARIO));
}

/** The tool and arguments that follow `made` calls: in turn it tills, sows and waters three tiles, then walks. */
export function callAfter(made) {
  const x = 58 + 2 * Math.floor(made / 4);
  const tiles = [19, 20, 21].map((y) => ({ x, y }));
  const calls = [
    ['till', { tiles }],
    ['plant', { item: 'Parsnip Seeds', tiles }],
    ['water', { tiles }],
    ['navigate', { x: 64, y: 17 }],
  ];
  return calls[made % 4];
}

/** Throws unless every episode made all its calls, and nearly all of them worked. */
export function checkPlayed({ episodes, calls, wastedRatio }) {
  if (calls !== episodes * DECISIONS || wastedRatio > 0.1)
    throw new Error('The workload did not play as meant.');
}
