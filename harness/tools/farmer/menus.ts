import type { GamePort } from '../../contract/protocol/port.js';
import type { Menu } from '../../contract/protocol/state.js';
import { refused, type ToolResult } from '../../contract/session/tool.js';
import { act } from '../paths/act.js';

/** A long dialogue has many pages, and each ignores clicks at first. */
export const MENU_TICKS = 3600;
const MAX_QUOTED = 600;

export function quote({ text }: Menu): string {
  return JSON.stringify(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}...` : text);
}

/** Closes the menu that a tool opened. A question is left for the model to answer. */
export async function closeMenu(game: GamePort): Promise<void> {
  const { menu } = (await game.read()).farmer;
  if (menu && menu.kind !== 'question') await act(game, { type: 'close' }, MENU_TICKS);
}

/** If a menu is still open, the result says so. A tool may leave only a question open. */
export async function notingMenu(game: GamePort, result: ToolResult): Promise<ToolResult> {
  const { menu } = (await game.read()).farmer;
  if (!menu) return result;
  if (menu.kind === 'question')
    return { ...result, text: `${result.text} Answer the question with respond.` };
  return refused(`${result.text} The menu did not close.`);
}
