// Scenarios of a day or two, one for each planner but that for money.
import { tempFile } from '../../../base/input/testing/files.js';
import { loadScenario } from '../../../tasks/scenario/load.js';
import { resolveTrial, type Trial } from '../../../tasks/scenario/trial.js';

export const SHORT = {
  bundles: {
    setup: {
      date: { season: 'summer', day: 15 },
      money: 2500,
      backpack: 36,
      levels: { fishing: 5 },
      inventory: { 'Bamboo Pole': 1 },
      bundles: { 'Spring Crops': 'done' },
    },
    score: 'start.missing - missing + 3 * bundlesDone',
    kits: ['trade', 'bag', 'bundles', 'fishing'],
    limits: { days: 2, decisions: 16 },
    solution: { planner: 'bundles', effort: 0, with: { bonus: 3 } },
  },
  depth: {
    setup: {
      date: { season: 'fall', day: 2 },
      money: 500,
      backpack: 24,
      inventory: { 'Steel Smallsword': 1 },
    },
    score: 'lowestFloor',
    kits: ['trade', 'bag', 'crafting', 'mining', 'delving'],
    limits: { days: 1, decisions: 16 },
    solution: { planner: 'depth', effort: 0 },
  },
  friendship: {
    setup: {
      date: { season: 'fall', day: 4 },
      backpack: 24,
      inventory: { Amethyst: 3, Melon: 3, Yam: 3, Milk: 3 },
    },
    score: 'friendship',
    kits: ['trade', 'bag', 'social', 'rules'],
    limits: { days: 1, decisions: 10 },
    solution: { planner: 'friendship', effort: 0 },
  },
};

export async function shortTrial(scenario: object): Promise<Trial> {
  const text = JSON.stringify({ version: 2, objective: 'Raise the score.', save: 'new', ...scenario });
  return resolveTrial(await loadScenario(tempFile(text), 'sim'), 1, 1);
}
