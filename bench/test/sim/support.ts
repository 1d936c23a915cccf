import type { Edit } from '../../../harness/protocol/edits.js';
import type { Bridge } from '../../../harness/protocol/messages.js';
import { rules } from '../../sim/rules.js';
import { createSimulator } from '../../sim/simulator.js';
import type { SaveStart } from '../../sim/start.js';
import { Driver, YARD } from '../contract/driver.js';

export function simulator(saves: Record<string, SaveStart> = {}): Bridge {
  return createSimulator(
    async (name) => saves[name] ?? Promise.reject(new Error(`No save is named ${name}.`)),
  );
}

/** A new farm, with the farmer in the cleared yard. */
export async function yard(edits: Edit[] = [], seed = 1): Promise<Driver> {
  const game = new Driver(simulator());
  await game.reset([...YARD, ...edits], seed);
  return game;
}

export function idOf(name: string): string {
  const item = rules().itemByName.get(name);
  if (!item) throw new Error(`No item is named ${name}.`);
  return item.id;
}

export function give(name: string, count = 1): Edit {
  return { type: 'give', item: idOf(name), count };
}
