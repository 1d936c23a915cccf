// The keys of `setup` for the mines and companions.
import { COMPANIONS } from '../../../harness/contract/protocol/state.js';
import { matchName, unknownName } from '../../../harness/contract/text/nearest.js';
import { drawInt } from '../../base/random.js';
import { mines } from '../../world/sim/mechanics/mines/tables.js';
import type { Amount, CompanionSetup, Setup } from './schema.js';
import type { KeyPath, Resolver } from './setup.js';

function editFloor(path: KeyPath, setup: CompanionSetup, out: Resolver, player?: string): void {
  const { floor, location, tile } = setup;
  if (floor === undefined) return;
  if (location !== undefined || tile !== undefined)
    out.context.problem([...path, 'floor'], 'A floor starts at its ladder, so it takes no location or tile.');
  out.add([...path, 'floor'], { type: 'floor', floor, ...(player && { player }) });
}

function editStock({ floor, stock }: Setup, out: Resolver): void {
  if (!stock) return;
  const { seed, problem } = out.context;
  if (floor === undefined) problem(['stock'], 'stock needs a floor.');
  const drawn = (what: string, amount: Amount = 0): number =>
    typeof amount === 'number'
      ? amount
      : drawInt(Math.min(...amount), Math.max(...amount), seed, 'stock', what);
  const known = mines().monsters.map(({ name }) => name);
  const monsters = Object.entries(stock.monsters ?? {}).flatMap(([typed, amount]) => {
    const name = matchName(typed, known);
    if (!name) problem(['stock', 'monsters', typed], unknownName('monster', typed, known));
    return name ? new Array<string>(drawn(name, amount)).fill(name) : [];
  });
  const [stones, copper] = [drawn('stones', stock.stones), drawn('copper', stock.copper)];
  out.add(['stock'], { type: 'stock', stones, copper, monsters, ladder: stock.ladder ?? false });
}

function editCompanion(player: string, setup: CompanionSetup, out: Resolver): void {
  const path = ['companions', player];
  const { stamina, health, inventory = {} } = setup;
  const start = out.start(setup, path);
  if (start) {
    out.add(path, { type: 'clear', ...start, width: 1, height: 1 });
    out.add(path, { type: 'place', ...start, player });
  }
  editFloor(path, setup, out, player);
  if (stamina !== undefined) out.add([...path, 'stamina'], { type: 'stamina', stamina, player });
  if (health !== undefined) out.add([...path, 'health'], { type: 'health', health, player });
  for (const [name, count] of Object.entries(inventory)) {
    const here = [...path, 'inventory', name];
    out.add(here, { type: 'give', item: out.itemId(here, name), count, player });
  }
}

/** Comes once the farmer is in place: a floor is stocked, and companions appear, around them. */
export function editAdventure(setup: Setup, out: Resolver): void {
  const { health, companions } = setup;
  editFloor([], setup, out);
  editStock(setup, out);
  if (health !== undefined) out.add(['health'], { type: 'health', health });
  if (!companions) return;
  out.add(['companions'], { type: 'summon' });
  for (const name of COMPANIONS) editCompanion(name, (companions !== true && companions[name]) || {}, out);
}
