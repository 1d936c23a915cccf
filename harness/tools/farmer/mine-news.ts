import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { floorOf, type Player } from '../../contract/protocol/state.js';
import type { Tool } from '../../contract/session/tool.js';
import { formatPoint } from '../../contract/text/tiles.js';
import { act } from '../paths/act.js';
import { isInMines, ladderHere } from '../paths/mines.js';
import { DROPS_LOST, gains, isFull } from './bag.js';

/** A sum that rises whenever a stone breaks or a monster falls. */
function thingsBroken({ counters }: GameState): number {
  let total = 0;
  for (const [key, count] of counters)
    if (key.startsWith('cleared.') || key.startsWith('slain.')) total += count;
  return total;
}

function knockedOut(before: Player, after: Player): string {
  const gold = before.money - after.money;
  const lost = [...(gold > 0 ? [`${gold}g`] : []), ...gains(after, before).map((stack) => stack.slice(1))];
  return `You came round on ${after.location} with ${after.health} health and ${Math.floor(after.stamina)} stamina, and lost ${lost.join(', ') || 'nothing'}.`;
}

/**
 * Whatever a tool does in the mines, monsters act meanwhile and a ladder may open. This adds what the reads
 * show of that to the tool's result.
 */
export function withMineNews(tool: Tool): Tool {
  return {
    ...tool,
    async run(args, game) {
      let state = await game.read();
      const before = state.farmer;
      if (!isInMines(before.location)) return tool.run(args, game);
      const [hadLadder, broken] = [ladderHere(state) !== undefined, thingsBroken(state)];
      /** The farmer as last read before each action, so that a loss is not mixed up with what the tool spent. */
      let standing = before;
      let fell = false;
      const watched: GamePort = {
        async read() {
          state = await game.read();
          return state;
        },
        async act(action, ticks) {
          if (!fell) standing = state.farmer;
          const result = await game.act(action, ticks);
          fell ||= result.reason === 'knocked_out';
          return result;
        },
      };
      const result = await tool.run(args, watched);
      state = fell ? (await act(game, { type: 'settle' })).state : await game.read();
      const { farmer } = state;
      if (fell) return { ...result, ok: false, text: `${result.text} ${knockedOut(standing, farmer)}` };

      const ladder = !hadLadder && farmer.location === before.location ? ladderHere(state) : undefined;
      const news = [
        farmer.boots?.name !== before.boots?.name && `You put on the ${farmer.boots?.name}.`,
        ladder && `A ladder opened at ${formatPoint(ladder)}.`,
        farmer.health < before.health && `Wounds took your health from ${before.health} to ${farmer.health}.`,
        floorOf(farmer.location) > 0 &&
          isFull(farmer) &&
          thingsBroken(state) > broken &&
          !result.text.includes(DROPS_LOST) &&
          DROPS_LOST,
      ];
      return { ...result, text: [result.text, ...news].filter(Boolean).join(' ') };
    },
  };
}
