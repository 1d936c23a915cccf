import { isFinished } from '../contract/protocol/carpentry.js';
import type { GameState } from '../contract/protocol/mirror.js';
import type { Briefing } from '../contract/session/session.js';
import { formatPoint } from '../contract/text/tiles.js';
import { build, titleOf, whenDue } from '../tools/farmer/building.js';

/** The Farm's buildings by their top left tiles, and Robin's job, if the scenario has her kit. */
export function describeBuildings(state: GameState, { tools }: Briefing): string[] {
  if (state.buildings.size === 0 || !tools.some(({ name }) => name === build.name)) return [];
  const all = [...state.buildings].map(([name, building]) => {
    const { type, work } = building;
    const title = titleOf(state, type);
    const job =
      work &&
      `${isFinished(building) ? titleOf(state, work.becomes) : 'finished'} ${whenDue(state, work.due)}`;
    const notes = [name.startsWith(title) ? undefined : title, job].filter(Boolean).join('; ');
    return `${name} ${formatPoint(building)}${notes && ` (${notes})`}`;
  });
  return [`Buildings: ${all.sort().join(', ')}`];
}
