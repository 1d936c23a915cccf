import { Command } from '../../../../harness/contract/protocol/actions.js';
import type { Edit } from '../../../../harness/contract/protocol/edits.js';
import type { Point } from '../../../../harness/contract/protocol/geometry.js';
import type { Season } from '../../../../harness/contract/protocol/state.js';
import { Driver, YARD } from '../../testing/contract/driver.js';
import { catalogue } from '../core/items.js';
import type { SaveStart } from '../core/start.js';
import { createSimulator, type Simulator } from '../simulator.js';

/** It also checks each command, as the mod would, so that a tool which sends a malformed one fails its tests. */
export function simulator(saves: Record<string, SaveStart> = {}): Simulator {
  const bridge = createSimulator(
    async (name) => saves[name] ?? Promise.reject(new Error(`No save is named ${name}.`)),
  );
  return {
    ...bridge,
    async begin(command) {
      const answer = await bridge.begin(command);
      Command.parse(command);
      return answer;
    },
  };
}

/** A new farm, with the farmer in the cleared yard. */
export async function yard(edits: Edit[] = [], seed = 1): Promise<Driver> {
  const game = new Driver(simulator());
  await game.reset([...YARD, ...edits], seed);
  return game;
}

export function idOf(name: string): string {
  const item = catalogue().itemByName.get(name);
  if (!item) throw new Error(`No item is named ${name}.`);
  return item.id;
}

export function give(name: string, count = 1): Edit {
  return { type: 'give', item: idOf(name), count };
}

export function object(name: string, { x, y }: Point, holds: Record<string, number> = {}): Edit {
  const stacks = Object.entries(holds).map(([item, count]) => ({ item: idOf(item), count }));
  return { type: 'object', location: 'Farm', x, y, item: idOf(name), holds: stacks };
}

export function date(season: Season, day: number, year = 1): Edit {
  return { type: 'date', season, day, year };
}
