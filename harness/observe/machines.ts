import { parseTileKey } from '../contract/protocol/geometry.js';
import type { GameState } from '../contract/protocol/mirror.js';
import type { Briefing } from '../contract/session/session.js';
import { describeOutput, load } from '../tools/farmer/machines.js';
import { Groups, gap } from '../tools/farmer/surroundings.js';

const MOST_KINDS_ELSEWHERE = 6;

function machinesOn(state: GameState, location: string): Groups {
  const groups = new Groups();
  for (const [key, { thing }] of state.notable(location)) {
    if (!thing?.machine) continue;
    const { machine, name } = thing;
    const output = machine.status !== 'empty' ? `, ${describeOutput(machine, state.world)}` : '';
    groups.add(`${machine.status} ${name}${output}`, parseTileKey(key));
  }
  return groups;
}

/** The machines of the farmer's map by tile, and those of other maps as counts, if the scenario has their kit. */
export function describeMachines(state: GameState, { tools }: Briefing): string[] {
  if (!tools.some(({ name }) => name === load.name)) return [];
  const { farmer } = state;
  const elsewhere = [...state.maps.keys()].flatMap((location) => {
    const counts = location === farmer.location ? [] : machinesOn(state, location).counts();
    return counts.length > 0
      ? [`Machines on ${location}: ${counts.slice(0, MOST_KINDS_ELSEWHERE).join('; ')}`]
      : [];
  });
  return [...machinesOn(state, farmer.location).lines((rect) => gap(rect, farmer)), ...elsewhere];
}
