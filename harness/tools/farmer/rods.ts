import type { GamePort } from '../../contract/protocol/port.js';
import type { Player } from '../../contract/protocol/state.js';
import { foldName } from '../../contract/text/nearest.js';
import { act } from '../paths/act.js';
import { slotOfKind, slotOfName } from './bag.js';

const BEST_FIRST = ['Advanced Iridium Rod', 'Iridium Rod', 'Fiberglass Rod', 'Bamboo Pole'];

export function slotOfBestRod(farmer: Player): number | undefined {
  return (
    BEST_FIRST.map((name) => slotOfName(farmer, name)).find((slot) => slot !== undefined) ??
    slotOfKind(farmer, 'rod')
  );
}

/** Puts bait or tackle from the bag on the rod, unless it is there already. Gives a sentence if it cannot. */
export async function attach(game: GamePort, rod: number, name: string): Promise<string | undefined> {
  const isOnRod = ({ bag }: Player): boolean =>
    [bag[rod]?.bait, bag[rod]?.tackle].some((part) => part && foldName(part.name) === foldName(name));
  const { farmer } = await game.read();
  const slot = slotOfName(farmer, name);
  if (slot === undefined)
    return isOnRod(farmer) ? undefined : `there is no ${name} in the bag or on the rod.`;
  const { state, setback } = await act(game, { type: 'attach', slot, rod });
  if (isOnRod(state.farmer)) return undefined;
  const why =
    setback?.reason === 'no_item'
      ? 'a Fiberglass Rod takes bait, and an Iridium Rod also one tackle, until that wears out'
      : (setback?.why ?? 'the game shows no change');
  return `${name} did not go on the ${farmer.bag[rod]?.name}: ${why}.`;
}
