import type { Point } from '../contract/protocol/geometry.js';
import type { GameState } from '../contract/protocol/mirror.js';
import type { Tile } from '../contract/protocol/state.js';
import type { Briefing } from '../contract/session/session.js';
import { countGroups, type Groups, listGroups } from '../contract/text/groups.js';
import { describeOutput, load } from '../tools/farmer/machines.js';

const MOST_KINDS_ELSEWHERE = 6;

/** Machines that are alike now are described alike on any day. */
function batchOf({ thing }: Tile): string | undefined {
  return thing?.machine && JSON.stringify([thing.name, thing.machine]);
}

function machinesOn(state: GameState, location: string): Groups {
  const groups = new Map<string, readonly Point[]>();
  for (const alike of state.tiles(location).grouped(batchOf).values()) {
    const thing = alike[0]?.tile.thing;
    if (!thing?.machine) continue;
    const { machine, name } = thing;
    const output = machine.status !== 'empty' ? `, ${describeOutput(machine, state.world)}` : '';
    const label = `${machine.status} ${name}${output}`;
    groups.set(label, groups.get(label)?.concat(alike) ?? alike);
  }
  return groups;
}

/** The machines of the farmer's map by tile, and those of other maps as counts, if the scenario has their kit. */
export function describeMachines(state: GameState, { tools }: Briefing): string[] {
  if (!tools.some(({ name }) => name === load.name)) return [];
  const { farmer } = state;
  const elsewhere = [...state.maps.keys()].flatMap((location) => {
    const counts = location === farmer.location ? [] : countGroups(machinesOn(state, location));
    return counts.length > 0
      ? [`Machines on ${location}: ${counts.slice(0, MOST_KINDS_ELSEWHERE).join('; ')}`]
      : [];
  });
  return [...listGroups(machinesOn(state, farmer.location), farmer), ...elsewhere];
}
