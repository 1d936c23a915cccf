// The episode that every measure of throughput plays.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const DECISIONS = 20;
export const NIGHTS = 4;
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

const rows = (ys, row) => ys.map((y) => ({ from: [38, y], to: [67, y], ...row }));
const herd = (animal) => Array.from({ length: 12 }, (_, at) => ({ animal, name: `${animal} ${at + 1}` }));

/** The same field on a farm late in the game: 900 crops, 120 machines, 30 chests and 24 animals. */
const LATE_SCENARIO = {
  ...SCENARIO,
  version: 2,
  kits: ['trade', 'bag', 'crafting', 'social', 'mining', 'fishing', 'machines', 'animals'],
  setup: {
    ...SCENARIO.setup,
    backpack: 36,
    clear: [
      { from: [43, 9], to: [58, 16] },
      { from: [8, 17], to: [75, 48] },
    ],
    buildings: [
      { from: [43, 11], building: 'Deluxe Barn', hay: 12 },
      { from: [51, 11], building: 'Deluxe Coop', hay: 12 },
    ],
    animals: [...herd('White Cow'), ...herd('White Chicken')],
    soil: [
      { from: [44, 33], to: [68, 44], crop: 'Cauliflower' },
      { from: [8, 18], to: [37, 27], crop: 'Potato', ripe: true },
      { from: [8, 36], to: [37, 45], crop: 'Green Bean' },
    ],
    machines: [...rows([25, 26], { machine: 'Keg' }), ...rows([28, 29], { machine: 'Preserves Jar' })],
    objects: rows([31], { item: 'Chest' }),
  },
};

export const LATE_FILE = 'late.json';

export function writeScenario(dir) {
  writeFileSync(join(dir, SCENARIO_FILE), JSON.stringify(SCENARIO));
}

export function writeLateScenario(dir) {
  writeFileSync(join(dir, LATE_FILE), JSON.stringify(LATE_SCENARIO));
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
