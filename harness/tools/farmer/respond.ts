import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { defineTool, done, refused, type Tool } from '../../contract/session/tool.js';
import { matchName } from '../../contract/text/nearest.js';
import { act } from '../paths/act.js';
import { MENU_TICKS } from './menus.js';

export const respond: Tool = defineTool({
  name: 'respond',
  description: 'Close the open menu, or answer it with one of its choices.',
  args: z.object({ choice: z.string().optional() }),
  async run({ choice }, game) {
    const { menu } = (await game.read()).farmer;
    if (!menu) return refused('no menu is open.');
    const chosen = choice ? matchName(choice, menu.choices) : undefined;
    if (!chosen && menu.choices.length > 0 && (choice || menu.kind === 'question')) {
      return refused(`the choices are: ${menu.choices.join(' | ')}.`);
    }
    const action = chosen
      ? { type: 'choose' as const, index: menu.choices.indexOf(chosen) }
      : { type: 'close' as const };
    const { state, setback } = await act(game, action, MENU_TICKS);
    if (!isDeepStrictEqual(state.farmer.menu, menu))
      return done(chosen ? `chose "${chosen}".` : 'closed it.');
    return refused(`the menu is still open${setback ? `: ${setback.why}` : ''}.`);
  },
});
