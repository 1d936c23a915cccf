import { z } from 'zod';
import { HAY, HOPPER } from '../../contract/protocol/animals.js';
import { parseTileKey } from '../../contract/protocol/geometry.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { hayInSilos, hungryIn, troughsIn } from '../../contract/protocol/ranch.js';
import { defineTool, refused, type Tool } from '../../contract/session/tool.js';
import { act } from '../paths/act.js';
import { walkBeside } from '../paths/walk.js';
import { countOf, isFull, slotOfName } from './bag.js';
import { CountArg, NO_EFFECT } from './stacks.js';
import { type Job, workTiles } from './tile-work.js';

const filling: Job = {
  verb: 'filled',
  plan({ farmer, at }) {
    const slot = slotOfName(farmer, HAY);
    return slot === undefined ? 'no Hay left' : { type: 'put', slot, count: 1, x: at.x, y: at.y };
  },
  verify: (before, after) =>
    after.tile?.thing?.name === HAY && countOf(after.farmer, HAY) < countOf(before.farmer, HAY),
};

/** Draws from the hopper until the bag holds enough. Returns why it does not. */
async function fetchHay(game: GamePort, wanted: number): Promise<string | undefined> {
  for (let state = await game.read(); countOf(state.farmer, HAY) < wanted; ) {
    const { farmer } = state;
    if (hayInSilos(state) === 0) return 'no silo holds any';
    const [key] = [...state.tiles(farmer.location)].find(([, { thing }]) => thing?.name === HOPPER) ?? [];
    if (!key) return 'there is no hopper';
    const hopper = parseTileKey(key);
    const setback =
      (await walkBeside(game, hopper)) ?? (await act(game, { type: 'interact', ...hopper })).setback;
    state = await game.read();
    if (countOf(state.farmer, HAY) <= countOf(farmer, HAY))
      return setback?.why ?? (isFull(state.farmer) ? 'the bag is full' : NO_EFFECT);
  }
  return undefined;
}

export const feed: Tool = defineTool({
  name: 'feed',
  description:
    'In a coop or barn, fill troughs with Hay from the bag, then the silo. By default, enough for tonight.',
  args: z.object({ count: CountArg.optional() }),
  async run({ count }, game) {
    const state = await game.read();
    const { location } = state.farmer;
    if (!state.buildings.get(location)?.animalDoor) return refused('you are not in a coop or barn.');
    const wanted = count ?? hungryIn(state, location);
    if (wanted === 0) return refused('every animal here has food for tonight.');
    const troughs = troughsIn(state, location).empty.slice(0, wanted);
    if (troughs.length === 0) return refused('no trough is empty.');
    const lack = await fetchHay(game, troughs.length);
    const result = await workTiles(game, filling, troughs);
    return lack ? { ...result, text: `${result.text} Could not get more Hay: ${lack}.` } : result;
  },
});
