// The state shows that a tile or a monster changed, but not who changed it. So while one companion acts on a
// direct command, the other is kept still.
import { reach } from '../../contract/protocol/geometry.js';

import type { Mode } from '../../contract/session/orders.js';
import type { Crew } from './crew.js';

/** The modes that change tiles or wound monsters. */
const STRIKING: readonly Mode[] = ['follow', 'farm', 'mine'];
/** Two players this far apart can each reach a tile between them. */
const SHARED_REACH = 2;

function couldInterfere({ line, orders }: Crew, other: string, name: string): boolean {
  const told = orders.get(other);
  if (told && (told.autoCombat || STRIKING.includes(told.mode))) return true;
  // An earlier order may have left a swing under way.
  const [it, self] = [other, name].map((one) => line.state.players.get(one));
  return !!it && !it.free && it.location === self?.location && reach(it, self) <= SHARED_REACH;
}

/** Runs `work` once the other companion has finished its swing, and holds that one's mode meanwhile. */
export function withOtherStill<T>(crew: Crew, name: string, work: () => Promise<T>): Promise<T> {
  const other = crew.names.find((one) => one !== name && couldInterfere(crew, one, name));
  return other === undefined ? work() : crew.borrow(other, work);
}
