// The view's lines on the mines.

import { liftStops } from '../contract/protocol/mines.js';
import type { GameState } from '../contract/protocol/mirror.js';
import type { Player } from '../contract/protocol/state.js';
import { formatPoint } from '../contract/text/tiles.js';
import { weaponsOf } from '../tools/farmer/gear.js';
import { LOW_HEALTH } from '../tools/farmer/mining.js';
import { describeGround } from '../tools/farmer/surroundings.js';
import { describeStops, isInMines, monstersHere } from '../tools/paths/mines.js';

const MOST_MONSTERS = 12;

/** Empty when the player is unhurt and away from the mines. */
export function describeHealth({ health, maxHealth, location }: Player): string {
  if (health >= maxHealth && !isInMines(location)) return '';
  return ` Health ${health}/${maxHealth}${health <= LOW_HEALTH ? ', badly hurt' : ''}.`;
}

export function describeMonsters(state: GameState): string[] {
  const all = monstersHere(state);
  const lines = all
    .slice(0, MOST_MONSTERS)
    .map(([, one]) => `- monster ${one.name}, ${one.health} health: ${formatPoint(one)}`);
  return all.length > MOST_MONSTERS ? [...lines, `And ${all.length - MOST_MONSTERS} more monsters.`] : lines;
}

/** In the mines: a choice of weapons, the boots that are worn, and how far the lift goes. */
export function describeGear(state: GameState): string[] {
  const { farmer } = state;
  if (!isInMines(farmer.location)) return [];
  const weapons = weaponsOf(farmer).map(({ name, damage = [] }) => `${name} ${damage.join('-')}`);
  return [
    ...(weapons.length > 1 ? [`Damage: ${weapons.join(', ')}.`] : []),
    ...(farmer.boots ? [`Wearing ${farmer.boots.name}, defense ${farmer.boots.defense}.`] : []),
    ...(liftStops(farmer).length > 1 ? [`So far ${describeStops(state)}.`] : []),
  ];
}

/** Whether the farmer is on a map of the mines. */
export function isInCave({ farmer: { location }, maps }: GameState): boolean {
  return isInMines(location) && maps.has(location);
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
