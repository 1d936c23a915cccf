// Large stumps, logs and boulders, which cover two tiles by two and need an upgraded tool.
import { tilesOf } from '../../../../../harness/contract/protocol/geometry.js';
import { CLUMPS } from '../../../../../harness/contract/protocol/grounds.js';
import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { itemNamed, stow, tierOf } from '../../core/bag.js';
import type { Cell, Look } from '../../core/cell.js';
import { placeName, refuse } from '../../core/edits.js';
import { isLand } from '../../core/maps.js';
import { perkOf } from '../../core/perks.js';
import { gainExperience } from '../../core/skills.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { clearingRules } from './tables.js';

export const CLUMP_SIZE = 2;

export function showClump({ thing }: Cell, { tile }: Look): void {
  if (thing?.kind !== 'other' || !tile.thing) return;
  const rule = clearingRules().clumps[thing.name];
  if (rule) tile.thing.health = thing.health ?? rule.health;
}

/** Returns whether a clump stands there. */
export function hitClump(world: SimWorld, actor: Actor, tool: Item, place: Place): boolean {
  const { thing, clump } = world.cell(place);
  if (thing?.kind !== 'other' || !clump) return false;
  const [needs, rule] = [CLUMPS[thing.name], clearingRules().clumps[thing.name]];
  if (!rule || needs?.tool !== tool.kind || tierOf(tool) < needs.tier) return false;
  const health = (thing.health ?? rule.health) - clearingRules().clumpDamage * (tierOf(tool) + 1);
  if (health > 0) {
    const cell = { thing: { ...thing, health }, clump };
    for (const tile of tilesOf(clump)) world.setCell({ ...place, ...tile }, cell);
    return true;
  }
  world.wipe(place);
  world.count(`cleared.${thing.name}`);
  const bonus = tool.kind === 'axe' ? rule.count * perkOf(actor, 'woodShare') : 0;
  stow(actor.bag, itemNamed(rule.item, Math.floor(rule.count + bonus + world.draw('clump', place))));
  gainExperience(actor, 'foraging', rule.experience);
  return true;
}

export function putClump(world: SimWorld, name: string, { location, x, y }: Place): void {
  const clump = { from: { x, y }, to: { x: x + CLUMP_SIZE - 1, y: y + CLUMP_SIZE - 1 } };
  const places = tilesOf(clump).map((tile) => ({ location, ...tile }));
  const walled = places.find((place) => !isLand(world.map(location), place));
  if (walled) refuse(`${placeName(walled)} is wall or water.`);
  for (const place of places) world.wipe(place);
  for (const place of places) world.setCell(place, { thing: { kind: 'other', name, blocked: true }, clump });
}
