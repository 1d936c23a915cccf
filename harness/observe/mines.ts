// The view's lines on the mines.

import type { GameState } from '../contract/protocol/mirror.js';
import type { Player } from '../contract/protocol/state.js';
import { floorOf } from '../contract/protocol/state.js';
import { formatPoint } from '../contract/text/tiles.js';
import { LOW_HEALTH } from '../tools/farmer/mining.js';
import { describeGround } from '../tools/farmer/surroundings.js';
import { MINE, monstersHere } from '../tools/paths/mines.js';

const MOST_MONSTERS = 12;

/** Empty when the player is unhurt and away from the mines. */
export function describeHealth({ health, maxHealth, location }: Player): string {
  if (health >= maxHealth && location !== MINE && floorOf(location) === 0) return '';
  return ` Health ${health}/${maxHealth}${health <= LOW_HEALTH ? ', badly hurt' : ''}.`;
}

export function describeMonsters(state: GameState): string[] {
  const all = monstersHere(state);
  const lines = all
    .slice(0, MOST_MONSTERS)
    .map(([, one]) => `- monster ${one.name}, ${one.health} health: ${formatPoint(one)}`);
  return all.length > MOST_MONSTERS ? [...lines, `And ${all.length - MOST_MONSTERS} more monsters.`] : lines;
}

/** Whether the farmer is on a map of the mines. */
export function isInCave({ farmer: { location }, maps }: GameState): boolean {
  return (location === MINE || floorOf(location) > 0) && maps.has(location);
}

/** A map of the mines is small enough to list whole: its stones, ore and ladder. Undefined for any other. */
export function describeCave(state: GameState): string[] | undefined {
  const { farmer } = state;
  const rows = state.maps.get(farmer.location)?.rows;
  if (!rows || !isInCave(state)) return undefined;
  const whole = { from: { x: 0, y: 0 }, to: { x: (rows[0]?.length ?? 0) - 1, y: rows.length - 1 } };
  const lines = describeGround(state, [whole], farmer);
  return lines.length > 0 ? ['On this whole map:', ...lines] : [];
}
