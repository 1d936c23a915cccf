import type { FarmType } from '../../../../harness/contract/protocol/edits.js';
import { itemNamed } from './bag.js';
import { farmChart } from './charts.js';
import type { Rulebook } from './rulebook.js';
import { rules } from './rules.js';
import type { SaveStart, StartTile } from './start.js';

/** The first morning of a farm, with what the mechanics put on it for this seed. */
export function growFarm(rulebook: Rulebook, seed: number, farm: FarmType): SaveStart {
  const { start, canCapacity } = rules();
  const tools = start.tools.map((name) => itemNamed(name, 1));
  const tiles: Record<string, readonly StartTile[]> = {};
  for (const grow of rulebook.all('newFarm')) {
    for (const [location, more] of Object.entries(grow(seed, farm)))
      tiles[location] = tiles[location]?.concat(more) ?? more;
  }
  return {
    farm,
    date: { season: 'spring', day: 1, year: 1 },
    weather: 'sun',
    farmer: {
      money: start.money,
      stamina: start.stamina,
      maxStamina: start.stamina,
      health: start.health,
      maxHealth: start.health,
      bag: Array.from({ length: start.slots }, (_, slot) => tools[slot] ?? null),
      water: canCapacity[0] ?? 0,
      levels: { farming: 0, mining: 0, foraging: 0, fishing: 0, combat: 0 },
      mail: 0,
    },
    tiles,
    buildings: farmChart(farm).buildings,
  };
}
