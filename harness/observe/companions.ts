// The view's lines where companions are the toolset.

import { type Rect, rectAround } from '../contract/protocol/geometry.js';
import type { GameState } from '../contract/protocol/mirror.js';
import { type Player, STACKING_KINDS } from '../contract/protocol/state.js';
import type { Orders } from '../contract/session/orders.js';
import { type Briefing, goalOf } from '../contract/session/session.js';
import { formatPoint, formatTiles } from '../contract/text/tiles.js';
import { seenBy } from '../tools/companions/as-farmer.js';
import { describeFields, describeGround, describeWater } from '../tools/farmer/surroundings.js';
import { describeCave, describeHealth, describeMonsters } from './mines.js';
import { subjectOf } from './pictured.js';

const SIGHT = 4;
const MAX_GOAL_AREAS = 12;

function describeCompanion(name: string, self: Player, { mode, status, autoCombat }: Orders): string {
  const bag = self.bag.flatMap((item, slot) =>
    item && STACKING_KINDS.includes(item.kind)
      ? [`${item.name} x${item.count}${item.energy === undefined ? '' : ` (slot ${slot})`}`]
      : [],
  );
  return [
    `${name} is on ${self.location} at ${formatPoint(self)}, in ${mode} mode, ${status}.`,
    autoCombat ? ' Auto-combat is on.' : '',
    ` Stamina ${Math.floor(self.stamina)}/${self.maxStamina}.${describeHealth(self)}`,
    self.can ? ` Can ${self.can.water}/${self.can.capacity}.` : '',
    bag.length > 0 ? ` Carries: ${bag.join(', ')}` : '',
  ].join('');
}

function describeExits(state: GameState): string[] {
  const exits = state.maps.get(state.farmer.location)?.exits ?? [];
  const labels = exits.map(({ kind, to }) => `${kind === 'door' ? 'door' : 'exit'} to ${to}`);
  return [...new Set(labels)].map(
    (label) => `- ${label}: ${formatTiles(exits.filter((_, n) => labels[n] === label))}`,
  );
}

export function describeCompanions(state: GameState, orders: ReadonlyMap<string, Orders>): string[] {
  if (orders.size === 0) return ['There are no companions yet.'];
  return [...orders].map(([name, told]) => describeCompanion(name, seenBy(state, name).farmer, told));
}

/** Lists for each map that a companion is on: its exits, monsters and crops, and what stands near them. */
export function describePlaces(
  state: GameState,
  orders: ReadonlyMap<string, Orders>,
  briefing: Briefing,
): string[][] {
  const crew = [...orders.keys()].map((name) => seenBy(state, name));
  const maps = new Map(crew.toReversed().map((seen) => [seen.farmer.location, seen]));
  if (briefing.observe === 'image') maps.delete(subjectOf({ state, orders }).location);
  return [...maps].reverse().flatMap(([location, seen]) => {
    const areas: Rect[] = [
      ...goalOf(briefing)
        .areas.flatMap((area) => (area.location === location ? [area.rect] : []))
        .slice(0, MAX_GOAL_AREAS),
      ...crew.flatMap(({ farmer }) => (farmer.location === location ? [rectAround(farmer, SIGHT)] : [])),
    ];
    return [
      [`Around them on ${location}:`, ...describeExits(seen), ...describeWater(seen)],
      describeMonsters(seen),
      describeFields(seen),
      describeCave(seen) ?? describeGround(seen, areas, seen.farmer),
    ];
  });
}
