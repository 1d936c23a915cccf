// The choice of weapon and boots.

import { isBoots } from '../../contract/protocol/mines.js';
import type { GamePort } from '../../contract/protocol/port.js';
import type { Item, Player } from '../../contract/protocol/state.js';
import { matchName } from '../../contract/text/nearest.js';
import { act } from '../paths/act.js';
import { itemsOf, slotOfKind, slotOfName } from './bag.js';

function blowOf({ damage: [least, most] = [0, 0] }: Item): number {
  return least + most;
}

/** The weapons in the bag, the hardest blow first. */
export function weaponsOf(player: Player): Item[] {
  return itemsOf(player)
    .filter(({ kind }) => kind === 'weapon')
    .sort((a, b) => blowOf(b) - blowOf(a));
}

/** The slot of the named weapon. With no name, that of the best, or else of the scythe. */
export function slotOfWeapon(player: Player, name: string | undefined): number | undefined {
  const wanted = name ?? weaponsOf(player)[0]?.name;
  return wanted === undefined ? slotOfKind(player, 'scythe') : slotOfName(player, wanted);
}

/** A sentence if a weapon was named and the bag holds none of that name. */
export function lacksWeapon(player: Player, name: string | undefined): string | undefined {
  const held = itemsOf(player).flatMap(({ kind, name }) =>
    kind === 'weapon' || kind === 'scythe' ? name : [],
  );
  if (name === undefined || matchName(name, held)) return undefined;
  return `the bag holds no weapon named "${name.slice(0, 60)}". Weapons held: ${held.join(', ') || 'none'}.`;
}

/** Puts on the best boots in the bag, if they are better than the pair that is worn. */
export async function putOnBoots(game: GamePort): Promise<void> {
  const { farmer } = await game.read();
  const [best] = itemsOf(farmer)
    .filter(isBoots)
    .sort((a, b) => (b.defense ?? 0) - (a.defense ?? 0));
  if (!best || (best.defense ?? 0) <= (farmer.boots?.defense ?? 0)) return;
  await act(game, { type: 'use', slot: farmer.bag.indexOf(best), x: farmer.x, y: farmer.y + 1 });
}
